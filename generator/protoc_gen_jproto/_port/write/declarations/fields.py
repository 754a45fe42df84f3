"""Fields, and the code that gives them their first values."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.decide.names import STATIC_INITIALIZER
from protoc_gen_jproto._port.decide.statics import is_static_block
from protoc_gen_jproto._port.model import Node, Symbol, primitive
from protoc_gen_jproto._port.write.annotations import declared
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, Lines
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.expressions.arrays import default_value
from protoc_gen_jproto._port.write.expressions.references import instance
from protoc_gen_jproto._port.write.expressions.values import converted
from protoc_gen_jproto._port.write.functions import definition, method_scope

VOID = primitive("void")


def field(cx: Context, node: Node) -> Lines:
    """Its line in the class body."""
    symbol = node.symbol
    name, hint = cx.plan.names.of(symbol), declared(cx, symbol)
    is_final, default = "final" in symbol.modifiers, default_value(symbol.type)
    if not symbol.is_static:
        has_default = symbol.type.is_primitive and not (is_final or node.initializer)
        if symbol in cx.plan.nulls.read_early or not node.initializer and not is_final:
            has_default = symbol.type.is_primitive or cx.plan.nulls.holds_null(symbol)
        return [f"{name}: {hint}" + f" = {default}" * has_default]
    variable = f"{cx.imports.name('typing', 'ClassVar')}[{hint}]"
    if symbol in cx.plan.pending(symbol.home):
        given = [default] if symbol.type.is_primitive else []
        return [f"{name}: {variable} = {cx.helper('pending', *given)}"]
    if symbol.kind == "ENUM_CONSTANT":
        return [
            f"{name}: {variable} = {cx.helper('constant', *[f'{symbol.name!r}'] * (name != symbol.name))}"
        ]
    if is_final:
        final = cx.imports.name("typing", "Final")
        variable = final if symbol.constant is not None else f"{final}[{hint}]"
    if not node.initializer:
        return [f"{name}: {variable} = {default}"]
    return cx.statement(node, lambda: [f"{name}: {variable} = {_value(cx, node)}"])


def _value(cx: Context, node: Node) -> Code:
    helper = "unported_field" if node.symbol.is_static else "unported"
    return cx.guarded(
        node, lambda: converted(cx, node.initializer, node.symbol.type), helper
    )


def instance_initializers(cx: Context, cls: Symbol) -> list[Node]:
    members = cls.declaration.members if cls.declaration else ()
    return [
        each
        for each in members
        if (each.initializer and not each.symbol.is_static)
        or (each.kind == "BLOCK" and not is_static_block(each, cx.unit.text))
    ]


def static_initializers(cx: Context, cls: Symbol) -> list[Node]:
    """What waits for the first use of the class."""
    members = cls.declaration.members if cls.declaration else ()
    return [
        each
        for each in members
        if each.symbol in cx.plan.pending(cls) or is_static_block(each, cx.unit.text)
    ]


def initialization(cx: Context, members: Sequence[Node]) -> Lines:
    lines: Lines = []
    for each in members:
        if each.kind == "BLOCK":
            lines += cx.body(each)
        elif each.initializer:
            lines += _assignment(cx, each)
    return lines


def _assignment(cx: Context, node: Node) -> Lines:
    symbol = node.symbol
    owner = class_name(cx, cx.cls) if symbol.is_static else instance(cx, cx.cls)
    name = cx.plan.names.of(symbol)
    lines = cx.statement(node, lambda: [f"{owner}.{name} = {_value(cx, node)}"])
    return [*filter(None, cx.source.comments(node.start, node.end)), *lines]


def static_initializer(cx: Context, members: Sequence[Node]) -> Lines:
    with cx.inside(method_scope(cx, VOID, is_static=True)) as function:
        body = initialization(cx, members)
    lines = definition(cx, function, STATIC_INITIALIZER, [], "None", body)
    return [f"@{cx.imports.helper('static_initializer')}", "@staticmethod", *lines]
