"""The list that `getXBuilderList()` returns."""

from __future__ import annotations

from typing import Any

from jproto._core import accessors, storage
from jproto._core.record import Record
from jproto._java.lists import FixedList, JavaList
from jproto._layout.layout import Field
from jproto._native import c

_NOTHING: Any = iter(())


class Builders:
    """Shows a live list, and makes each item a child builder as it is read."""

    __slots__ = ("_builder", "_items")

    _builder: Record
    _items: list[Any]

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        place = range(len(self._items))[index]
        if isinstance(place, range):
            return tuple([self[position] for position in place])
        return accessors.builder_at(self._builder, self._items, place)

    def __iter__(self) -> Any:
        if not self._items:  # As for most nodes of a tree.
            return _NOTHING
        cursor: Cursor = c.allocate(Cursor, Cursor)
        # Bounded, so that a loop which appends to the same field ends.
        cursor.view, cursor.place, cursor.end = self, 0, len(self._items)
        return cursor


class Cursor:
    __slots__ = ("end", "place", "view")

    view: Builders
    place: c.Index
    end: c.Index

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self.place >= self.end:
            raise StopIteration
        self.place += 1
        return accessors.builder_at(
            self.view._builder, self.view._items, self.place - 1
        )


class BuilderList(Builders, JavaList[Any]):
    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return FixedList, (tuple(self),)


_BUILDER_LIST: Any = BuilderList


def of(builder: Record, field: Field) -> Any:
    view: Builders = c.allocate(_BUILDER_LIST, Builders)
    view._builder, view._items = builder, storage.live(builder, field)
    return view
