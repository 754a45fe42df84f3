"""Finds where the sources let a null arrive.

Only there does a port need `| None`, or a check that Python would not make by itself.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from protoc_gen_jproto._port.decide import junit
from protoc_gen_jproto._port.decide.lookup import row_of
from protoc_gen_jproto._port.decide.origins import Origin, Origins
from protoc_gen_jproto._port.decide.usage import Usage, function_of, holder, outcomes
from protoc_gen_jproto._port.model import CALLS, NAMES, Node, Symbol, assigned

_MARKS = ("Nullable", "NullableDecl", "CheckForNull")
_EXITS = ("RETURN", "THROW", "BREAK", "CONTINUE", "YIELD")
# Bindings return no null from a getter of a field; these are the other cases.
_NULLABLE_NAMES = (
    *("forNumber", "getMessage", "getLocalizedMessage", "getCause", "getDescription"),
    *("getProperty", "getenv", "readLine", "parseDelimitedFrom", "getContainingType"),
    *("getContainingOneof", "getRealContainingOneof", "getOneofFieldDescriptor"),
)
_STORES = ("add", "put", "set", "asList", "of", "offer", "push", "nCopies", "singleton")


def is_null(node: Node) -> bool:
    return node.bare.kind == "NULL_LITERAL"


class Nulls:
    def __init__(self, nodes: Sequence[Node], origins: Origins, usage: Usage) -> None:
        self._origins = origins
        self._usage = usage
        self._nullable: set[Symbol] = set()
        self._tested: set[Symbol] = set()
        self._in_containers: set[str] = set()
        """The types of which a null is put into a collection or a generic class."""
        self.read_early: set[Symbol] = set()
        """Fields that an override may read while a base's constructor still runs."""
        links: dict[Symbol, list[Symbol]] = defaultdict(list)
        for node in nodes:
            self._note(node, links)
        size = -1
        while size != (size := len(self._nullable) + len(self._in_containers)):
            for target, values in list(usage.sources.items()):
                if target not in self._nullable and origins.is_ported(target):
                    if any(self._flows(value, target) for value in values):
                        self._nullable.add(target)
            for source, targets in links.items():
                self._nullable.update(targets if source in self._nullable else ())
            for node in nodes:
                self._note_elements(node)

    def _note(self, node: Node, links: dict[Symbol, list[Symbol]]) -> None:
        symbol = node.symbol
        if node.kind in ("EQUAL_TO", "NOT_EQUAL_TO"):
            sides = node.leftOperand.bare, node.rightOperand.bare
            for side, other in (sides, sides[::-1]):
                if is_null(other) and side.kind in NAMES:
                    self._nullable.add(side.symbol)
                    self._tested.add(side.symbol)
        elif node.kind == "VARIABLE" and symbol.is_field and not node.initializer:
            if "final" not in symbol.modifiers and not self._is_always_set(symbol):
                self._nullable.add(symbol)
        elif node.kind == "CLASS" and junit.cases_of(symbol):
            self._nullable.update(junit.injected(symbol))
        elif node.kind == "METHOD":
            if junit.is_parameterized(symbol) and junit.may_pass_null(symbol):
                self._nullable.update(symbol.parameters)
            if any(map(self._is_called_by_constructor, symbol.overrides)):
                own = symbol.home.instance_fields
                early = {e.symbol for e in node.walk() if e.symbol in own}
                self.read_early |= early
                self._nullable |= early
            for base in filter(self._origins.is_ported, symbol.overrides):
                links[symbol].append(base)
                for theirs, mine in zip(
                    base.parameters, symbol.parameters, strict=True
                ):
                    links[theirs].append(mine)
            if symbol.kind == "CONSTRUCTOR" and symbol.home.kind == "RECORD":
                for each in symbol.parameters:
                    links[each] += (
                        m for m in symbol.home.members if m.name == each.name
                    )
        elif node.kind == "LAMBDA_EXPRESSION":
            for theirs, declared in zip(
                node.implemented.parameters, node.parameters, strict=True
            ):
                links[theirs].append(declared.symbol)

    def _is_called_by_constructor(self, method: Symbol) -> bool:
        return any(
            function_of(each).symbol.kind == "CONSTRUCTOR"
            and each.expression.symbol.name in ("", "this")
            for each in self._usage.mentions[method]
        )

    def _note_elements(self, node: Node) -> None:
        if node.kind in CALLS and self._origins.is_ported(node.symbol):
            for parameter, given in zip(
                node.symbol.parameters, node.arguments, strict=False
            ):
                if parameter.type.kind == "VARIABLE" and self.may_be_null(given):
                    types = (*node.receiver.type.arguments, *node.type.arguments)
                    self._in_containers.update(each.name for each in types)
        if node.kind in CALLS and node.symbol.name in _STORES:
            if self._origins.of(node.symbol) is Origin.LIBRARY:
                if any(map(self.may_be_null, node.arguments)):
                    container = (
                        node.type if node.symbol.is_static else node.receiver.type
                    )
                    self._in_containers.update(t.name for t in container.arguments[-1:])
        elif node.kind == "ENHANCED_FOR_LOOP":
            variable = node.variable.symbol
            is_array = node.expression.type.is_array
            if variable.type.name in self._in_containers or (
                is_array and self._has_gaps(node.expression)
            ):
                self._nullable.add(variable)
        elif node.kind == "LAMBDA_EXPRESSION" and self._in_containers:
            for each in node.parameters:
                if each.symbol.type.name in self._in_containers:
                    self._nullable.add(each.symbol)
        elif node.kind == "NEW_ARRAY" or assigned(node).kind == "ARRAY_ACCESS":
            if node.dimensions or any(
                map(
                    self.may_be_null,
                    filter(None, (*node.initializers, node.expression)),
                )
            ):
                self._in_containers.add((assigned(node).expression or node).type.name)
        if node.spreads and self._origins.is_ported(node.symbol):
            gathered = node.arguments[len(node.symbol.parameters) - 1 :]
            if any(map(self.may_be_null, gathered)):
                self._in_containers.add(node.symbol.parameters[-1].type.name)

    def _has_gaps(self, array: Node) -> bool:
        return array.type.name in self._in_containers

    def _flows(self, value: Node, target: Symbol) -> bool:
        return self.may_be_null(value) and not self.is_used_at_once(target)

    def is_used_at_once(self, variable: Symbol) -> bool:
        """Whether the statement after a local's only assignment begins by calling it."""
        declaration = variable.declaration
        if not declaration or not variable.is_local or self._usage.changes[variable]:
            return False
        siblings = list(declaration.parent.statements)
        if declaration not in siblings[:-1] or is_null(declaration.initializer):
            return False
        following = siblings[siblings.index(declaration) + 1]
        if following.kind not in ("EXPRESSION_STATEMENT", "RETURN", "VARIABLE"):
            return False
        first = following.expression or following.initializer
        while first.kind == "METHOD_INVOCATION" and not first.symbol.is_static:
            first = first.receiver
            if first.kind == "IDENTIFIER" and first.symbol is variable:
                return True
        return False

    def _is_always_set(self, field: Symbol) -> bool:
        """Whether every constructor assigns it, or a method that prepares each test."""
        setters = [
            function_of(change).symbol
            for change in self._usage.changes[field]
            if change.parent.parent.parent.kind == "METHOD"
        ]
        if any(
            "org.junit" in name for e in (field, *setters) for name in e.annotations
        ):
            return True
        constructors = field.home.members_of_kind("CONSTRUCTOR")
        return not field.is_static and set(setters) >= set(constructors) > set()

    def holds_null(self, symbol: Symbol) -> bool:
        """Whether a variable may be null, or a method may return it."""
        if symbol.type.is_primitive:
            return False
        if symbol.kind == "PARAMETER" and not (symbol.declaration or symbol.owner):
            return symbol.type.name in self._in_containers  # Of a method reference.
        return symbol in self._nullable or any(
            name.rpartition(".")[2] in _MARKS for name in symbol.annotations
        )

    def expects_null(self, symbol: Symbol) -> bool:
        """The same, but not for a parameter that is called without ever being tested."""
        if not self.holds_null(symbol):
            return False
        if symbol.kind != "PARAMETER" or symbol in self._tested or symbol.annotations:
            return True
        mentions = self._usage.mentions[symbol]
        return bool(self._usage.changes[symbol]) or not any(
            each.parent.kind == "MEMBER_SELECT" for each in mentions
        )

    def may_be_null(self, node: Node) -> bool:
        return not node.type.is_primitive and any(map(self._gives_null, outcomes(node)))

    def _gives_null(self, node: Node) -> bool:
        if node.kind == "ARRAY_ACCESS":
            return self._has_gaps(node.expression) and not node.type.is_primitive
        symbol = holder(node)
        if symbol is None or node.type.is_primitive:
            return node.kind == "NULL_LITERAL"
        if node.kind in NAMES:
            return self.holds_null(symbol) and not self._is_guarded(node)
        origin = self._origins.of(symbol)
        if origin is Origin.PORTED:
            return self.holds_null(symbol)
        if symbol.type.kind == "VARIABLE" and origin is Origin.LIBRARY:
            if node.type.name in self._in_containers:
                return True
            if symbol.name in ("orElse", "getOrDefault"):
                return self.may_be_null(node.arguments[-1])
        if symbol.name.endswith("OrDefault"):
            return self.may_be_null(node.arguments[-1])
        if origin is Origin.BINDING:
            return symbol.name in ("forNumber", "parseDelimitedFrom")
        if origin is Origin.RUNTIME:
            is_search = symbol.name.startswith("find")
            return (
                is_search or symbol.name in _NULLABLE_NAMES or self.holds_null(symbol)
            )
        return symbol.name in _NULLABLE_NAMES or row_of(self._origins, node).nullable

    def _is_guarded(self, name: Node) -> bool:
        """Whether it is reached only after a test that the variable is not null."""
        variable, child = name.symbol, name
        if not self._usage.is_fixed(variable) or name.expression.symbol.name not in (
            "",
            "this",
        ):
            return False
        for parent in name.ancestors():
            known: list[tuple[Node, bool]] = []
            if child is parent.thenStatement or child is parent.trueExpression:
                known = [(parent.condition, True)]
            elif child is parent.elseStatement or child is parent.falseExpression:
                known = [(parent.condition, False)]
            elif child is parent.rightOperand and parent.kind.startswith("CONDITIONAL"):
                known = [(parent.leftOperand, parent.kind == "CONDITIONAL_AND")]
            elif parent.statements:
                known = [
                    (each.condition, False)
                    for each in parent.statements
                    if each.kind == "IF" and each.end <= child.start
                    if _exits(each.thenStatement)
                ]
            if any(_rules_out_null(test, holds, variable) for test, holds in known):
                return True
            child = parent
        return False


def _exits(statement: Node) -> bool:
    if statement.kind == "BLOCK" and statement.statements:
        return _exits(statement.statements[-1])
    return statement.kind in _EXITS


def _rules_out_null(test: Node, holds: bool, variable: Symbol) -> bool:
    test = test.bare
    sides = test.leftOperand.bare, test.rightOperand.bare
    if test.kind == "LOGICAL_COMPLEMENT":
        return _rules_out_null(test.expression, not holds, variable)
    if test.kind == ("CONDITIONAL_AND" if holds else "CONDITIONAL_OR"):
        return any(_rules_out_null(side, holds, variable) for side in sides)
    if test.kind == ("NOT_EQUAL_TO" if holds else "EQUAL_TO"):
        return any(map(is_null, sides)) and any(s.symbol is variable for s in sides)
    return holds and test.kind == "INSTANCE_OF" and test.expression.symbol is variable
