"""Breaks the cycles among ported modules, by having some imports wait in functions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from protoc_gen_jproto._port.decide.origins import Origins
from protoc_gen_jproto._port.model import CLASSES, Symbol, Unit


class ImportOrder:
    """The imports at the tops of modules form no cycle, and nothing else runs on import."""

    def __init__(self, origins: Origins) -> None:
        self._origins = origins
        self._at_top: dict[Unit, set[Unit]] = defaultdict(set)
        self.imported: set[Unit] = set()
        """The files that another names."""
        units = list(dict.fromkeys(origins.units.values()))
        # A base cannot wait, so those come first.
        for needs in (_bases, _mentions):
            for unit in units:
                tops = dict.fromkeys(symbol.top for symbol in needs(unit))
                for other in filter(None, map(origins.units.get, tops)):
                    if other is not unit and other not in self._at_top[unit]:
                        self.imported.add(other)
                        if not self._reaches(other, unit):
                            self._at_top[unit].add(other)

    def is_at_top(self, unit: Unit, top: Symbol) -> bool:
        """Of a class from an earlier run nothing is known, so it waits."""
        return self._origins.units.get(top) in self._at_top[unit]

    def _reaches(self, start: Unit, goal: Unit) -> bool:
        seen, pending = {start}, [start]
        while pending and goal not in seen:
            new = self._at_top[pending.pop()] - seen
            seen |= new
            pending += new
        return goal in seen


def _bases(unit: Unit) -> Iterator[Symbol]:
    for node in unit.walk():
        if node.kind in CLASSES and node.symbol.nesting in ("TOP_LEVEL", "MEMBER"):
            yield from (parent.cls for parent in node.symbol.parents if parent.cls)


def _mentions(unit: Unit) -> Iterator[Symbol]:
    for node in unit.walk():
        symbol = node.symbol
        if symbol.is_class or symbol.is_static or symbol.kind == "CONSTRUCTOR":
            yield symbol
        if node.kind in CLASSES:
            yield from (parent.cls for parent in symbol.parents if parent.cls)
        elif node.implemented.owner:
            yield from filter(None, [node.type.cls])
        elif node.kind != "VARIABLE" or symbol.kind == "EXCEPTION_PARAMETER":
            named = (node.typeTree or node.pattern).type
            alternatives = named.arguments if named.kind == "UNION" else [named]
            yield from filter(None, (each.cls for each in alternatives))
