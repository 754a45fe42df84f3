"""The arguments of a call, converted to the types of its parameters."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import entry
from protoc_gen_jproto._port.decide.nulls import is_null
from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.decide.usage import outcomes
from protoc_gen_jproto._port.model import STRING, Node, Type
from protoc_gen_jproto._port.write.code import Code, call, starred
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.arrays import array_of
from protoc_gen_jproto._port.write.expressions.values import converted
from protoc_gen_jproto._port.write.templates import Operand, fill
from protoc_gen_jproto._port.write.todos import Unported


def parameter_types(node: Node) -> list[Type]:
    """One for each argument."""
    types = [each.type for each in node.symbol.parameters]
    if node.spreads:
        types[-1:] = [types[-1].element] * (len(node.arguments) - len(types) + 1)
    return types[len(types) - len(node.arguments) :]


def passes_array(node: Node) -> bool:
    """Whether the last argument stands for all the varargs."""
    if not node.symbol.varargs or node.spreads:
        return False
    if all(map(is_null, outcomes(node.arguments[-1]))):
        raise Unported("null is passed in place of all the varargs")
    return True


def arguments(cx: Context, node: Node) -> list[Code]:
    """For a method that is ported, or keeps Java's API."""
    origins, method = cx.plan.origins, node.symbol
    is_setter = origins.of(method) is Origin.BINDING and method.name.startswith(
        ("set", "add", "put")
    )
    codes = []
    for each, type in zip(node.arguments, parameter_types(node), strict=True):
        code = converted(cx, each, type, Use.DEREFERENCED if is_setter else Use.VALUE)
        if origins.keeps_api(method):
            if passed := entry(type.cls).passed:
                code = fill(cx, passed, [Operand(code, cx.effect(each))])
            elif type.name == "java.lang.CharSequence" and each.type.name != STRING:
                code = call("str", code)
        codes.append(code)
    if cx.plan.mutation.keeps_array(method):
        if node.spreads:
            last, type = len(method.parameters) - 1, method.parameters[-1].type
            codes[last:] = [array_of(codes[last:], type)]
    elif passes_array(node):
        if method.parameters[-1] in cx.plan.mutation.changed:
            raise Unported("the method changes the array that is passed as its varargs")
        is_bytes = node.arguments[-1].type.name == "byte[]"
        signed = call("map", cx.imports.helper("int8"), codes[-1]) if is_bytes else None
        codes[-1] = starred(signed or codes[-1])
    return codes
