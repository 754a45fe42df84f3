"""Constructors. The first is `__init__`, and the others have names."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.decide.lookup import find
from protoc_gen_jproto._port.decide.names import INIT
from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import Node, Symbol
from protoc_gen_jproto._port.rows import SAME
from protoc_gen_jproto._port.write.annotations import annotation
from protoc_gen_jproto._port.write.code import Lines
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.declarations.fields import (
    VOID,
    initialization,
    instance_initializers,
    static_initializers,
)
from protoc_gen_jproto._port.write.expressions.creation import ROOTS
from protoc_gen_jproto._port.write.expressions.references import instance, outer_field
from protoc_gen_jproto._port.write.functions import definition, method_scope, parameters

# Python keeps such a name apart for each class.
_FIELD_INITIALIZER = "__initializeFields"


def _first_call(node: Node) -> Node:
    """`this(...)` or `super(...)`, which javac supplies if it is not written."""
    return next(
        each.expression
        for each in node.body.statements
        if each.expression.kind == "METHOD_INVOCATION"
        if each.expression.symbol.kind == "CONSTRUCTOR"
    )


def shares_initializers(cx: Context, cls: Symbol) -> bool:
    """Whether several constructors would each have to run them."""
    members = cls.declaration.members if cls.declaration else ()
    constructors = [each for each in members if each.symbol.kind == "CONSTRUCTOR"]
    count = sum(_first_call(each).symbol.home is not cls for each in constructors)
    return count > 1 and bool(instance_initializers(cx, cls))


def shared_initializer(cx: Context) -> Lines:
    with cx.inside(method_scope(cx, VOID, is_static=False)) as function:
        body = initialization(cx, instance_initializers(cx, cx.cls))
    return definition(cx, function, _FIELD_INITIALIZER, [], "None", body)


def is_inherited(cx: Context, node: Node) -> bool:
    """Whether it is implicit, and the base's `__init__` does all that it would."""
    cls, names, origins = cx.cls, cx.plan.names, cx.plan.origins
    called = _first_call(node).symbol
    if node.is_written or cls.is_inner or cls.kind == "RECORD" or called.home.is_inner:
        return False
    statics = static_initializers(cx, cls)
    has_effects = any("final" not in each.symbol.modifiers for each in statics)
    if has_effects or instance_initializers(cx, cls):
        return False
    if origins.of(called) is Origin.LIBRARY and called.parameters:
        found = find(origins, called, None)
        if called.home.qualified not in ROOTS and not (found and found.member is SAME):
            return False
    is_alike = called.varargs == node.symbol.varargs
    return is_alike and names.of(node.symbol) == names.of(called) == INIT


def constructor(cx: Context, node: Node, docstring: Sequence[str]) -> Lines:
    cls, symbol, first = cx.cls, node.symbol, _first_call(node)
    statements = list(node.body.statements)
    split = statements.index(first.parent) + 1
    middle = first.parent.end if first.is_written else node.body.start
    with cx.inside(method_scope(cx, VOID, is_static=False)) as function:
        this = instance(cx, cls)
        taken, body = parameters(cx, symbol.parameters, symbol)
        if cls.is_inner:
            outer = cx.temporary("outer")
            taken.insert(0, f"{outer}: {annotation(cx, cls.home.type)}")
            body.append(f"{this}.{outer_field(cls)} = {outer}")
        if first.is_written or not _is_idle(cx, first):
            body += cx.statements(statements[:split], node.body.start, middle)
        if first.symbol.home is not cls:
            if shares_initializers(cx, cls):
                body.append(f"{this}.{_FIELD_INITIALIZER}()")
            else:
                body += initialization(cx, instance_initializers(cx, cls))
        body += cx.statements(statements[split:], middle, node.body.end)
        if cls.kind == "RECORD" and first.symbol.home is not cls:
            for held, given in zip(cls.instance_fields, symbol.parameters, strict=True):
                if not cx.plan.usage.changes[held]:
                    body.append(
                        f"{this}.{cx.plan.names.of(held)} = {cx.variable(given)}"
                    )
    name = cx.plan.names.of(symbol)
    lines = definition(cx, function, name, taken, "None", body, docstring)
    return lines if name == INIT else [f"@{cx.imports.helper('constructor')}", *lines]


def _is_idle(cx: Context, call: Node) -> bool:
    """Whether the base is missing, of which the class already tells."""
    origins, base = cx.plan.origins, call.symbol.home
    is_absent = origins.of(base) is Origin.RUNTIME and not origins.in_runtime(base)
    return is_absent or origins.of(base) is Origin.FOREIGN
