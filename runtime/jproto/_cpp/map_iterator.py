"""The iterator of a map. What loops call is in its compiled base."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self, TypeVar

from jproto._core.cell import Cell
from jproto._cpp.map_handles import IteratorHandle
from jproto._cpp.memory import Block, View
from jproto._cpp.nowhere import NO_FIELD, NULL, OUTSIDE
from jproto._cpp.pointer import Pointer
from jproto._lang import NoSuchElementException
from jproto._layout.layout import Field

K = TypeVar("K")
V = TypeVar("V")


class _Cursor(Block):
    """What the casts of one iterator share."""

    __slots__ = ("cell", "field", "keys")

    def __init__(self, cell: Cell, field: Field, keys: list[Any]) -> None:
        super().__init__((), owned=True)
        self.cell, self.field, self.keys = cell, field, keys

    def free(self) -> None:
        self.keys.clear()
        super().free()


class MapIterator(IteratorHandle, Pointer, Generic[K, V]):
    """A C++ iterator: `increment()` it until it `equals(map.end())`."""

    __slots__ = ()

    if TYPE_CHECKING:

        def first(self) -> K: ...
        def second(self) -> V: ...
        def increment(self) -> Self: ...

    def _suits(self, block: Block) -> bool:
        return isinstance(block, _Cursor)

    def _viewed(self) -> View:
        if self._view is None:
            self._view = View(_Cursor(self._cell, self._field, self._keys), 1)
        return self._view

    def _place(self, view: View) -> None:
        block = view.block
        self._view, self._cell, self._keys = view, NULL, []
        self._field = NO_FIELD
        if view.offset + view.position:
            self._cell = OUTSIDE
        elif isinstance(block, _Cursor):
            self._cell, self._field, self._keys = block.cell, block.field, block.keys

    def _refuse(self) -> NoReturn:
        self._viewed().items()
        if self._keys:
            raise NoSuchElementException("The iterator's entry is no longer in the map")
        raise NoSuchElementException("The iterator is at the end of the map")

    def _same_address(self, other: object) -> bool:
        return super().__eq__(other)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, MapIterator):
            return self.equals(other)
        return super().__eq__(other)

    __hash__ = None  # type: ignore[assignment]
