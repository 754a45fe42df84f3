"""The underscored members that level-1 bindings call, served by the core.

Those bindings read and wrote storage themselves, and called out only for the unusual.
Here every test for the usual case fails, and what was storage is a proxy.
"""

from __future__ import annotations

from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar

from jproto._core import accessors, building, merging, storage, views
from jproto._core import operations as op
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._message import builder, extensions, generated, message, reading
from jproto._wire import bytestring, utf8

M = TypeVar("M", bound=message.Message)


@cache
def _number_in(key: str) -> int:
    """A key is a field's name and its number."""
    return int(key.rpartition("_")[2])


def _field(record: Any, key: str) -> Field:
    layout: Layout = storage.layout_of(record)
    return layout.by_number[_number_in(key)]


def _numbers(record: Any, key: str, raw: bool = True) -> Field:
    """If `raw`, the field as the accessors see it that take an enum's number."""
    field = _field(record, key)
    return field.converted if raw and field.value_kind == "ENUM" else field  # type: ignore[return-value]


class _Values:
    """The fields of a message or a builder, as attributes."""

    __slots__ = ("__record__",)

    def __init__(self, record: Any) -> None:
        object.__setattr__(self, "__record__", record)

    def __getattr__(self, key: str) -> Any:
        return building.value_of(self.__record__, _field(self.__record__, key))

    def __setattr__(self, key: str, value: Any) -> None:
        storage.store(self.__record__, _field(self.__record__, key), value)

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
        return op.get_or_builder.on(self, _field(self, key))

    def _or_builders(self, key: str) -> Any:
        return op.get_or_builders.on(self, _field(self, key))

    def _count(self, key: str) -> int:
        return storage.count(self, _field(self, key))

    _size_of = _count

    def _item(self, key: str, index: int) -> Any:
        return op.get_item.on(self, _numbers(self, key), index)

    def _item_or_builder(self, key: str, index: int) -> Any:
        return accessors.stored_item(self, _field(self, key), index)

    def _utf8(self, text: str) -> bytestring.ByteString:
        return bytestring.wrap(utf8.bytes_of(text))

    def _enums(self, key: str) -> Any:
        return op.get_list.on(self, _field(self, key))

    def _enum_map(self, key: str) -> Any:
        return op.get_map.on(self, _field(self, key))

    def _find(self, key: str, map_key: Any, default: Any = None) -> Any:
        return op.get_or_default.on(self, _numbers(self, key), map_key, default)

    def _find_enum(self, key: str, map_key: Any, default: Any = None) -> Any:
        return op.get_or_default.on(self, _field(self, key), map_key, default)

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

    def _list(self, key: str) -> list[Any]:
        return storage.open_list(self, _field(self, key))

    def _check(self, key: str, value: Any) -> Any:
        return accessors.checked(_field(self, key), value)

    def _number(self, key: str, value: Any) -> Any:
        return checks.int32(_field(self, key), value)

    def _text(self, key: str, value: Any) -> str:
        return checks.string_bytes(_field(self, key), value)

    def _built(self, key: str, value: Any) -> Any:
        field = _field(self, key)
        is_builder = type(value) is field.child.builder_class
        return building.build(value) if is_builder else checks.message(field, value)

    def _set(self, key: str, value: Any) -> Any:
        storage.store(self, _field(self, key), value)
        return self

    def _clear(self, key: str) -> Any:
        return op.clear.on(self, _field(self, key))

    def _clear_oneof(self, oneof: int) -> Any:
        return op.clear_oneof.on(self, _member_of(self, oneof))

    def _child_builder(self, key: str) -> Any:
        return storage.child_builder(self, _field(self, key))

    def _merge_child(self, key: str, value: Any) -> Any:
        merging.merge_child(self, _field(self, key), value)
        return self

    def _replace(self, key: str, index: int, value: Any) -> Any:
        accessors.replace(self, _field(self, key), index, value)
        return self

    def _add_message(self, key: str, first: Any, second: Any) -> Any:
        return op.insert.on(self, _field(self, key), first, second)

    def _add_all(self, key: str, values: Any, raw: bool = False) -> Any:
        return op.add_all.on(self, _numbers(self, key, raw), values)

    def _remove(self, key: str, index: int) -> Any:
        return op.remove.on(self, _field(self, key), index)

    def _item_builder(self, key: str, index: int) -> Any:
        return op.item_builder.on(self, _field(self, key), index)

    def _add_builder(self, key: str, index: int = ABSENT) -> Any:
        return op.add_builder.on(self, _field(self, key), index)

    def _builder_list(self, key: str) -> Any:
        return op.builder_list.on(self, _field(self, key))

    def _put(self, key: str, map_key: Any, value: Any, raw: bool = False) -> Any:
        return op.put.on(self, _numbers(self, key, raw), map_key, value)

    def _put_all(self, key: str, entries: Any, raw: bool = False) -> Any:
        return op.put_all.on(self, _numbers(self, key, raw), entries)

    def _remove_key(self, key: str, map_key: Any) -> Any:
        return op.remove_key.on(self, _field(self, key), map_key)

    def _put_builder(self, key: str, map_key: Any) -> Any:
        return op.put_builder.on(self, _field(self, key), map_key)

    def _mutable_map(self, key: str, raw: bool = False) -> Any:
        return op.get_mutable.on(self, _numbers(self, key, raw))


class ExtendableOrBuilder(extensions.ExtendableOrBuilder, MessageOrBuilder):
    __slots__ = ()


class GeneratedBuilder(generated.GeneratedBuilder[M], _Editor):
    __slots__ = ()


class ExtendableBuilder(extensions.ExtendableBuilder[M], _Editor):
    __slots__ = ()
