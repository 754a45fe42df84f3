"""`Arena`: an owner that frees its messages together."""

from __future__ import annotations

from weakref import WeakSet

from jproto._core.cell import Cell
from jproto._cpp import lifetime
from jproto._cpp.memory import Block, View
from jproto._cpp.pointer import ObjectPointer, Pointer


class Region(Block):
    """What an `Arena` points to."""

    __slots__ = ("cells",)

    def __init__(self) -> None:
        super().__init__([self], owned=True)
        self.cells: WeakSet[Cell] = WeakSet()
        """Those that ever had a pointer. Nobody can tell whether the rest are freed."""

    def reset(self) -> None:
        cells, self.cells = list(self.cells), WeakSet()
        for cell in cells:
            lifetime.free(cell)

    def free(self) -> None:
        self.reset()
        super().free()


class Arena(ObjectPointer):
    """Owns the messages that `New(arena)` makes, until it is reset or closed."""

    __slots__ = ()

    _target_class = Region

    def __init__(self, *other: Pointer | None) -> None:
        if other:
            self._cast(*other)
        else:
            self._own(Region(), 1)

    def Reset(self) -> int:
        """Free the arena's messages. Returns the native bytes it had, which is 0."""
        self._target().reset()
        return 0


class _Borrowed(Block):
    """The arena as a message returns it: closing this pointer frees nothing."""

    __slots__ = ()

    def is_alive(self) -> bool:
        region: Region = self.items[0]
        return region.is_alive()

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.items[0]), offset


def pointer_to(region: Region | None) -> Arena | None:
    if region is None:
        return None
    arena = Arena.__new__(Arena)
    arena._place(View(_Borrowed([region], owned=False)))
    return arena
