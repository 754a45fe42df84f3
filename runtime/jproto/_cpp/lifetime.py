"""Frees cells when C++ would, so that a stale pointer raises."""

from __future__ import annotations

from collections.abc import Iterable

from jproto._cpp.cell import Cell, FreedCell, NoCell
from jproto._cpp.memory import Block


def drop(cells: Iterable[Cell]) -> None:
    """Let go of each of `cells`, and free those that nobody else holds."""
    pending = list(cells)
    while pending:
        cell = pending.pop()
        cell.holders -= 1
        if cell.holders == 0 and cell.arena is None:
            pending += _invalidate(cell)


def free(cell: Cell) -> None:
    drop(_invalidate(cell))


def _invalidate(cell: Cell) -> list[Cell]:
    """Returns the children that it held."""
    if isinstance(cell, NoCell):
        return []
    children = list(cell.children()) if cell.source is None else []
    cell.source = cell.arena = None
    cell.__dict__.clear()
    cell.__class__ = FreedCell
    return children


def clear(cell: Cell) -> None:
    if cell.source is not None:
        cell.become(cell.layout, None)
    elif values := cell.edit():
        drop(cell.children())
        values.clear()


def contains(root: Cell, cell: Cell) -> bool:
    """Whether `cell` is `root` or lies below it."""
    if root is cell:
        return True
    if not cell.holders:
        return False
    wanted = cell.layout
    pending = [root]
    while pending:
        parent = pending.pop()
        if parent is cell:
            return True
        if parent.layout.may_hold(wanted):
            pending += parent.children()
    return False


class CellBlock(Block):
    """One message, or an array of them."""

    __slots__ = ()

    def is_alive(self) -> bool:
        cells = self.items
        return cells is not None and not (cells and isinstance(cells[0], NoCell))

    def free(self) -> None:
        for cell in self.items:
            free(cell)
        self.references = None

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.items[0] if self.items else self), offset
