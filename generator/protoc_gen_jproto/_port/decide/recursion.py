"""Finds whether a program can call itself, and so needs more stack than Python's default."""

from __future__ import annotations

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from protoc_gen_jproto._port.model import Node, Symbol


def recurses(nodes: Iterable[Node]) -> bool:
    calls: TopologicalSorter[Symbol] = TopologicalSorter()
    for method in (node for node in nodes if node.kind == "METHOD"):
        called = (each.symbol for each in method.body.walk())
        calls.add(method.symbol, *(each for each in called if _is_own_method(each)))
        for base in filter(_is_own_method, method.symbol.overrides):
            calls.add(base, method.symbol)
    try:
        calls.prepare()
    except CycleError:
        return True
    return False


def _is_own_method(symbol: Symbol) -> bool:
    return symbol.kind == "METHOD" and bool(symbol.declaration)
