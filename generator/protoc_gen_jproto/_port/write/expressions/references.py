"""Variables, fields, `this` and the objects around it."""

from __future__ import annotations

from dataclasses import replace

from protoc_gen_jproto._port.decide.effects import Effect
from protoc_gen_jproto._port.decide.lookup import find
from protoc_gen_jproto._port.decide.names import OUTER
from protoc_gen_jproto._port.decide.origins import Origin, python_name
from protoc_gen_jproto._port.model import BOXES, OBJECT, Node, Symbol, Type
from protoc_gen_jproto._port.read.auto_value import UNKNOWN_MARK
from protoc_gen_jproto._port.rows import SAME, Missing, Row
from protoc_gen_jproto._port.write.annotations import annotation
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, attribute, call
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.literals import (
    bounds_of_constant,
    constant,
)
from protoc_gen_jproto._port.write.expressions.numbers import SIZES
from protoc_gen_jproto._port.write.templates import fill, fill_type
from protoc_gen_jproto._port.write.todos import Unported, missing

_LIMITS = ("MIN_VALUE", "MAX_VALUE")


def outer_field(cls: Symbol) -> str:
    """Where an inner class keeps its outer object. Its bases may have others."""
    count = sum(each.is_inner for each in cls.lineage)
    return f"{OUTER}{count if count > 1 else ''}"


def instance(cx: Context, wanted: Symbol) -> Code:
    """`wanted.this`."""
    cls = cx.cls
    code = _receiver(cx, cls)
    while cls is not wanted:
        is_held = cls.is_inner and code is not None
        held = attribute(code, outer_field(cls)) if code and is_held else None
        cls = cls.home
        code = held or _receiver(cx, cls)
    if code is None:
        raise Unported(f"the object of {wanted.name} cannot be reached from here")
    return code


def _receiver(cx: Context, cls: Symbol) -> Code | None:
    is_hidden = False
    for function in cx.function.outwards():
        if function.cls is cls and function.receiver:
            if not is_hidden:
                return cx.reach(function.receiver)
            function.alias = function.alias or cx.locals.add("outer", function)
            return cx.reach(function.alias)
        is_hidden = is_hidden or function.is_class_body
    return None


def owner_of(cx: Context, member: Symbol, start: Symbol | None = None) -> Code:
    """The object that Java supplies for a member that is named alone."""
    cls = start or cx.cls
    is_inherited = "private" not in member.modifiers
    while cls is not member.home and cls.owner:
        if is_inherited and (
            member.home in cls.lineage or member.home.qualified == OBJECT
        ):
            break
        cls = cls.owner
    return instance(cx, cls)


def class_object(cx: Context, type: Type) -> Code:
    if type.cls is None:
        return Code(annotation(cx, type).partition("[")[0].partition(" ")[0])
    return Code(class_name(cx, type.cls))


def refuse_effect(cx: Context, qualifier: Node) -> None:
    if qualifier and cx.effect(qualifier) is Effect.WRITES:
        raise Unported(
            "a static member is reached through an expression with an effect"
        )


def reference(cx: Context, node: Node, use: Use) -> Code:
    symbol = node.symbol
    if symbol.name in ("this", "super"):
        return instance(cx, node.expression.type.cls or cx.cls)
    if symbol.name == "class":
        return class_object(cx, node.expression.type)
    if node.expression.type.is_array:
        return replace(
            call("len", cx.value(node.expression, Use.DEREFERENCED)), bounds=SIZES
        )
    if symbol.name == UNKNOWN_MARK:
        raise Unported("only AutoValue's processor can write this method")
    if symbol.is_local:
        code = cx.variable(symbol)
    elif symbol.is_static:
        refuse_effect(cx, node.expression)
        code = _static_field(cx, symbol)
    else:
        code = attribute(field_owner(cx, node), cx.plan.names.of(symbol))
    bounds = bounds_of_constant(symbol.constant, symbol.type.label)
    return replace(code, bounds=bounds) if bounds else code


def field_owner(cx: Context, node: Node) -> Code:
    field, origins = node.symbol, cx.plan.origins
    if not (origins.is_ported(field) or origins.keeps_api(field)):
        raise missing(origins, field)
    if field.is_static:
        return Code(class_name(cx, field.home))
    if node.expression:
        return cx.value(node.expression, Use.DEREFERENCED)
    return owner_of(cx, field)


def _static_field(cx: Context, field: Symbol) -> Code:
    origins, cls = cx.plan.origins, field.home
    origin, name = origins.of(field), cx.plan.names.of(field)
    if origin is Origin.PORTED and cx.function.is_class_body:
        is_above = field.declaration and field.declaration.start < cx.current.start
        if cls is cx.cls and is_above:
            return Code(name)
    elif origin in (Origin.PORTED, Origin.BINDING):
        return attribute(Code(class_name(cx, cls)), name)
    elif (offered := origins.in_runtime(cls)) and name in offered.members:
        return attribute(Code(class_name(cx, cls)), name)
    elif found := find(origins, field, None):
        row = Row(found.member) if isinstance(found.member, str) else found.member
        if isinstance(row, Missing):
            raise Unported(row.reason, f"{cls.qualified}.{field.name}")
        if row is SAME and found.cls.python:
            return Code(f"{fill_type(cx, found.cls.python)}.{python_name(field.name)}")
        if isinstance(row, Row) and row.value:
            return fill(cx, row.value)
    elif BOXES.get(cls.qualified, "char") != "char" and field.name in _LIMITS:
        return attribute(Code(cx.imports.name("jproto", cls.name)), name)
    if field.constant is None:
        raise missing(origins, field)
    return constant(field.constant, field.type.label)
