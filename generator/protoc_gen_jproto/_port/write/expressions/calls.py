"""Calls of methods."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import entry, find, is_object_method
from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import CALLS, OBJECT, Node, Symbol
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, attribute, call
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.arguments import arguments
from protoc_gen_jproto._port.write.expressions.creation import constructor_call
from protoc_gen_jproto._port.write.expressions.references import (
    instance,
    owner_of,
    refuse_effect,
)
from protoc_gen_jproto._port.write.expressions.table_calls import (
    table_call,
    with_known_bounds,
)
from protoc_gen_jproto._port.write.expressions.values import operand
from protoc_gen_jproto._port.write.templates import Operand, fill
from protoc_gen_jproto._port.write.todos import missing

_OF_OBJECT = {
    "equals": "$0 is $1",
    "hashCode": "id($0) >> 4 & 0x7FFFFFFF",
    "toString": "@jproto.lang:identity_string($0)",
    "clone": "@copy.copy($0)",
    "getClass": "type($0)",
    "finalize": "None",
}


def invocation(cx: Context, node: Node, use: Use) -> Code:
    method, receiver, origins = node.symbol, node.receiver, cx.plan.origins
    if method.kind == "CONSTRUCTOR":
        return constructor_call(cx, node)
    if method.is_static:
        if _is_found_on_object(cx, node):
            callee = attribute(cx.value(receiver), cx.plan.names.of(method))
            return call(callee, *arguments(cx, node))
        refuse_effect(cx, receiver)
    elif receiver.symbol.name == "super":
        return _of_super(cx, node, use)
    elif receiver.type.is_array and method.name == "clone":
        copy = "bytearray" if receiver.type.name == "byte[]" else "list"
        return call(copy, cx.value(receiver, Use.DEREFERENCED))
    own = None if receiver or method.is_static else owner_of(cx, method)
    if found := find(origins, method, receiver.type if receiver else None):
        return with_known_bounds(table_call(cx, node, found, use, own), node)
    if not _exists(cx, method, receiver.type.cls or cx.cls):
        raise missing(origins, method)
    if method.is_static:
        callee = _static(cx, node)
    else:
        owner = own or cx.value(receiver, Use.DEREFERENCED)
        callee = attribute(owner, cx.plan.names.of(method))
    code = call(callee, *arguments(cx, node))
    if origins.is_ported(method):
        return code
    if received := entry(method.type.cls).received:
        return fill(cx, received, [Operand(code, cx.effect(node))])
    return with_known_bounds(code, node)


def _is_found_on_object(cx: Context, node: Node) -> bool:
    """Whether a static method follows a call, and Python would find the same method."""
    receiver, cls = node.receiver, node.symbol.home
    if receiver.kind not in CALLS or not cx.plan.origins.is_ported(cls):
        return False
    return not (cx.plan.names.heirs[cls] or cx.plan.nulls.may_be_null(receiver))


def _exists(cx: Context, method: Symbol, receiver: Symbol) -> bool:
    origins = cx.plan.origins
    if origins.of(method) is not Origin.RUNTIME:
        return origins.of(method) in (Origin.PORTED, Origin.BINDING)
    family = (
        [method.home] if method.is_static else [*receiver.lineage, *method.home.lineage]
    )
    name = cx.plan.names.of(method)
    return any(
        origins.of(cls) is Origin.BINDING
        or (offered := origins.in_runtime(cls)) is not None
        and name in offered.members
        for cls in family
    )


def _static(cx: Context, node: Node) -> Code:
    method, origins = node.symbol, cx.plan.origins
    cls, name = method.home, cx.plan.names.of(method)
    is_imported = not node.receiver and cls not in cx.cls.lineage and cls.owner is None
    if is_imported and origins.of(cls) is Origin.RUNTIME and not cls.generated:
        module = f"{origins.package(cls)}.{cls.name}"
        if cx.imports.is_free(module, name):
            return Code(cx.imports.name(module, name))
    return attribute(Code(class_name(cx, cls)), name)


def _of_super(cx: Context, node: Node, use: Use) -> Code:
    method, origins = node.symbol, cx.plan.origins
    named = node.receiver.expression.type.cls
    cls = named if named and not named.is_interface else cx.cls
    this = instance(cx, cls)
    if method.home.qualified == OBJECT and method.name in _OF_OBJECT:
        given = [Operand(this), *(operand(cx, each) for each in node.arguments)]
        return fill(cx, _OF_OBJECT[method.name], given)
    name = cx.plan.names.of(method)
    if named and named.is_interface:
        if not _exists(cx, method, named):
            raise missing(origins, method)
        return call(f"{class_name(cx, named)}.{name}", this, *arguments(cx, node))
    is_direct = cx.function.cls is cls
    parent = Code("super()") if is_direct else call("super", class_name(cx, cls), this)
    if is_object_method(method) and origins.of(method) is not Origin.FOREIGN:
        return call(attribute(parent, name), *arguments(cx, node))
    if found := find(origins, method, node.receiver.type):
        return table_call(cx, node, found, use, parent)
    if not _exists(cx, method, cls):
        raise missing(origins, method)
    return call(attribute(parent, name), *arguments(cx, node))
