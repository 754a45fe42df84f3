"""Method references, written as the lambdas that they stand for, and then shortened."""

from __future__ import annotations

import re
from collections.abc import Sequence

from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import NAMES, Node, Symbol, Type
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Code, Level
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.lambdas import (
    callable_of,
    implementing,
    runs_at_once,
)
from protoc_gen_jproto._port.write.expressions.values import present
from protoc_gen_jproto._port.write.scopes import Function

_DOTTED = r"[\w.]+"


def method_reference(cx: Context, node: Node, use: Use) -> Code:
    qualifier = node.qualifierExpression
    function = Function(cx.function, node.gives, runs_at_once=runs_at_once(cx, node))
    names = ["value"] if len(node.takes) == 1 else list("abcdefgh")
    symbols = [
        Symbol(kind="PARAMETER", name=names[index % len(names)], type=type)
        for index, type in enumerate(node.takes)
    ]
    given = [_name(each) for each in symbols]
    is_type = qualifier.kind.endswith("_TYPE") or qualifier.symbol.is_class
    is_unbound = is_type and node.symbol.kind == "METHOD" and not node.symbol.is_static
    receiver = given.pop(0) if is_unbound else qualifier
    if not is_type and not (
        qualifier.kind in NAMES and not cx.effect(qualifier) and _is_kept(cx, qualifier)
    ):
        # Java evaluates it once, and now.
        value = present(cx, qualifier)
        held = Symbol(kind="PARAMETER", name="target", type=qualifier.type)
        with cx.inside(function):
            function.bound[cx.declare(held)] = value.at(Level.ATOM)
        receiver = _name(held)
    code = callable_of(cx, node, function, symbols, _call(node, receiver, given))
    taken = [cx.locals.of[each].placeholder for each in symbols]
    shorter = (
        _unbound(cx, node, code, taken)
        if is_unbound
        else _callee(code, taken, function)
    )
    return implementing(cx, node, shorter or code)


def _is_kept(cx: Context, name: Node) -> bool:
    return name.symbol.name in ("this", "super") or cx.plan.usage.is_fixed(name.symbol)


def _name(symbol: Symbol) -> Node:
    return Node("IDENTIFIER", symbol=symbol, type=symbol.type)


def _call(node: Node, receiver: Node, given: Sequence[Node]) -> Node:
    method, qualifier = node.symbol, node.qualifierExpression
    parts: dict[str, object] = {"parent": node, "children": [receiver, *given]}
    if qualifier.type.is_array and method.kind == "CONSTRUCTOR":
        return Node("NEW_ARRAY", type=qualifier.type, dimensions=given, **parts)
    is_whole = (
        len(given) == len(method.parameters) and given[-1:] and given[-1].type.is_array
    )
    parts |= {
        "symbol": method,
        "arguments": given,
        "spreads": method.varargs and not is_whole,
    }
    if method.kind == "CONSTRUCTOR":
        made = Type("CLASS", "", method.home, node.gives.arguments)
        return Node("NEW_CLASS", type=made, **parts)
    select = Node("MEMBER_SELECT", symbol=method, expression=receiver)
    is_open = method.type.kind == "VARIABLE" and node.gives.label != "void"
    type = node.gives if is_open and not node.gives.is_primitive else method.type
    return Node("METHOD_INVOCATION", type=type, methodSelect=select, **parts)


def _callee(code: Code, taken: Sequence[str], function: Function) -> Code | None:
    """`f` for `lambda x: f(x)`."""
    found = re.search(rf": ({_DOTTED})\({', '.join(taken)}\)$", code.text)
    if (
        not found
        or found.start() != code.text.find(": ")
        or any(t in found[1] for t in taken)
    ):
        return None
    root, dot, rest = found[1].partition(".")
    return Code(f"{function.bound.get(root, root)}{dot}{rest}")


def _unbound(cx: Context, node: Node, code: Code, taken: Sequence[str]) -> Code | None:
    """`Foo.f` for `lambda x: x.f()`, unless a subclass may have another `f`."""
    body = code.text.partition(": ")[2]
    if found := re.fullmatch(rf"({_DOTTED})\({', '.join(taken)}\)", body):
        return None if taken[0] in found[1] else Code(found[1])
    found = re.fullmatch(rf"{taken[0]}\.(\w+)\({', '.join(taken[1:])}\)", body)
    cls = node.qualifierExpression.type.cls
    if not found or cls is None or "final" not in cls.modifiers:
        return None
    if cx.plan.origins.of(node.symbol) not in (Origin.BINDING, Origin.PORTED):
        return None
    return Code(f"{class_name(cx, cls)}.{found[1]}")
