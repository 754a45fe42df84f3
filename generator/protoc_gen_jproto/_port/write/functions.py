"""Lays out a `def`."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.model import Node, Symbol, Type
from protoc_gen_jproto._port.write.annotations import annotation, declared
from protoc_gen_jproto._port.write.code import Lines, indented
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.scopes import Function


def method_scope(cx: Context, result: Type, *, is_static: bool) -> Function:
    function = Function(cx.function, result, cx.cls)
    if not is_static:
        function.receiver = cx.locals.add("self", function, "self")
    return function


def parameters(
    cx: Context, symbols: Sequence[Symbol], method: Symbol | None = None
) -> tuple[list[str], Lines]:
    """Declares them. The lines prepare them for the body."""
    written = [f"{cx.declare(each)}: {declared(cx, each)}" for each in symbols]
    cx.function.annotated.update((each.name, each.type) for each in symbols)
    if not (method and method.varargs) or cx.plan.mutation.keeps_array(method):
        return written, []
    last = symbols[-1]
    name = cx.declare(last)
    is_bytes = last.type.name == "byte[]"
    if not is_bytes and all(map(_takes_a_tuple, cx.plan.usage.mentions[last])):
        if last not in cx.plan.mutation.changed:
            return [*written[:-1], f"*{name}: {annotation(cx, last.type.element)}"], []
    given = cx.temporary(f"{last.name}_")
    written[-1] = f"*{given}: {annotation(cx, last.type.element)}"
    item = cx.temporary("each")
    array = f"bytearray({item} & 0xFF for {item} in {given})"
    return written, [f"{name} = {array if is_bytes else f'list({given})'}"]


def _takes_a_tuple(mention: Node) -> bool:
    user = mention.user
    if user.kind in ("METHOD_INVOCATION", "NEW_CLASS"):
        is_spread = user.symbol.varargs and user.arguments[-1] is mention
        return is_spread and not user.spreads and user.symbol.name != "asList"
    is_length = user.kind == "MEMBER_SELECT" and user.symbol.name == "length"
    return is_length or user.kind in ("ENHANCED_FOR_LOOP", "ARRAY_ACCESS")


def definition(
    cx: Context,
    function: Function,
    name: str,
    taken: Sequence[str],
    result: str,
    body: Lines,
    docstring: Sequence[str] = (),
) -> Lines:
    """For a `function` whose body is complete."""
    taken = [*([function.receiver.placeholder] if function.receiver else []), *taken]
    if function.bound and not any(each.startswith("*") for each in taken):
        taken.append("*")
    for variable, value in function.bound.items():
        type = cx.locals.behind(variable).kind
        hint = (
            annotation(cx, type)
            if isinstance(type, Type)
            else cx.imports.name("typing", "Any")
        )
        taken.append(f"{variable}: {hint} = {value}")
    first = [*docstring]
    if function.nonlocals:
        first.append(f"nonlocal {', '.join(sorted(function.nonlocals))}")
    if function.parent and function.parent.parent is None:
        first += cx.imports.statements(cx.late_imports)
    if function.alias and function.receiver:
        first.append(f"{function.alias.placeholder} = {function.receiver.placeholder}")
    return [f"def {name}({', '.join(taken)}) -> {result}:", *indented([*first, *body])]
