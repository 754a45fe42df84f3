"""The compiled bases of maps and their iterators: what loops call for every entry."""

from __future__ import annotations

from typing import Any

from jproto._core import accessors, storage
from jproto._core import cell as cells
from jproto._core.cell import Cell
from jproto._cpp import arrays, handles
from jproto._cpp.handles import Handle
from jproto._lang import ABSENT
from jproto._layout.layout import Field, Layout
from jproto._native import c

_BYTE_POINTER: Any = arrays.BytePointer


def stored_text(value: Any) -> Any:
    if type(value) is str and c.text_size(value) >= 0:
        text: str = value
        return text.encode("utf-8")
    return arrays.contents(value)


def _stored(half: Field, value: Any) -> Any:
    return stored_text(value) if half.as_bytes else accessors.checked(half, value)


def _entries(cell: Cell, field: Field) -> dict[Any, Any]:
    return storage.collection(cells.readable(cell, field), field)  # type: ignore[no-any-return]


def _shown(cell: Cell, field: Field, key: Any, value: Any) -> Any:
    half: Field = field.map_value  # type: ignore[assignment]
    if half.is_message:
        return handles.pointer(
            value if type(value) is Cell else cells.thawed(cell, field, key)
        )
    return handles.copy_of(_BYTE_POINTER, value) if half.as_bytes else value


class MapHandle(Handle):
    __slots__ = ("_field",)

    _field: Field

    def size(self) -> int:
        return len(_entries(self._cell, self._field))

    def get(self, key: Any, /) -> Any:
        """The value of `key`. As C++'s `map[key]` does, it inserts a missing key."""
        cell: Cell = self._cell
        field: Field = self._field
        entries = _entries(cell, field)
        entry: Layout = field.linked  # type: ignore[assignment]
        key = _stored(entry.map_key, key)
        value = entries.get(key)
        if value is None:
            value = entry.map_value.default
            entries = storage.open_map(cells.writable(cell, field), field)
            if entry.map_value.is_message:
                value = cells.new_child(cell, value)
            entries[key] = value
        return _shown(cell, field, key, value)

    def put(self, key_or_other: Any, value: Any = ABSENT, /) -> Any:
        """Store a copy of `value`, or replace all entries by copies of another map's.

        Overloads:
            put(key, value)
            put(other)
        """
        cell: Cell = self._cell
        field: Field = self._field
        pointer: Any = self
        cell.check_alive()
        entry: Layout = field.linked  # type: ignore[assignment]
        if value is ABSENT:
            pointer._assign(key_or_other)
        elif entry.map_value.is_message:
            pointer._put_message(_stored(entry.map_key, key_or_other), value)
        else:
            key = _stored(entry.map_key, key_or_other)
            value = _stored(entry.map_value, value)
            storage.open_map(cells.writable(cell, field), field)[key] = value
        return self

    def begin(self) -> Any:
        """The first entry. Entries that are added later are not visited."""
        return _iterator(self, list(reversed(_entries(self._cell, self._field))))

    def end(self) -> Any:
        self._cell.check_alive()
        return _iterator(self, [])


def _iterator(owner: MapHandle, keys: list[Any]) -> Any:
    pointer: Any = owner
    iterator: IteratorHandle = c.allocate(pointer.Iterator, IteratorHandle)
    iterator._cell, iterator._field = owner._cell, owner._field
    iterator._view, iterator._keys = None, keys
    return iterator


def of(cell: Cell, field: Field) -> Any:
    """A pointer to a map field. It stays valid for as long as the message does."""
    if field.facade is None:
        field.facade = field.owner.map_class(field)  # type: ignore[attr-defined]
    handle: MapHandle = c.allocate(field.facade, MapHandle)
    handle._cell, handle._field, handle._view = cell, field, None
    return handle


class IteratorHandle(Handle):
    __slots__ = ("_field", "_keys")

    _field: Field
    _keys: list[Any]
    """Those that are still to come, backwards."""

    def first(self) -> Any:
        _current(self)
        key = self._keys[len(self._keys) - 1]
        return handles.copy_of(_BYTE_POINTER, key) if type(key) is bytes else key

    def second(self) -> Any:
        value = _current(self)
        return _shown(self._cell, self._field, self._keys[len(self._keys) - 1], value)

    def increment(self) -> Any:
        _current(self)
        entries = _entries(self._cell, self._field)
        self._keys.pop()
        while self._keys and self._keys[len(self._keys) - 1] not in entries:
            self._keys.pop()  # It was erased.
        return self

    def equals(self, other: Any, /) -> bool:
        """Whether both are at one entry of one map, or at its end."""
        pointer: Any = self
        if not isinstance(other, IteratorHandle):
            return pointer.isNull() if other is None else bool(pointer == other)
        that: IteratorHandle = other
        if self._view is not None or that._view is not None:
            if pointer.isNull() or pointer.isNull(other):
                return bool(pointer._same_address(other))
        if self._cell is not that._cell or self._field is not that._field:
            return False
        if self._keys and that._keys:
            return bool(
                self._keys[len(self._keys) - 1] == that._keys[len(that._keys) - 1]
            )
        return not (self._keys or that._keys)


def _current(iterator: IteratorHandle) -> Any:
    """The value of the entry that it is at."""
    entries = _entries(iterator._cell, iterator._field)
    keys: list[Any] = iterator._keys
    value = entries.get(keys[len(keys) - 1]) if keys else None
    if value is None:
        pointer: Any = iterator
        pointer._refuse()
    return value
