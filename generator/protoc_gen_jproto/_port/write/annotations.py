"""Turns Java's types into annotations."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import entry
from protoc_gen_jproto._port.decide.origins import Origin, python_name
from protoc_gen_jproto._port.model import OBJECT, Symbol, Type
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.templates import fill_type
from protoc_gen_jproto._port.write.todos import Unported

_PRIMITIVES = {
    **dict.fromkeys(("byte", "short", "int", "long"), "int"),
    **dict.fromkeys(("float", "double"), "float"),
    **{"boolean": "bool", "char": "str", "void": "None"},
}


def annotation(cx: Context, type: Type, *, is_changed: bool = False) -> str:
    if type.kind == "VARIABLE":
        bound = type.erased
        is_bounded = bound.cls and cx.plan.origins.of(bound.cls) is not Origin.LIBRARY
        limit = _of_class(cx, Type("CLASS", "", bound.cls), False) if is_bounded else ""
        is_nameable = limit != _any(cx) and not (bound.cls and bound.cls.is_in_function)
        return cx.imports.type_variable(python_name(type.label), limit * is_nameable)
    if type.unboxed:
        return _PRIMITIVES[type.unboxed]
    if type.name == "byte[]":
        return "bytearray" if is_changed else "bytes | bytearray"
    if type.is_array:
        return f"list[{annotation(cx, type.element)}]"
    return _of_class(cx, type, is_changed)


def declared(cx: Context, symbol: Symbol) -> str:
    """That of a variable, or of a method's result."""
    type = symbol.type
    declaration = symbol.declaration
    made = declaration.initializer if declaration else None
    if made and made.kind == "NEW_CLASS" and cx.plan.usage.is_fixed(symbol):
        # `Map` stands for a dict, which a `TreeMap` is not.
        if entry(type.cls).changed and not made.classBody:
            type = made.type
    text = annotation(cx, type, is_changed=symbol in cx.plan.mutation.changed)
    is_open = text in ("None", "object", _any(cx))
    return (
        f"{text} | None" if cx.plan.nulls.expects_null(symbol) and not is_open else text
    )


def type_parameters(cx: Context, cls: Symbol) -> int:
    """How many it takes in Python."""
    if cx.plan.origins.is_ported(cls):
        return len(cls.type.arguments)
    offered = cx.plan.origins.in_runtime(cls)
    # A message class has no parameter of its own, though its base in Python does.
    return offered.type_parameters if offered and cls.type.arguments else 0


def _of_class(cx: Context, type: Type, is_changed: bool) -> str:
    cls = type.cls
    if cls is None or cls.nesting == "ANONYMOUS":
        return _any(cx)
    if type.name == OBJECT:
        return "object"
    arguments = [annotation(cx, each) for each in type.arguments]
    if cx.plan.origins.of(cls) is Origin.LIBRARY:
        row = entry(cls)
        template = is_changed and row.changed or row.annotation or row.python
        return fill_type(cx, template, arguments) if template else _any(cx)
    try:
        name = class_name(cx, cls, for_checkers=True)
    except Unported:
        return _any(cx)
    count = type_parameters(cx, cls)
    if len(arguments) != count:
        arguments = [_any(cx)] * count
    return f"{name}[{', '.join(arguments)}]" if count else name


def _any(cx: Context) -> str:
    return cx.imports.name("typing", "Any")
