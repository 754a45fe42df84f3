"""Casts and `instanceof`."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import entry, is_used_by_name
from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import BOXES, OBJECT, Node, Symbol, Type
from protoc_gen_jproto._port.write.annotations import annotation
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, call, comparison, literal
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.values import converted
from protoc_gen_jproto._port.write.templates import fill_type
from protoc_gen_jproto._port.write.todos import Unported, missing

# Each group is one class in Python.
_ALIKE = ({"byte", "short", "int", "long"}, {"float", "double"})


def _checkable(cx: Context, type: Type) -> str | None:
    """What `isinstance` takes for it, if there is such a thing."""
    if type.name == "byte[]":
        return "(bytes, bytearray)"
    if type.unboxed:
        return annotation(cx, type.erased)
    cls = type.cls
    if cls is None:
        return None
    if cx.plan.origins.of(cls) is Origin.LIBRARY:
        template = entry(cls).instance or entry(cls).python
        if not template:
            return None
        names = [fill_type(cx, template), *_implementers(cx, cls)]
        return f"({', '.join(names)})" if names[1:] else names[0]
    offered = cx.plan.origins.in_runtime(cls)
    return None if offered and not offered.is_checkable else class_name(cx, cls)


def _implementers(cx: Context, cls: Symbol) -> list[str]:
    """The ported classes of a library's interface that have no base in its place."""
    row = entry(cls)
    if row.extendable or row.members or not is_used_by_name(cls):
        return []
    heirs = cx.plan.names.heirs[cls]
    first = (each for each in heirs if not set(each.lineage[1:]) & set(heirs))
    return [class_name(cx, each) for each in first if not each.is_in_function]


def cast(cx: Context, node: Node, use: Use) -> Code:
    source, target = node.expression.type, node.type
    if target.is_primitive and not source.unboxed:
        checked = cx.helper("cast", annotation(cx, target), cx.value(node.expression))
        return cx.helper("not_null", checked)
    code = converted(
        cx, node.expression, target, use if use is Use.DEREFERENCED else Use.VALUE
    )
    is_upcast = source.is_a(target.name) or target.name in (OBJECT, source.name)
    if is_upcast or source.kind == "PRIMITIVE" or target.is_primitive:
        return code
    if _is_tested(node):
        return code
    if checkable := _checkable(cx, target):
        return cx.helper("cast", checkable, code)
    return code


def _is_tested(cast: Node) -> bool:
    """Whether it is a variable in the branch of an `instanceof` for the same class."""
    name, child = cast.expression.bare, cast
    if name.kind != "IDENTIFIER" or not name.symbol.is_local:
        return False
    for parent in cast.ancestors():
        test = parent.condition.bare
        if child in (parent.thenStatement, parent.trueExpression):
            is_same = (
                test.kind == "INSTANCE_OF" and test.expression.symbol is name.symbol
            )
            if is_same and test.typeTree.type.name == cast.type.name:
                return not any(
                    each.variable.symbol is name.symbol for each in child.walk()
                )
        child = parent
    return False


def instance_of(cx: Context, node: Node, use: Use) -> Code:
    if node.pattern and node.pattern.kind != "BINDING_PATTERN":
        raise Unported("this pattern is not supported")
    variable = node.pattern.variable
    type = variable.symbol.type if variable else node.typeTree.type
    _refuse_ambiguous(cx, type)
    code = cx.value(node.expression)
    argument = code.text
    if variable:
        argument = f"{cx.declare(variable.symbol)} := {code}"
        code = Code(f"({argument})")
    if type.name == OBJECT:
        return comparison(code, "is not", literal(None))
    if type.unboxed in _ALIKE[0]:  # `isinstance` would also take a bool.
        return comparison(call("type", argument), "is", Code("int"))
    if type.name == "java.lang.Number":
        return comparison(
            call("type", argument), "in", Code(_checkable(cx, type) or "")
        )
    if checkable := _checkable(cx, type):
        return call("isinstance", argument, checkable)
    if type.cls is None:
        raise Unported("an array cannot be told from a list")
    if cx.plan.origins.in_runtime(type.cls):
        ancestry = Code(f"type({argument}).__mro__")
        return comparison(Code(class_name(cx, type.cls)), "in", ancestry)
    raise missing(cx.plan.origins, type.cls)


def _refuse_ambiguous(cx: Context, type: Type) -> None:
    if type.unboxed == "char":
        raise Unported("a Character cannot be told from a String")
    for group in _ALIKE:
        if type.unboxed in group:
            for other in sorted(cx.plan.boxes(cx.unit) - {type.name}):
                if BOXES[other] in group:
                    pair = f"{type.simple_name} and {other.rpartition('.')[2]}"
                    raise Unported(f"{pair} are one class in Python")
