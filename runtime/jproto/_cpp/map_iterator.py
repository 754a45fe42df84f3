"""The iterator of a map. Loops call it for every entry, so each method is one frame."""

from __future__ import annotations

from typing import Any, Generic, NoReturn, Self, TypeVar

from jproto._cpp.map_place import NULL_PLACE, OUTSIDE_PLACE, Place
from jproto._cpp.memory import Block, View
from jproto._cpp.pointer import Pointer
from jproto._lang import NoSuchElementException

K = TypeVar("K")
V = TypeVar("V")


class _Cursor(Block):
    """What the casts of one iterator share."""

    __slots__ = ("keys", "place")

    def __init__(self, place: Place, keys: list[Any]) -> None:
        super().__init__((), owned=True)
        self.place, self.keys = place, keys

    def free(self) -> None:
        self.keys.clear()
        super().free()


class MapIterator(Pointer, Generic[K, V]):
    """A C++ iterator: `increment()` it until it `equals(map.end())`."""

    __slots__ = ("_at", "_keys")

    _at: Place
    _keys: list[Any]
    """Those that are still to come, backwards."""

    def _suits(self, block: Block) -> bool:
        return isinstance(block, _Cursor)

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(_Cursor(self._at, self._keys), 1)
        return self._view

    def _place(self, view: View) -> None:
        block = view.block
        self._view, self._at, self._keys = view, NULL_PLACE, []
        if view.offset + view.position:
            self._at = OUTSIDE_PLACE
        elif isinstance(block, _Cursor):
            self._at, self._keys = block.place, block.keys

    def _refuse(self) -> NoReturn:
        self._viewed().items()
        if self._keys:
            raise NoSuchElementException("The iterator's entry is no longer in the map")
        raise NoSuchElementException("The iterator is at the end of the map")

    def first(self) -> K:
        place, keys = self._at, self._keys
        entries = getattr(place.cell, place.key)
        if not (keys and keys[-1] in entries):
            self._refuse()
        shown = place.cls._keys.shown
        key: K = keys[-1] if shown is None else shown(keys[-1])
        return key

    def second(self) -> V:
        place, keys = self._at, self._keys
        entries = getattr(place.cell, place.key)
        if not (keys and keys[-1] in entries):
            self._refuse()
        shown, stored = place.cls._values.shown, entries[keys[-1]]
        value: V = stored if shown is None else shown(stored)
        return value

    def increment(self) -> Self:
        place, keys = self._at, self._keys
        entries = getattr(place.cell, place.key)
        if not (keys and keys[-1] in entries):
            self._refuse()
        keys.pop()
        while keys and keys[-1] not in entries:
            keys.pop()  # It was erased.
        return self

    def equals(self, other: object, /) -> bool:
        """Whether both are at one entry of one map, or at its end."""
        if not isinstance(other, MapIterator):
            return super().equals(other)
        if (self._view or other._view) and (self.isNull() or other.isNull()):
            return super().__eq__(other)
        this, that = self._at, other._at
        if this.cell is not that.cell or this.key != that.key:
            return False
        if self._keys and other._keys:
            return bool(self._keys[-1] == other._keys[-1])
        return not (self._keys or other._keys)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MapIterator):
            return self.equals(other)
        return super().__eq__(other)

    __hash__ = None  # type: ignore[assignment]
