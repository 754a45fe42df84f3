"""Finds the arrays and collections that are changed, and traces them to their sources."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.decide.lookup import row_of
from protoc_gen_jproto._port.decide.nulls import Nulls
from protoc_gen_jproto._port.decide.origins import Origins
from protoc_gen_jproto._port.decide.usage import Usage, holder, outcomes
from protoc_gen_jproto._port.model import CALLS, Node, Symbol, assigned


class Mutation:
    def __init__(
        self, nodes: Sequence[Node], origins: Origins, usage: Usage, nulls: Nulls
    ) -> None:
        self._given_null = {
            node.symbol
            for node in nodes
            if node.kind in CALLS and node.symbol.varargs and not node.spreads
            if node.symbol.declaration and nulls.may_be_null(node.arguments[-1])
        }
        self.changed: set[Symbol] = set()
        """Variables whose value is changed in place, and methods that return such."""
        self.copied: set[Node] = set()
        """Calls that may return `bytes`, where a `bytearray` is needed."""
        pending: list[Node] = []
        for node in nodes:
            if (target := assigned(node)).kind == "ARRAY_ACCESS":
                pending += outcomes(target.expression)
            elif node.kind == "METHOD_INVOCATION":
                row = row_of(origins, node)
                pending += outcomes(node.receiver) if row.changes else ()
                for index in row.writes:
                    for argument in node.arguments[index : index + 1]:
                        pending += outcomes(argument)
        for node in pending:
            symbol = holder(node)
            if symbol is None or symbol in self.changed:
                continue
            if origins.is_ported(symbol):
                self.changed.add(symbol)
                pending += usage.sources[symbol]
                pending += _through_overrides(symbol, usage)
            elif node.type.name == "byte[]":
                self.copied.add(node)

    def keeps_array(self, method: Symbol) -> bool:
        """Whether it takes its varargs as one list, which may be null or be changed."""
        is_alone = method.kind == "CONSTRUCTOR" or {"static", "private"} & {
            *method.modifiers
        }
        if not (method.varargs and is_alone):
            return False
        return method.parameters[-1] in self.changed or method in self._given_null


def _through_overrides(parameter: Symbol, usage: Usage) -> list[Node]:
    """What is passed for it in calls of the methods that its own overrides."""
    method = parameter.declaration.parent.symbol if parameter.declaration else parameter
    if parameter not in method.parameters:
        return []
    index = list(method.parameters).index(parameter)
    return [v for m in method.overrides for v in usage.sources[m.parameters[index]]]
