"""The bodies of a builder's generated methods, beyond their one-line fast paths."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from jproto._core import checks, floats
from jproto._core.editing import Editor
from jproto._core.fields import Field
from jproto._core.values import ABSENT, RAW_TEXT, RawText
from jproto._java.lists import JavaList, ListView
from jproto._java.maps import MutableMapView


class Accessors(Editor):
    """Each method checks all its arguments before it changes anything.

    `raw` selects the `Value` form of an enum's accessor, which takes its number.
    """

    __slots__ = ()

    def _check(self, key: str, value: Any) -> Any:
        field = self._type.fields[key]
        return field.check(field, value)

    def _number(self, key: str, value: Any) -> int:
        number: int = checks.int32(self._type.fields[key], value)
        return number

    def _text(self, key: str, value: Any) -> str:
        text = checks.string_bytes(self._type.fields[key], value)
        if type(text) is RawText:
            setattr(self._w or self._edit(), RAW_TEXT, True)
        return text

    def _built(self, key: str, value: Any) -> Any:
        """A message, or a builder, which is built at once."""
        field = self._type.fields[key]
        if type(value) is field.child.builder_class:
            return value.build()
        return checks.message(field, value)

    def _set(self, key: str, value: Any) -> Any:
        self._choose(key).__dict__[key] = value
        return self

    def _clear_oneof(self, oneof: int) -> Any:
        for key in self._type.oneofs[oneof]:
            self._clear(key)
        return self

    def _child_builder(self, key: str) -> Any:
        child = self._live(key)
        if child is None:
            message = self._value(key)
            self._set(key, message)
            child = self._linked().live[key] = self._attach(message)
        return child

    def _merge_child(self, key: str, value: Any) -> Any:
        present = self._v.__dict__.get(key)
        if self._live(key) or (present and present is not present._type.default):
            self._child_builder(key).mergeFrom(value)
            return self
        return self._set(key, value)

    def _replace(self, key: str, index: int, value: Any) -> Any:
        position = self._position(key, index, self._count(key))
        self._list(key)[position] = value
        return self

    def _add_message(self, key: str, first: Any, second: Any) -> Any:
        if second is ABSENT:
            message = self._built(key, first)
            self._list(key).append(message)
        else:
            message = self._built(key, second)
            position = self._position(key, first, self._count(key), slack=1)
            self._list(key).insert(position, message)
        return self

    def _add_all(self, key: str, values: Any, raw: bool = False) -> Any:
        field = self._type.fields[key]
        if field.kind == "ENUM":
            # Java adds enums one by one, so those before a bad one stay.
            check = checks.int32 if raw else checks.enum
            for value in checks.listed(field, values):
                number = check(field, value)
                self._list(key).append(number)
            return self
        items = checks.listed(field, values)
        if field.kind == "FLOAT" and len(items) >= floats.LONG and not self._count(key):
            if (packed := floats.pack(items)) is not None:
                return self._clear(key)._set(key, packed)
        checked = checks.all_items(field, items, field.check)
        self._list(key).extend(checked)
        return self

    def _remove(self, key: str, index: int) -> Any:
        position = self._position(key, index, self._count(key))
        del self._list(key)[position]
        return self

    def _live_list(self, key: str) -> list[Any]:
        items: list[Any] | None = self._live(key)
        if items is None:
            # A copy, so that views taken earlier never meet a builder.
            items = self._linked().live[key] = list(self._sequence(key))
            self._opened(key, items)
        return items

    def _item_builder(self, key: str, index: int) -> Any:
        position = self._position(key, index, self._count(key))
        items = self._live_list(key)
        if not isinstance(items[position], Editor):
            items[position] = self._attach(items[position])
        return items[position]

    def _add_builder(self, key: str, index: int = ABSENT) -> Any:
        size = self._count(key)
        position = size if index is ABSENT else self._position(key, index, size, 1)
        self._live_list(key)
        child = self._attach(self._type.fields[key].child.default)
        self._list(key).insert(position, child)
        return child

    def _builder_list(self, key: str) -> JavaList[Any]:
        items = self._live_list(key)
        return ListView(lambda: range(len(items)), partial(self._item_builder, key))

    def _put(self, key: str, map_key: Any, value: Any, raw: bool = False) -> Any:
        keys, values = self._type.fields[key].entry
        if type(map_key) is not keys.unchecked_type:
            map_key = keys.check(keys, map_key)
        if type(value) is not values.unchecked_type:
            value = checks.int32(values, value) if raw else values.check(values, value)
        (self._open.get(key) or self._map(key))[map_key] = value
        return self

    def _put_all(self, key: str, entries: Any, raw: bool = False) -> Any:
        field = self._type.fields[key]
        if field.entry[1].kind == "ENUM" and not raw and isinstance(entries, Mapping):
            # Java puts enums one by one, so those before a bad one stay.
            for map_key, value in list(entries.items()):
                self._put(key, map_key, value)
            return self
        checked = checks.all_entries(field, entries, _value_check(field.entry[1], raw))
        self._map(key).update(checked)
        return self

    def _remove_key(self, key: str, map_key: Any) -> Any:
        keys = self._type.fields[key].entry[0]
        map_key = keys.check(keys, map_key)
        self._map(key).pop(map_key, None)
        return self

    def _put_builder(self, key: str, map_key: Any) -> Any:
        keys, values = self._type.fields[key].entry
        map_key = keys.check(keys, map_key)
        entries = self._linked().live[key] = self._map(key)
        value = entries.get(map_key) or values.child.default
        if not isinstance(value, Editor):
            value = entries[map_key] = self._attach(value)
        return value

    def _mutable_map(self, key: str, raw: bool = False) -> MutableMapView[Any, Any]:
        keys, values = self._type.fields[key].entry
        entries = self._map(key)
        convert: Any = None
        if values.is_message:
            # Live, so that reading the map does not close it under this view.
            self._linked().live[key] = entries
            convert = self._settled
        elif values.kind == "ENUM" and not raw:
            convert = values.enum_class._by_number.__getitem__
        return MutableMapView(
            entries,
            partial(keys.check, keys),
            partial(_value_check(values, raw), values),
            lambda: self._open.get(key) is entries,
            convert,
        )

    def _is_empty(self) -> bool:
        return not (self._v.__dict__ or self._open or self._links and self._links.live)


def _value_check(values: Field, raw: bool) -> checks.Check:
    return checks.int32 if raw else values.check
