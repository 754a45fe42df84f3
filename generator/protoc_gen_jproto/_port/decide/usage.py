"""Where each variable is read and assigned, and which values flow into it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from protoc_gen_jproto._port.model import (
    CALLS,
    FUNCTIONS,
    NAMES,
    NOTHING,
    Node,
    Symbol,
    assigned,
)


def function_of(node: Node) -> Node:
    """The method, lambda or class that it is directly in."""
    return next((each for each in node.ancestors() if each.kind in FUNCTIONS), NOTHING)


def switch_of(node: Node) -> Node:
    """That of a `yield`."""
    return next(each for each in node.ancestors() if each.kind == "SWITCH_EXPRESSION")


def outcomes(node: Node) -> Iterator[Node]:
    """The expressions that may supply its value: beyond casts, `?:` and `switch`."""
    if node.kind in ("PARENTHESIZED", "TYPE_CAST", "ASSIGNMENT"):
        yield from outcomes(node.expression)
    elif node.kind == "CONDITIONAL_EXPRESSION":
        yield from outcomes(node.trueExpression)
        yield from outcomes(node.falseExpression)
    elif node.kind == "SWITCH_EXPRESSION":
        for each in node.walk():
            if each.kind == "YIELD" and switch_of(each) is node:
                yield from outcomes(each.value)
            elif each.parent.parent is node and each is each.parent.body:
                yield from outcomes(each)
    else:
        yield node


def holder(node: Node) -> Symbol | None:
    """The variable that an expression names, or the method that it calls."""
    return node.symbol if node.kind in (*NAMES, "METHOD_INVOCATION") else None


class Usage:
    def __init__(self, nodes: Iterable[Node]) -> None:
        self.mentions: dict[Symbol, list[Node]] = defaultdict(list)
        self.changes: dict[Symbol, list[Node]] = defaultdict(list)
        """Assignments, `++` and `--`, without the initializer."""
        self.sources: dict[Symbol, list[Node]] = defaultdict(list)
        """What is assigned to a variable, passed as a parameter or returned by a method."""
        for node in nodes:
            if node.kind in NAMES:
                self.mentions[node.symbol].append(node)
            elif (target := assigned(node)).kind in NAMES:
                self.changes[target.symbol].append(node)
                if node.kind == "ASSIGNMENT":
                    self._add(target.symbol, node.expression)
            elif node.kind == "VARIABLE":
                self._add(node.symbol, node.initializer)
            elif node.kind == "RETURN":
                function = function_of(node)
                is_method = function.kind == "METHOD"
                callee = function.symbol if is_method else function.implemented
                self._add(callee, node.expression)
            elif node.kind == "LAMBDA_EXPRESSION":
                self._add(node.implemented, node.body)
            elif node.kind in CALLS:
                fixed = node.symbol.parameters[: -1 if node.spreads else None]
                for parameter, argument in zip(fixed, node.arguments, strict=False):
                    self._add(parameter, argument)

    def _add(self, target: Symbol, value: Node) -> None:
        if value:
            self.sources[target] += outcomes(value)

    def is_fixed(self, variable: Symbol) -> bool:
        """Whether it keeps one value for as long as it can be read."""
        if "final" in variable.modifiers:
            return True
        return variable.is_local and not self.changes[variable]

    def changes_in(self, variable: Symbol, tree: Node) -> list[Node]:
        return [each for each in self.changes[variable] if tree.contains(each)]
