"""An expression as its place needs it: converted, unboxed, or as a template's operand."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.constants import constant_of
from protoc_gen_jproto._port.decide.lookup import row_of
from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import (
    CALLS,
    INTEGERS,
    STRING,
    UNKNOWN,
    Node,
    Type,
    primitive,
)
from protoc_gen_jproto._port.write.code import Code, call
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.numbers import bounds_of, convert
from protoc_gen_jproto._port.write.templates import Operand

BOOLEAN, INT = primitive("boolean"), primitive("int")

_PRINT_AS_JAVA = (STRING, "java.lang.StringBuilder", "java.nio.file.Path")


def stays_null(cx: Context, node: Node) -> bool:
    """Whether it may be None even when it is written as `Use.DEREFERENCED`."""
    is_checked = row_of(cx.plan.origins, node.bare).present
    return not is_checked and cx.plan.nulls.may_be_null(node)


def present(cx: Context, node: Node) -> Code:
    """Throws if it is null."""
    code = cx.value(node, Use.DEREFERENCED)
    return cx.helper("not_null", code) if stays_null(cx, node) else code


def converted(cx: Context, node: Node, target: Type, use: Use = Use.VALUE) -> Code:
    is_unboxed = target.is_primitive and not node.type.is_primitive
    code = present(cx, node) if is_unboxed else cx.value(node, use)
    if node.type.unboxed and target.unboxed:
        code = convert(cx, code, node.type.unboxed, target.unboxed)
    if _loses_width(node.type, target):
        return call(cx.imports.name("jproto", "Float"), code)
    return code


def _loses_width(source: Type, target: Type) -> bool:
    """Whether a `float` goes where it could be printed without its static type."""
    if source.unboxed != "float" or target.is_primitive or target is UNKNOWN:
        return False
    return source.is_primitive or not target.unboxed


def condition(cx: Context, node: Node) -> Code:
    """The head of an `if` or a loop."""
    return cx.guarded(node.bare, lambda: converted(cx, node, BOOLEAN, Use.TESTED))


def checked_index(cx: Context, code: Code) -> Code:
    return code if bounds_of(code, "int")[0] >= 0 else cx.helper("index", code)


def as_text(
    cx: Context, code: Code, type: Type, nullable: bool, *, loosely: bool = False
) -> Code:
    """Java's string conversion. `loosely` leaves it to `print` or an f-string."""
    if type.unboxed == "float":
        return cx.helper("float_to_string", code)
    if nullable or not _prints_as_java(cx, type):
        return cx.helper("to_string", code)
    is_text = type.name == STRING or type.unboxed == "char"
    return code if is_text or loosely else call("str", code)


def _prints_as_java(cx: Context, type: Type) -> bool:
    if type.unboxed in (*INTEGERS, "char") or type.name in _PRINT_AS_JAVA:
        return True
    if type.cls is None or type.is_a("java.lang.Throwable"):
        return False
    origin = cx.plan.origins.of(type.cls)
    if origin is Origin.PORTED:
        return not type.cls.is_interface  # An exception could implement that.
    return cx.plan.origins.keeps_api(type.cls) and not type.is_a("java.util.List")


def operand(
    cx: Context, node: Node, target: Type = UNKNOWN, use: Use = Use.VALUE
) -> Operand:
    type = target if target.is_primitive else node.type
    is_checked = target.is_primitive or use is Use.DEREFERENCED
    nullable = not is_checked and cx.plan.nulls.may_be_null(node)

    def form(code: Code, name: str) -> Code:
        if name == "index":
            return checked_index(cx, code)
        return (
            as_text(cx, code, type, nullable, loosely=name == "text") if name else code
        )

    return Operand(
        converted(cx, node, target, use),
        cx.effect(node),
        constant_of(node) is not None,
        form,
        is_new=node.bare.kind in (*CALLS, "NEW_ARRAY")
        and not cx.plan.effects.is_immutable(node.type),
    )
