"""Where the entries of a map are. A map and its iterators point there."""

from __future__ import annotations

from typing import Any

from jproto._cpp import lifetime
from jproto._cpp.cell import NULL, OUTSIDE, Cell, NoCell
from jproto._cpp.memory import Block


class Place(Block):
    """A map: a field of a cell, or the only content of a cell that has no type."""

    __slots__ = ("cell", "checks", "cls", "key")

    def __init__(self, cls: Any, cell: Cell, key: str, checks: Any) -> None:
        """`checks` give the stored forms of a key and of a value. A field's may be
        narrower than those of its class."""
        self.items, self.references = (), None
        self.cls, self.cell, self.key, self.checks = cls, cell, key, checks

    def read(self) -> Any:
        """The entries; an empty tuple may stand for none."""
        return getattr(self.cell, self.key)

    def edit(self) -> dict[Any, Any]:
        entries: dict[Any, Any] = self.cell.edit().setdefault(self.key, {})
        return entries

    def remove_all(self) -> None:
        entries = self.edit()
        lifetime.drop(value for value in entries.values() if isinstance(value, Cell))
        entries.clear()

    def is_alive(self) -> bool:
        return self.items is not None and not isinstance(self.cell, NoCell)

    def free(self) -> None:
        self.remove_all()
        vars(self.cell).clear()
        self.cell.__class__ = NoCell
        super().free()

    def identity(self, offset: int) -> tuple[int, int]:
        return id(self.cell), offset + hash(self.key) % 2**20


class LoneCell(Cell):
    """Holds a map that is no message's field."""

    __slots__ = ()

    entries = ()


NULL_PLACE = Place(None, NULL, "entries", None)
OUTSIDE_PLACE = Place(None, OUTSIDE, "entries", None)
