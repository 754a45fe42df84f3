"""`new`, `this(...)` and `super(...)`."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import find
from protoc_gen_jproto._port.decide.names import INIT
from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import OBJECT, Node, Symbol
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, attribute, call, literal
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.arguments import arguments
from protoc_gen_jproto._port.write.expressions.lambdas import as_function
from protoc_gen_jproto._port.write.expressions.references import (
    instance,
    outer_field,
    owner_of,
)
from protoc_gen_jproto._port.write.expressions.table_calls import table_call
from protoc_gen_jproto._port.write.expressions.values import present
from protoc_gen_jproto._port.write.todos import Unported, missing

ROOTS = (OBJECT, "java.lang.Enum", "java.lang.Record")
"""Their constructors do nothing in Python."""


def new_object(cx: Context, node: Node, use: Use) -> Code:
    method, origins = node.symbol, cx.plan.origins
    cls = node.classBody.symbol if node.classBody else method.home
    if node.classBody:
        if function := as_function(cx, node):
            return function
        cx.before += cx.statement(node.classBody)
    elif origins.of(cls) is Origin.LIBRARY:
        if not (found := find(origins, method, None)):
            raise missing(origins, method)
        return table_call(cx, node, found, Use.VALUE)
    callee, name = class_name(cx, cls), cx.plan.names.of(method)
    given = [*_outer(cx, cls, node.enclosingExpression, cx.cls), *arguments(cx, node)]
    if cls.is_a("java.lang.Enum"):
        using = [] if name == INIT else [f"using={literal(name)}"]
        constant = literal(node.parent.symbol.name)
        return cx.helper("enum_constant", callee, constant, *given, *using)
    return call(callee if name == INIT else f"{callee}.{name}", *given)


def _outer(cx: Context, cls: Symbol, written: Node, start: Symbol | None) -> list[Code]:
    """The object that an inner class belongs to."""
    if written:
        return [present(cx, written)]
    is_needed = cls.is_inner and cx.plan.origins.is_ported(cls)
    return [owner_of(cx, Symbol(owner=cls.home), start)] if is_needed else []


def constructor_call(cx: Context, node: Node) -> Code:
    method, origins = node.symbol, cx.plan.origins
    cls, name = method.home, cx.plan.names.of(method)
    if cls.qualified in ROOTS:
        return literal(None)
    this = instance(cx, cx.cls)
    if origins.of(cls) is Origin.LIBRARY:
        return _of_library(cx, node)
    if not origins.is_ported(cls):
        class_name(cx, cls)  # Raises if it is missing.
    if cls is cx.cls:
        given = [attribute(this, outer_field(cls))] if cls.is_inner else []
    else:
        given = _outer(cx, cls, node.receiver, cx.cls.owner)
    given += arguments(cx, node)
    if name != INIT:
        return call(attribute(this, name), *given)
    if cls is cx.cls:
        return call(f"{class_name(cx, cls)}.{INIT}", this, *given)
    return call(f"super().{INIT}", *given)


def _of_library(cx: Context, node: Node) -> Code:
    method = node.symbol
    if not (found := find(cx.plan.origins, method, None)):
        raise missing(cx.plan.origins, method)
    made = table_call(cx, node, found, Use.VALUE).text
    rest = made.removeprefix(f"{class_name(cx, method.home)}(")
    if rest == made:
        name = method.home.qualified
        raise Unported(f"{name} cannot be extended", name)
    return Code(f"super().{INIT}({rest}")
