"""Writes a call of the library by its row in the table."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from protoc_gen_jproto._port import rows
from protoc_gen_jproto._port.decide.constants import constant_of
from protoc_gen_jproto._port.decide.effects import Effect
from protoc_gen_jproto._port.decide.lookup import Found
from protoc_gen_jproto._port.decide.origins import python_name
from protoc_gen_jproto._port.model import CALLS, NAMES, OBJECT, UNKNOWN, Node, Type
from protoc_gen_jproto._port.write.code import Code, listed
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.arguments import (
    parameter_types,
    passes_array,
)
from protoc_gen_jproto._port.write.expressions.numbers import RANGES, SIZES, bounds_of
from protoc_gen_jproto._port.write.expressions.texts import Field, Part, joined
from protoc_gen_jproto._port.write.expressions.values import (
    as_text,
    operand,
    stays_null,
)
from protoc_gen_jproto._port.write.templates import Hole, Operand, fill
from protoc_gen_jproto._port.write.todos import Unported, missing

_OF_JPROTO = re.compile(r"@jproto:(\w+)")


def table_call(
    cx: Context, node: Node, found: Found, use: Use, own: Code | None = None
) -> Code:
    """`own` is the receiver where none is written."""
    method, member = node.symbol, found.member
    chosen = member(_facts(cx, node, own)) if callable(member) else member
    if isinstance(chosen, rows.Missing):
        api = missing(cx.plan.origins, method).api if chosen.is_api else ""
        raise Unported(chosen.reason, api)
    operands = []
    if own:
        type = cx.cls.type
        operands.append(
            Operand(
                own,
                form=lambda code, form: (
                    as_text(cx, code, type, False) if form else code
                ),
            )
        )
    elif _has_receiver(node):
        operands.append(operand(cx, node.receiver, use=Use.DEREFERENCED))
    first = len(operands)
    for each, type in zip(node.arguments, parameter_types(node), strict=True):
        # A rule has seen the argument's own type, and needs no box to tell it.
        is_told = callable(member) and type.kind == "CLASS" and type.name == OBJECT
        operands.append(operand(cx, each, UNKNOWN if is_told else type))
    holes = _holes(node, first, len(operands), is_ruled=callable(member))
    if isinstance(chosen, rows.Text):
        text = chosen
        holes["text"] = Hole(
            range(first, len(operands)), lambda given: _text(cx, text, given)
        )
        return fill(cx, chosen.around, operands, holes)
    template = (
        chosen if isinstance(chosen, str) else _template(cx, node, found, chosen, use)
    )
    if template == "$this" and _has_receiver(node) and stays_null(cx, node.receiver):
        template = "@jproto.lang:not_null($this)"
    code = fill(cx, template, operands, holes)
    if method.home.name == "Math" and node.type.label in RANGES:
        return _with_extremes(code, node, operands)
    return code


def _has_receiver(node: Node) -> bool:
    return (
        node.kind == "METHOD_INVOCATION"
        and not node.symbol.is_static
        and bool(node.receiver)
    )


def _holes(node: Node, first: int, end: int, is_ruled: bool) -> dict[str, Hole]:
    holes = {str(index - first): Hole([index]) for index in range(first, end)}
    is_starred = passes_array(node)
    holes |= {"this": Hole([0]), "args": Hole(range(first, end), is_starred=is_starred)}
    if node.symbol.varargs:
        last = len(node.symbol.parameters) - 1
        rest = range(first + last, end)
        holes["rest"] = Hole(rest, is_starred=is_starred)
        if node.spreads and not is_ruled:
            holes[str(last)] = Hole(rest, lambda given: listed(e.code for e in given))
    return holes


def _template(cx: Context, node: Node, found: Found, row: rows.Row, use: Use) -> str:
    preferred = {
        Use.DISCARDED: row.statement,
        Use.DEREFERENCED: row.present,
        Use.ITERATED: row.iterated,
    }
    if template := preferred.get(use) or row.value:
        return template
    method, python = node.symbol, found.cls.python
    name = python_name(method.name)
    if row.statement is None and not method.is_static and method.kind == "METHOD":
        return f"$this.{name}($args)"
    if row.statement is not None or python is None:
        raise missing(cx.plan.origins, method)
    if method.kind == "CONSTRUCTOR":
        return f"{python}($args)"
    ours = _OF_JPROTO.fullmatch(python)
    if ours and not node.receiver and cx.imports.is_free(f"jproto.{ours[1]}", name):
        return f"@jproto.{ours[1]}:{name}($args)"  # It was imported statically.
    return f"{python}.{name}($args)"


def _text(cx: Context, text: rows.Text, operands: Sequence[Operand]) -> Code:
    settled = [replace(each, is_constant=True, effect=Effect.NONE) for each in operands]
    parts: list[Part] = [
        (
            part
            if isinstance(part, str)
            else Field(fill(cx, part.template, settled), part.spec)
        )
        for part in text.parts
    ]
    return joined(cx, parts)


def _with_extremes(code: Code, node: Node, operands: Sequence[Operand]) -> Code:
    choose = {"max": max, "min": min}.get(node.symbol.name)
    if choose is None:
        return code
    lows, highs = zip(
        *(bounds_of(e.code, node.type.label) for e in operands), strict=True
    )
    return replace(code, bounds=(choose(lows), choose(highs)))


def with_known_bounds(code: Code, node: Node) -> Code:
    """For the result of a method of the library, protobuf or gRPC."""
    method = node.symbol
    if method.type.label != "int" or code.bounds:
        return code
    if method.counts or method.name in (
        "size",
        "length",
        "ordinal",
        "getSerializedSize",
    ):
        return replace(code, bounds=SIZES)
    if method.name in ("indexOf", "lastIndexOf"):
        return replace(code, bounds=(-1, SIZES[1]))
    if method.signature == "nextInt(int)":
        return replace(code, bounds=(0, RANGES["int"][1] - 1))
    return code


def _facts(cx: Context, node: Node, own: Code | None) -> rows.Call:
    receiver = _of_type(cx.cls.type) if own else None
    if not own and _has_receiver(node):
        receiver = replace(
            _of_node(cx, node.receiver), nullable=stays_null(cx, node.receiver)
        )
    given = tuple(_of_node(cx, each) for each in node.arguments)
    return rows.Call(receiver, given, _of_type(node.type), passes_array(node))


def _of_type(type: Type) -> rows.Operand:
    supertypes = type.cls.supertypes if type.cls else frozenset({type.name, OBJECT})
    arguments = type.erased.arguments if type.cls else ()
    return rows.Operand(type.name, supertypes, tuple(each.name for each in arguments))


def _of_node(cx: Context, node: Node) -> rows.Operand:
    node = node.bare
    symbol, field, result_of = node.symbol, "", ""
    if node.kind in NAMES and symbol.is_field and symbol.is_static:
        field = f"{symbol.home.qualified}.{symbol.name}"
    elif node.kind in CALLS:
        is_binding = cx.plan.origins.keeps_api(symbol)
        result_of = rows.BINDINGS if is_binding else symbol.home.qualified
    return replace(
        _of_type(node.type),
        constant=constant_of(node),
        nullable=cx.plan.nulls.may_be_null(node),
        field=field,
        result_of=result_of,
    )
