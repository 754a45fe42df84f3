"""Unary, binary and conditional operators."""

from __future__ import annotations

from dataclasses import replace

from protoc_gen_jproto._port.decide.constants import constant_of
from protoc_gen_jproto._port.decide.nulls import is_null
from protoc_gen_jproto._port.model import FLOATS, INTEGERS, STRING, Node, primitive
from protoc_gen_jproto._port.write.code import Code, Level, binary, comparison, negation
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions import numbers
from protoc_gen_jproto._port.write.expressions.texts import concatenation
from protoc_gen_jproto._port.write.expressions.values import BOOLEAN, converted
from protoc_gen_jproto._port.write.todos import Unported

SIGNS = {
    **{"PLUS": "+", "MINUS": "-", "MULTIPLY": "*", "DIVIDE": "/", "REMAINDER": "%"},
    **{"LEFT_SHIFT": "<<", "RIGHT_SHIFT": ">>", "UNSIGNED_RIGHT_SHIFT": ">>>"},
    **{"AND": "&", "OR": "|", "XOR": "^"},
}
ORDERS = {
    **{"LESS_THAN": "<", "LESS_THAN_EQUAL": "<=", "EQUAL_TO": "=="},
    **{"GREATER_THAN": ">", "GREATER_THAN_EQUAL": ">=", "NOT_EQUAL_TO": "!="},
}
_REVERSE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def unboxed(cx: Context, node: Node) -> Code:
    return converted(cx, node, primitive(node.type.unboxed or "int"))


def calculation(
    cx: Context, left: tuple[Code, str], sign: str, right: tuple[Code, str]
) -> tuple[Code, str]:
    """Operands and result come with their primitive types."""
    if left[1] == "boolean":
        return binary(left[0], sign, right[0]), "boolean"
    if sign in ("<<", ">>", ">>>"):
        kind = numbers.promoted(left[1])
        first, second = numbers.convert(cx, *left, kind), numbers.convert(
            cx, *right, "long"
        )
    else:
        kind = numbers.promoted(left[1], right[1])
        first, second = (
            # Python makes a double of an integer that meets one.
            numbers.convert(
                cx,
                code,
                own,
                "long" if kind == "double" and own not in FLOATS else kind,
            )
            for code, own in (left, right)
        )
    return numbers.arithmetic(cx, first, sign, second, kind), kind


def arithmetic(cx: Context, node: Node, use: Use) -> Code:
    if node.type.name == STRING:
        return concatenation(cx, node)
    left, right = (
        (unboxed(cx, each), each.type.unboxed)
        for each in (node.leftOperand, node.rightOperand)
    )
    return calculation(cx, left, SIGNS[node.kind], right)[0]


def logic(cx: Context, node: Node, use: Use) -> Code:
    own = use if use is Use.TESTED else Use.VALUE
    left, right = (converted(cx, each, BOOLEAN, own) for each in node.children)
    return binary(left, "and" if node.kind == "CONDITIONAL_AND" else "or", right)


def complement(cx: Context, node: Node, use: Use) -> Code:
    is_double = node.expression.bare.kind == node.kind
    operand = converted(cx, node.expression, BOOLEAN, use if is_double else Use.TESTED)
    code, rest = negation(operand), operand.text.removeprefix("not ")
    if code.text == f"bool({rest})" and use is Use.TESTED:
        return Code(rest, Level.NOT, operand)
    return code if use is Use.TESTED else replace(code, opposite=None)


def unary(cx: Context, node: Node, use: Use) -> Code:
    kind = node.type.label
    code = converted(cx, node.expression, node.type)
    if node.kind == "UNARY_PLUS":
        return code
    sign = "-" if node.kind == "UNARY_MINUS" else "~"
    if kind in FLOATS:
        return Code(f"-{code.at(Level.UNARY)}", Level.UNARY)
    code = numbers.low_bits(code, numbers.BITS[kind])
    least, greatest = numbers.bounds_of(code, kind)
    bounds = (-greatest, -least) if sign == "-" else (~greatest, ~least)
    result = Code(f"{sign}{code.at(Level.UNARY)}", Level.UNARY, bounds=bounds)
    return numbers.wrapped(cx, result, kind)


