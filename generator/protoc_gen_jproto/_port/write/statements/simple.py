"""Declarations of locals, `if`, and the statements that hold only an expression."""

from __future__ import annotations

from collections.abc import Callable

from protoc_gen_jproto._port.decide.flow import enclosing
from protoc_gen_jproto._port.decide.nulls import is_null
from protoc_gen_jproto._port.model import FUNCTIONS, Node, Symbol, assigned
from protoc_gen_jproto._port.write.annotations import declared
from protoc_gen_jproto._port.write.code import Code, Lines, indented, negation
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.assignments import assignable, assignment
from protoc_gen_jproto._port.write.expressions.hoisting import path_to_statement
from protoc_gen_jproto._port.write.expressions.numbers import RANGES
from protoc_gen_jproto._port.write.expressions.values import (
    as_text,
    condition,
    converted,
    present,
)
from protoc_gen_jproto._port.write.statements.switches import switch_into


def _with_steps_after(cx: Context, node: Node, write: Callable[[], Lines]) -> Lines:
    """`a[i++] = 0` becomes `a[i] = 0` and `i += 1`, if nothing could see the delay."""
    parts = list(node.walk())
    steps = [
        each
        for each in node.walk(stop=(*FUNCTIONS, "SWITCH_EXPRESSION"))
        if each.kind.startswith("POSTFIX") and each.user.kind != "EXPRESSION_STATEMENT"
        if (variable := assigned(each).symbol).is_local
        if sum(part.symbol is variable for part in parts) == 1
        if path_to_statement(cx, each) and not enclosing(each, "TRY")
    ]
    cx.replaced |= {each: cx.value(each.expression) for each in steps}
    try:
        lines = write()
    finally:
        for each in steps:
            del cx.replaced[each]
    return lines + [assignment(cx, each, Use.DISCARDED).text for each in steps]


def expression_statement(cx: Context, node: Node) -> Lines:
    expression = node.expression
    target, value = assigned(expression), expression.expression.bare
    is_local = expression.kind == "ASSIGNMENT" and target.symbol.is_local
    if is_local and value.kind == "SWITCH_EXPRESSION" and value.type is target.type:
        return switch_into(
            cx, value, lambda v: f"{assignable(cx, target.symbol)} = {v}"
        )

    def write() -> Lines:
        text = cx.value(expression, Use.DISCARDED).text
        return [] if text == "None" else [text]

    return _with_steps_after(cx, node, write)


def variable(cx: Context, node: Node) -> Lines:
    symbol, value = node.symbol, node.initializer.bare
    name = cx.declare(symbol)
    if symbol.type.label in RANGES and cx.plan.counters.is_never_negative(symbol):
        if cx.plan.usage.changes[symbol] and symbol.type.label != "char":
            cx.bounds[symbol] = 0, RANGES[symbol.type.label][1]
    if not value:
        return [hint] if (hint := _annotated(cx, symbol)) != name else []
    if value.kind == "SWITCH_EXPRESSION" and value.type is symbol.type:
        return switch_into(cx, value, lambda each: f"{name} = {each}")

    def write() -> Lines:
        is_needed = cx.plan.nulls.is_used_at_once(symbol)
        use = Use.DEREFERENCED if is_needed else Use.VALUE
        code = cx.guarded(node, lambda: converted(cx, value, symbol.type, use))
        if code.text == name:  # A `def` has the name.
            return []
        if code.bounds and symbol.type.is_primitive and cx.plan.usage.is_fixed(symbol):
            cx.bounds[symbol] = code.bounds
        return [
            f"{name if _is_evident(cx, node, code) else _annotated(cx, symbol)} = {code}"
        ]

    return _with_steps_after(cx, node, write)


def _is_evident(cx: Context, node: Node, code: Code) -> bool:
    """Whether the initializer says all that an annotation would."""
    type, value = node.symbol.type, node.initializer
    if cx.plan.nulls.holds_null(node.symbol) or is_null(value):
        return False
    if type.unboxed or code.text.startswith(cx.imports.helper("unported")):
        return bool(type.unboxed)
    is_function = value.kind in ("LAMBDA_EXPRESSION", "MEMBER_REFERENCE")
    is_inferred = value.symbol.type.kind == "VARIABLE" or is_function
    return value.type is type and not type.arguments and not is_inferred


def _annotated(cx: Context, symbol: Symbol) -> str:
    name, key = cx.declare(symbol), (symbol.name, symbol.type)
    if key in cx.function.annotated and not cx.plan.usage.changes[symbol]:
        return name
    cx.function.annotated.add(key)
    return f"{name}: {declared(cx, symbol)}"


def if_statement(cx: Context, node: Node) -> Lines:
    test = condition(cx, node.condition)
    body = cx.body(node.thenStatement, node.condition)
    lines = [f"if {test}:", *indented(body)]
    other = node.elseStatement
    if other and (rest := cx.body(other, node.thenStatement)):
        if not body:
            return [f"if {negation(test)}:", *indented(rest)]
        heads = [line for line in rest if line[:1] not in ("", " ", "#")]
        if other.kind == "IF" and all(
            h.startswith(("elif ", "else:")) for h in heads[1:]
        ):
            first = rest.index(heads[0])
            return [*lines, *rest[:first], f"el{heads[0]}", *rest[first + 1 :]]
        lines += ["else:", *indented(rest)]
    return lines


def return_statement(cx: Context, node: Node) -> Lines:
    value, type = node.expression.bare, cx.function.result
    if not value:
        return ["return"]
    if value.kind == "SWITCH_EXPRESSION" and value.type.unboxed in (type.unboxed, ""):
        return switch_into(cx, value, lambda each: f"return {each}", leaves=True)
    return [f"return {converted(cx, value, type)}"]


def throw(cx: Context, node: Node) -> Lines:
    return [f"raise {present(cx, node.expression)}"]


def assertion(cx: Context, node: Node) -> Lines:
    text = f"assert {condition(cx, node.condition)}"
    if detail := node.detail:
        nullable = cx.plan.nulls.may_be_null(detail)
        text += f", {as_text(cx, cx.value(detail), detail.type, nullable)}"
    return [text]
