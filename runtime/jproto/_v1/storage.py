"""The underscored members that level-1 bindings call, served by the core.

Those bindings read and wrote storage themselves, and called out only for the unusual.
Here every test for the usual case fails, and what was storage is a proxy.
"""

from __future__ import annotations

from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar

from jproto._core import accessors, building, storage, views
from jproto._core import operations as op
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._message import (
    builder,
    extensions,
    generated,
    message,
    message_type,
    reading,
)
from jproto._wire import bytestring, string_list, utf8

M = TypeVar("M", bound=message.Message)


@cache
def field_of(layout: Layout, key: str, needs: op.Operation | None) -> Field:
    """A key is a field's name and its number. The method may be another class's."""
    name, _, number = key.rpartition("_")
    field = layout.by_number.get(int(number))
    if field is not None:
        stem = field.short_name.lstrip("_")
        if name == (stem if stem[:1].isalpha() else f"f{stem}"):
            if needs is None or needs.field(layout, field.short_name) is field:
                return field
    raise TypeError(f"This method of {name} does not suit a {layout.name}")


def _field(record: Any, key: str, needs: op.Operation | None = None) -> Field:
    """A field that the operation `needs` could work on."""
    return field_of(storage.layout_of(record), key, needs)


def _run(
    operation: op.Operation, record: Any, key: str, *arguments: Any, raw: bool = False
) -> Any:
    """If `raw`, as the accessors do that take an enum's number."""
    field: Any = _field(record, key, operation)
    if raw and field.value_kind == "ENUM":
        field = field.converted
    return operation.on(record, field, *arguments)


def _stored(field: Field, value: Any) -> Any:
    """The bindings have checked the value, but perhaps for another class's field."""
    if field.kind == "ENUM":
        return checks.int32(field, value)
    if type(value) is utf8.RawText and field.kind == "STRING":
        return value
    return accessors.checked(field, value)


def _store(builder: Any, key: str, value: Any) -> None:
    field = _field(builder, key, op.set_value)
    storage.store(builder, field, _stored(field, value))


class _Items:
    """A repeated field, to which the bindings only append."""

    __slots__ = ("_builder", "_field")

    def __init__(self, builder: Any, field: Field) -> None:
        self._builder, self._field = builder, field

    def append(self, value: Any) -> None:
        value = _stored(self._field, value)
        storage.open_list(self._builder, self._field).append(value)


class _Values:
    """The fields of a message or a builder, as attributes."""

    __slots__ = ("__record__",)

    def __init__(self, record: Any) -> None:
        object.__setattr__(self, "__record__", record)

    def __getattr__(self, key: str) -> Any:
        return building.value_of(self.__record__, _field(self.__record__, key, op.get))

    def __setattr__(self, key: str, value: Any) -> None:
        _store(self.__record__, key, value)

    def HasField(self, key: str) -> bool:
        return storage.is_set(self.__record__, _field(self.__record__, key))


class _NothingReady:
    def __getattr__(self, key: str) -> None:
        if key.startswith("__"):
            raise AttributeError(key)


class MessageOrBuilder(reading.MessageOrBuilder):
    __slots__ = ()

    _o: Any = _NothingReady()

    @property
    def _v(self) -> Any:
        return _Values(self)

    def _value(self, key: str) -> Any:
        field = _field(self, key)
        if not field.repeated:
            return building.value_of(self, field)
        return (views.stored_map if field.is_map else views.stored_list)(self, field)

    def _or_builder(self, key: str) -> Any:
        return _run(op.get_or_builder, self, key)

    def _or_builders(self, key: str) -> Any:
        return _run(op.get_or_builders, self, key)

    def _count(self, key: str) -> int:
        return storage.count(self, _field(self, key))

    _size_of = _count

    def _item(self, key: str, index: int) -> Any:
        return _run(op.get_item, self, key, index, raw=True)

    def _item_or_builder(self, key: str, index: int) -> Any:
        return _run(op.item_or_builder, self, key, index)

    def _utf8(self, text: str) -> bytestring.ByteString:
        return string_list.bytes_of(text)

    def _enums(self, key: str) -> Any:
        return _run(op.get_list, self, key)

    def _enum_map(self, key: str) -> Any:
        return _run(op.get_map, self, key)

    def _find(self, key: str, map_key: Any, default: Any = None) -> Any:
        return _run(op.get_or_default, self, key, map_key, default, raw=True)

    def _find_enum(self, key: str, map_key: Any, default: Any = None) -> Any:
        return _run(op.get_or_default, self, key, map_key, default)

    def _found(self, value: Any) -> Any:
        if value is None:
            raise IllegalArgumentException()
        return value

    def _case(self, oneof: int) -> int:
        chosen = storage.chosen(self, _member_of(self, oneof))
        return 0 if chosen is None else int(chosen.number)


