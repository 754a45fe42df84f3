"""Arrays: lists, and for `byte[]` Python's bytes, whose items are unsigned."""

from __future__ import annotations

from dataclasses import replace

from protoc_gen_jproto._port.decide.effects import Effect
from protoc_gen_jproto._port.model import FLOATS, INTEGERS, Node, Type
from protoc_gen_jproto._port.write.code import (
    Code,
    Level,
    binary,
    call,
    listed,
    literal,
)
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.numbers import bounds_of, masked, wrapped
from protoc_gen_jproto._port.write.expressions.values import (
    INT,
    checked_index,
    converted,
    operand,
)
from protoc_gen_jproto._port.write.templates import fill

_OTHER_DEFAULTS: dict[str, bool | str] = {"boolean": False, "char": "\0"}


def default_value(type: Type) -> Code:
    if type.label in (*INTEGERS, *FLOATS) and type.is_primitive:
        return literal(0.0 if type.label in FLOATS else 0)
    return literal(_OTHER_DEFAULTS.get(type.name))


def item(cx: Context, array: Code, position: Code, type: Type) -> Code:
    code = Code(f"{array.at(Level.ATOM)}[{position}]")
    is_byte = type.name == "byte"
    return wrapped(cx, replace(code, bounds=(0, 0xFF)), "byte") if is_byte else code


def stored(code: Code, type: Type) -> Code:
    """A value as an array of `type` holds it."""
    if type.name != "byte":
        return code
    is_negative = code.exact is not None and code.text.startswith("-")
    return literal((code.exact or 0) & 0xFF) if is_negative else masked(code, "byte", 8)


def access(cx: Context, node: Node, use: Use) -> Code:
    array = cx.value(node.expression, Use.DEREFERENCED)
    position = checked_index(cx, converted(cx, node.index, INT))
    return item(cx, array, position, node.type)


def array_of(items: list[Code], type: Type) -> Code:
    code = listed(stored(each, type.element) for each in items)
    return call("bytearray", code) if type.name == "byte[]" else code


def new_array(cx: Context, node: Node, use: Use) -> Code:
    if not node.dimensions:
        items = [converted(cx, each, node.type.element) for each in node.initializers]
        return array_of(items, node.type)
    sizes = [operand(cx, each, INT) for each in node.dimensions]
    for index, size in enumerate(sizes):
        if bounds_of(size.code, "int")[0] < 0:
            sizes[index] = replace(size, code=cx.helper("array_size", size.code))
    if all(size.effect is Effect.NONE for size in sizes[1:]):
        if not cx.function.is_class_body or len(sizes) == 1:
            if not any(":=" in size.code.text for size in sizes[:-1]):
                return _filled(cx, node.type, [size.code for size in sizes])
    holes = [Code(f"${index}") for index in range(len(sizes))]
    return fill(
        cx,
        _filled(cx, node.type, holes).text,
        [replace(s, is_constant=False, effect=Effect.WRITES) for s in sizes],
    )


def _filled(cx: Context, type: Type, sizes: list[Code]) -> Code:
    if sizes[1:]:
        return Code(
            f"[{_filled(cx, type.element, sizes[1:])} for _ in range({sizes[0]})]"
        )
    if type.name == "byte[]":
        return call("bytearray", sizes[0])
    if sizes[0].exact == 0:
        return listed([])
    return binary(listed([default_value(type.element)]), "*", sizes[0])
