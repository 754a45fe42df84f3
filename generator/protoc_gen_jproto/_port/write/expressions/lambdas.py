"""Lambdas: Python's where the body is an expression, and otherwise a `def`."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.decide.lookup import entry
from protoc_gen_jproto._port.decide.origins import Origin, python_name
from protoc_gen_jproto._port.model import CALLS, NAMES, OBJECT, Node, Symbol, Type
from protoc_gen_jproto._port.write.annotations import annotation
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, Level, Lines
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.values import converted
from protoc_gen_jproto._port.write.functions import definition, parameters
from protoc_gen_jproto._port.write.scopes import Function
from protoc_gen_jproto._port.write.todos import missing

_EAGER = (
    *(
        "java.util.stream.BaseStream",
        "java.util.stream.Collectors",
        "java.util.Optional",
    ),
    *("java.util.Comparator", "java.lang.Iterable", "java.util.Map"),
    *("org.junit.Assert", "org.junit.jupiter.api.Assertions"),
)
_LAZY = (
    *("java.util.stream.BaseStream", "java.util.stream.Collector"),
    "java.util.Comparator",
)


def lambda_expression(cx: Context, node: Node, use: Use) -> Code:
    symbols = [each.symbol for each in node.parameters]
    function = Function(cx.function, node.gives, runs_at_once=runs_at_once(cx, node))
    return implementing(cx, node, callable_of(cx, node, function, symbols, node.body))


def runs_at_once(cx: Context, node: Node) -> bool:
    """Whether the library is done with the function when the statement ends."""
    call = node.user
    if any(each.type.kind == "VARIABLE" for each in call.symbol.parameters):
        if call.symbol.name not in ("computeIfAbsent", "compute", "merge", "reduce"):
            return False  # It may be stored as an item.
    while call.kind == "METHOD_INVOCATION" and not cx.plan.origins.is_ported(
        call.symbol
    ):
        if not any(map(call.symbol.home.is_a, _EAGER)) and not call.type.is_a(_LAZY[1]):
            break
        if not any(map(call.type.is_a, _LAZY)):
            return True
        call = call.user.user if call.user.kind == "MEMBER_SELECT" else call.user
    return False


def callable_of(
    cx: Context, node: Node, function: Function, symbols: Sequence[Symbol], body: Node
) -> Code:
    is_void = function.result.label == "void"
    with cx.inside(function):
        taken, lines = parameters(cx, symbols)
        if body.kind == "BLOCK":
            lines += cx.body(body)
        else:
            with cx.evaluating(body) as before:
                if is_void:
                    code = cx.value(body, Use.DISCARDED)
                else:
                    code = converted(cx, body, function.result)
            if not before and code.level > Level.STATEMENT and not function.nonlocals:
                names = [cx.declare(each) for each in symbols]
                names += ["*"] * bool(function.bound)
                names += (f"{name}={value}" for name, value in function.bound.items())
                head = f"lambda {', '.join(names)}".rstrip()
                return Code(f"{head}: {code}", Level.LAMBDA)
            lines += [*before, code.text if is_void else f"return {code}"]
    return _defined(cx, node, function, taken, lines)


def _defined(
    cx: Context, node: Node, function: Function, taken: Sequence[str], body: Lines
) -> Code:
    holder = node.user.symbol if node.user.kind == "VARIABLE" else None
    if (
        holder
        and holder.is_local
        and cx.plan.usage.is_fixed(holder)
        and _is_callable(holder.type)
    ):
        name = cx.declare(holder)
    else:
        name = cx.temporary(python_name(node.implemented.name))
    result = annotation(cx, function.result)
    cx.before += definition(cx, function, name, taken, result, body)
    return Code(name)


def _is_callable(type: Type) -> bool:
    return bool(entry(type.cls).call)


def implementing(cx: Context, node: Node, function: Code) -> Code:
    """A function as a value of the interface that `node` implements."""
    cls, origins = node.type.cls, cx.plan.origins
    if cls is None or _is_callable(node.type):
        return function
    if origins.of(cls) is Origin.LIBRARY:
        if not (entry(cls).same or entry(cls).members):
            raise missing(origins, cls)
        interface = "object"
    else:
        interface = class_name(cx, cls)
    name = cx.plan.names.of(node.implemented)
    return cx.helper("implement", interface, f"{name}={function}")


def as_function(cx: Context, node: Node) -> Code | None:
    """An anonymous class that is no more than a lambda."""
    cls = node.classBody.symbol
    members = [each for each in node.classBody.members if each.is_written]
    if len(members) != 1 or members[0].symbol.name != entry(cls.parents[-1].cls).call:
        return None
    (method,) = members
    if any(_needs_object(each, cls) for each in method.walk()):
        return None
    function = Function(cx.function, method.symbol.type)
    with cx.inside(function):
        taken, lines = parameters(cx, method.symbol.parameters)
        lines += cx.body(method.body)
    stand_in = Node(node.kind, parent=node.parent, implemented=method.symbol)
    return _defined(cx, stand_in, function, taken, lines)


def _needs_object(node: Node, cls: Symbol) -> bool:
    symbol = node.symbol
    if (
        node.kind in CALLS
        and node.classBody
        or symbol.is_class
        and symbol.is_in_function
    ):
        return True
    if node.kind not in NAMES or node.expression or symbol.is_local or symbol.is_class:
        return False
    return symbol.owner is not None and (
        symbol.owner in cls.lineage or symbol.owner.qualified == OBJECT
    )
