"""Assignments, `++` and `--`, as statements and inside expressions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from protoc_gen_jproto._port.decide.counters import step_of
from protoc_gen_jproto._port.decide.effects import Effect
from protoc_gen_jproto._port.decide.names import STATIC_INITIALIZER
from protoc_gen_jproto._port.model import STEPS, Node, Symbol, assigned
from protoc_gen_jproto._port.write.code import (
    OPERATORS,
    Code,
    Level,
    attribute,
    binary,
    literal,
)
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions import arrays
from protoc_gen_jproto._port.write.expressions.hoisting import can_go_first
from protoc_gen_jproto._port.write.expressions.numbers import convert
from protoc_gen_jproto._port.write.expressions.operators import (
    SIGNS,
    calculation,
    unboxed,
)
from protoc_gen_jproto._port.write.expressions.references import field_owner
from protoc_gen_jproto._port.write.expressions.values import (
    INT,
    as_text,
    checked_index,
    converted,
    operand,
)
from protoc_gen_jproto._port.write.templates import Operand, fill


def assignable(cx: Context, variable: Symbol) -> str:
    """A local, which a `switch` that became a function may assign from inside."""
    code = cx.variable(variable)
    if cx.locals.of[variable].function is not cx.function:
        cx.function.nonlocals.add(code.text)
    return code.text


class _Place:
    """What is assigned, with the parts that must be evaluated only once."""

    def __init__(self, cx: Context, node: Node) -> None:
        self._cx, self.node = cx, node
        self.parts: list[Operand] = []
        if node.kind == "ARRAY_ACCESS":
            position = operand(cx, node.index, INT)
            self.parts = [
                operand(cx, node.expression, use=Use.DEREFERENCED),
                replace(position, code=checked_index(cx, position.code)),
            ]
        elif node.symbol.is_field:
            effect = cx.effect(node.expression) if node.expression else Effect.NONE
            self.parts = [Operand(field_owner(cx, node), effect)]

    def target(self, parts: Sequence[Code]) -> Code:
        if self.node.kind == "ARRAY_ACCESS":
            return Code(f"{parts[0].at(Level.ATOM)}[{parts[1]}]")
        if parts:
            return attribute(parts[0], self._cx.plan.names.of(self.node.symbol))
        return Code(assignable(self._cx, self.node.symbol))

    def read(self, parts: Sequence[Code]) -> Code:
        if self.node.kind == "ARRAY_ACCESS":
            return arrays.item(self._cx, parts[0], parts[1], self.node.type)
        return self.target(parts) if parts else self._cx.variable(self.node.symbol)

    def stored(self, value: Code) -> Code:
        is_item = self.node.kind == "ARRAY_ACCESS"
        return arrays.stored(value, self.node.type) if is_item else value

    def stored_inline(self, parts: Sequence[Code], value: Code) -> Code:
        cx = self._cx
        if self.node.kind == "ARRAY_ACCESS":
            return cx.helper("set_item", *parts, value)
        if parts:
            name = literal(cx.plan.names.of(self.node.symbol))
            return cx.helper("set_field", parts[0], name, value)
        return Code(f"({self.target(parts)} := {value})", bounds=value.bounds)

    def held(self, whole: Node, inline: bool) -> tuple[list[Code], list[Code]]:
        """The parts for their first use, and for those that follow."""
        cx = self._cx
        others = [self.node, *filter(None, [whole.expression])]
        is_calm = all(cx.effect(each) < Effect.WRITES for each in others)
        first, again = [], []
        for part, wanted in zip(self.parts, ("target", "position"), strict=False):
            code = name = part.code
            if part.effect and not is_calm or part.is_new:
                name = Code(cx.temporary(wanted))
                if not inline:
                    cx.before.append(f"{name} = {code}")
                code = Code(f"({name} := {code})") if inline else name
            first.append(code)
            again.append(name)
        return first, again


def assignment(cx: Context, node: Node, use: Use) -> Code:
    place = _Place(cx, assigned(node))
    if use is Use.DISCARDED:
        if node.kind == "ASSIGNMENT":
            return _plain(cx, node, place)
        return _update(cx, node, place, place.held(node, inline=False)[0])
    is_postfix = node.kind.startswith("POSTFIX")
    is_walrus = node.kind == "ASSIGNMENT" and not place.parts
    if not is_walrus and can_go_first(cx, node):
        parts = place.held(node, inline=False)[0]
        result = place.read(parts)
        if is_postfix:
            previous = cx.temporary("previous")
            cx.before.append(f"{previous} = {result}")
            result = Code(previous, bounds=result.bounds)
        cx.before.append(_update(cx, node, place, parts).text)
        return result
    if node.kind == "ASSIGNMENT":
        value = converted(cx, node.expression, place.node.type)
        return place.stored_inline([part.code for part in place.parts], value)
    first, again = place.held(node, inline=True)
    value = _new_value(cx, node, place.read(again))
    if is_postfix:
        return Code(f"({place.read(first)}, {place.stored_inline(again, value)})[0]")
    return place.stored_inline(first, value)


def _plain(cx: Context, node: Node, place: _Place) -> Code:
    field = place.node.symbol
    if (
        field.is_static
        and field.home is not cx.cls
        and field in cx.plan.pending(field.home)
    ):
        # Assigning does not start it, and it would overwrite the value later.
        cx.before.append(f"{place.parts[0].code}.{STATIC_INITIALIZER}()")
    value = operand(cx, node.expression, place.node.type)
    value = replace(value, code=place.stored(value.code))
    if not any(part.effect for part in place.parts):
        target = place.target([part.code for part in place.parts])
        return Code(f"{target} = {value.code}", Level.STATEMENT)
    holes = [Code(f"${index}") for index in range(len(place.parts))]
    return fill(cx, f"{place.target(holes)} = ${len(holes)}", [*place.parts, value])


def _update(cx: Context, node: Node, place: _Place, parts: Sequence[Code]) -> Code:
    target = place.target(parts)
    if node.kind == "ASSIGNMENT":
        value = converted(cx, node.expression, place.node.type)
        return Code(f"{target} = {place.stored(value)}", Level.STATEMENT)
    value = place.stored(_new_value(cx, node, place.read(parts)))
    for sign, level in OPERATORS.items():
        rest = value.text.removeprefix(f"{target} {sign} ")
        if rest != value.text and value.level == level and value.last:
            if rest in (value.last.text, f"({value.last})"):
                return Code(f"{target} {sign}= {value.last}", Level.STATEMENT)
    return Code(f"{target} = {value}", Level.STATEMENT)


def _new_value(cx: Context, node: Node, old: Code) -> Code:
    target, nulls = assigned(node), cx.plan.nulls
    kind = target.type.unboxed
    if not kind:
        added = node.expression
        old = as_text(cx, old, target.type, nulls.may_be_null(target))
        return binary(
            old, "+", as_text(cx, cx.value(added), added.type, nulls.may_be_null(added))
        )
    if cx.plan.counters.is_safe(node):
        return binary(old, "+" if step_of(node) > 0 else "-", literal(1))
    if node.kind in STEPS:
        sign, right = "+" if step_of(node) > 0 else "-", (literal(1), "int")
    else:
        sign = SIGNS[node.kind.removesuffix("_ASSIGNMENT")]
        right = unboxed(cx, node.expression), node.expression.type.unboxed
    return convert(cx, *calculation(cx, (old, kind), sign, right), kind)