def _member_of(record: Any, oneof: int) -> Field:
    layout: Layout = storage.layout_of(record)
    return layout.field_for(layout.descriptor.getOneof(oneof).getField(0))


class _Editor(builder.Builder):
    __slots__ = ()

    _w: Any = None
    _open: Any = MappingProxyType({})
    _links: Any = True

    def _edit(self) -> Any:
        return _Values(self)

    def _choose(self, key: str) -> Any:
        return _Values(self)

    def _list(self, key: str) -> _Items:
        return _Items(self, _field(self, key, op.add))

    def _check(self, key: str, value: Any) -> Any:
        return accessors.checked(_field(self, key), value)

    def _number(self, key: str, value: Any) -> Any:
        return checks.int32(_field(self, key), value)

    def _text(self, key: str, value: Any) -> str:
        return message_type.text_of(_field(self, key), value)

    def _built(self, key: str, value: Any) -> Any:
        field = _field(self, key)
        if field.is_message and type(value) is field.child.builder_class:
            return building.build(value)
        return accessors.checked(field, value)

    def _set(self, key: str, value: Any) -> Any:
        _store(self, key, value)
        return self

    def _clear(self, key: str) -> Any:
        return _run(op.clear, self, key)

    def _clear_oneof(self, oneof: int) -> Any:
        return op.clear_oneof.on(self, _member_of(self, oneof))

    def _child_builder(self, key: str) -> Any:
        return _run(op.get_builder, self, key)

    def _merge_child(self, key: str, value: Any) -> Any:
        return _run(op.merge, self, key, value)

    def _replace(self, key: str, index: int, value: Any) -> Any:
        field = _field(self, key, op.set_item)
        accessors.replace(self, field, index, _stored(field, value))
        return self

    def _add_message(self, key: str, first: Any, second: Any) -> Any:
        return _run(op.insert, self, key, first, second)

    def _add_all(self, key: str, values: Any, raw: bool = False) -> Any:
        return _run(op.add_all, self, key, values, raw=raw)

    def _remove(self, key: str, index: int) -> Any:
        return _run(op.remove, self, key, index)

    def _item_builder(self, key: str, index: int) -> Any:
        return _run(op.item_builder, self, key, index)

    def _add_builder(self, key: str, index: int = ABSENT) -> Any:
        return _run(op.add_builder, self, key, index)

    def _builder_list(self, key: str) -> Any:
        return _run(op.builder_list, self, key)

    def _put(self, key: str, map_key: Any, value: Any, raw: bool = False) -> Any:
        return _run(op.put, self, key, map_key, value, raw=raw)

    def _put_all(self, key: str, entries: Any, raw: bool = False) -> Any:
        return _run(op.put_all, self, key, entries, raw=raw)

    def _remove_key(self, key: str, map_key: Any) -> Any:
        return _run(op.remove_key, self, key, map_key)

    def _put_builder(self, key: str, map_key: Any) -> Any:
        return _run(op.put_builder, self, key, map_key)

    def _mutable_map(self, key: str, raw: bool = False) -> Any:
        return _run(op.get_mutable, self, key, raw=raw)


class ExtendableOrBuilder(extensions.ExtendableOrBuilder, MessageOrBuilder):
    __slots__ = ()


class GeneratedBuilder(generated.GeneratedBuilder[M], _Editor):
    __slots__ = ()


class ExtendableBuilder(extensions.ExtendableBuilder[M], _Editor):
    __slots__ = ()
