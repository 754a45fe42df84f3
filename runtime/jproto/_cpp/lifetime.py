"""Frees cells when C++ would, so that a stale pointer raises."""

from __future__ import annotations

from collections.abc import Iterable

from jproto._core.cell import Cell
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
    children = cell.children()
    cell.invalidate()
    return children


def replace(cell: Cell, message: object) -> None:
    """Give `cell` the content of an immutable message, and let its children go."""
    cell.check_writable()
    children = cell.children()
    cell.become(message)  # type: ignore[arg-type]
    drop(children)


def clear(cell: Cell) -> None:
    replace(cell, cell.layout.default)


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
        if parent.refusal is None and parent.layout.may_hold(wanted):
            pending += parent.children()
    return False


class CellBlock(Block):
    """One message, or an array of them."""

    __slots__ = ()

    def is_alive(self) -> bool:
        cells = self.items
        return cells is not None and not (cells and cells[0].refusal)

    def free(self) -> None:
        for cell in self.items:
            free(cell)
        self.references = None

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.items[0] if self.items else self), offset