def conditional(cx: Context, node: Node, use: Use) -> Code:
    test = converted(cx, node.condition, BOOLEAN, Use.TESTED)
    yes, no = (
        converted(cx, each, node.type)
        for each in (node.trueExpression, node.falseExpression)
    )
    text = f"{yes.at(Level.OR)} if {test.at(Level.OR)} else {no.at(Level.CONDITIONAL)}"
    bounds = None
    if yes.bounds and no.bounds and node.type.label in INTEGERS:
        bounds = min(*yes.bounds, *no.bounds), max(*yes.bounds, *no.bounds)
    return Code(text, Level.CONDITIONAL, bounds=bounds)


def compared(cx: Context, node: Node, use: Use) -> Code:
    sign, sides = ORDERS[node.kind], (node.leftOperand, node.rightOperand)
    kinds = [each.type.unboxed for each in sides]
    if sign in ("==", "!=") and not any(each.type.is_primitive for each in sides):
        return _identity(cx, *sides, is_same=sign == "==")
    if not all(kinds):
        raise Unported("a primitive is compared with an object that may not be its box")
    if kinds[0] == kinds[1] or "boolean" in kinds:
        left, right = (_comparable(cx, each, node) for each in sides)
    else:
        kind = numbers.promoted(*kinds)
        # Python compares an int with a float exactly, and Java rounds it first.
        is_exact = kind == "double" and "long" not in kinds
        left, right = (
            converted(
                cx, each, primitive("int" if is_exact and own not in FLOATS else kind)
            )
            for each, own in zip(sides, kinds, strict=True)
        )
    code = comparison(left, sign, right)
    if sign in _REVERSE and not set(kinds) & set(FLOATS):
        return replace(code, opposite=comparison(left, _REVERSE[sign], right))
    return code


def _comparable(cx: Context, side: Node, test: Node) -> Code:
    """Whether a remainder is zero does not depend on its sign."""
    own = side.bare
    is_zero_test = (
        ORDERS[test.kind] in ("==", "!=") and constant_of(test.rightOperand) == 0
    )
    if is_zero_test and own.kind == "REMAINDER" and own.type.label in INTEGERS:
        left, right = (converted(cx, each, own.type) for each in own.children)
        return binary(left, "%", right)
    return unboxed(cx, side)


def _identity(cx: Context, left: Node, right: Node, is_same: bool) -> Code:
    if is_null(left):
        left, right = right, left
    types = left.type, right.type
    by_value = not is_null(right) and any(each.is_a("java.lang.Enum") for each in types)
    is_boxed = any(t.name == STRING or t.unboxed not in ("", "boolean") for t in types)
    if is_boxed and not is_null(right):
        by_value = all(_is_interned(cx, each) for each in (left, right))
        if not by_value:
            raise Unported(
                "== on strings or boxed numbers compares identities, which Python does "
                "not keep: is equals meant?"
            )
    signs = ("!=", "==") if by_value else ("is not", "is")
    return comparison(cx.value(left), signs[is_same], cx.value(right))


def _is_interned(cx: Context, node: Node) -> bool:
    node = node.bare
    if node.kind == "IDENTIFIER" and node.symbol.kind == "LOCAL_VARIABLE":
        usage = cx.plan.usage
        if usage.is_fixed(node.symbol) and (sources := usage.sources[node.symbol]):
            return all(_is_interned(cx, each) for each in sources)
    is_call = node.kind == "METHOD_INVOCATION" and node.receiver.type.name == STRING
    is_constant = node.type.name == STRING and constant_of(node) is not None
    return is_constant or is_call and node.symbol.name == "intern"
