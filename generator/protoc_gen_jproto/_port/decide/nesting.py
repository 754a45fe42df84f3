"""Orders a file's classes so that each base exists before the class that needs it."""

from __future__ import annotations

from collections import Counter

from protoc_gen_jproto._port.decide.origins import nested_path
from protoc_gen_jproto._port.model import CLASSES, Symbol, Unit


class Nesting:
    def __init__(self, unit: Unit) -> None:
        self._tops = [declaration.symbol for declaration in unit.classes]
        self.lifted: list[Symbol] = []
        """Member classes that stand in the module, since a class body cannot see its base."""
        self.order: list[Symbol] = []
        """The classes of the module."""
        for top in self._tops:
            self._lift_members(top)
        for cls in (*self._tops, *self.lifted):
            self._place(cls, [])
        counts = Counter(n.symbol.name for n in unit.walk() if n.kind in CLASSES)
        self.names = {
            cls: "_".join(nested_path(cls)[-1 if counts[cls.name] == 1 else 0 :])
            for cls in self.order
        }
        """The module's name for each of them."""

    def _own_bases(self, cls: Symbol) -> list[Symbol]:
        return [p.cls for p in cls.parents if p.cls and p.cls.top in self._tops]

    def _lift_members(self, cls: Symbol) -> None:
        visible: list[Symbol] = []
        for member in cls.members:
            if member.is_class:
                if all(base in visible for base in self._own_bases(member)):
                    visible.append(member)
                else:
                    self.lifted.append(member)
                self._lift_members(member)

    def _place(self, cls: Symbol, path: list[Symbol]) -> None:
        while cls.owner and cls not in self.lifted:
            cls = cls.owner
        if cls not in self.order and cls not in path:
            for needed in filter(None, (cls.owner, *self._own_bases(cls))):
                self._place(needed, [*path, cls])
            self.order.append(cls)
