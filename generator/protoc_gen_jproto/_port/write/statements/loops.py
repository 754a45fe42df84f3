"""Loops. A `for` that only counts becomes one over a `range`."""

from __future__ import annotations

from collections.abc import Callable

from protoc_gen_jproto._port.decide.counters import step_of
from protoc_gen_jproto._port.decide.flow import completes, enclosing, jumps_to
from protoc_gen_jproto._port.model import FUNCTIONS, INTEGERS, Node, assigned
from protoc_gen_jproto._port.write.code import (
    Code,
    Lines,
    attribute,
    binary,
    call,
    indented,
    literal,
    negation,
)
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.numbers import RANGES, bounds_of, convert
from protoc_gen_jproto._port.write.expressions.values import condition, converted
from protoc_gen_jproto._port.write.scopes import Frame
from protoc_gen_jproto._port.write.statements.jumps import looped
from protoc_gen_jproto._port.write.todos import Unported

# What to add to the bound for `range`, by the test and whether the counter rises.
_ENDS = {
    ("LESS_THAN", True): 0,
    ("LESS_THAN_EQUAL", True): 1,
    ("GREATER_THAN", False): 0,
    ("GREATER_THAN_EQUAL", False): -1,
}


def while_loop(cx: Context, node: Node) -> Lines:
    head = f"while {condition(cx, node.condition)}:"
    return looped(cx, Frame(node), head, lambda: cx.body(node.statement))


def do_loop(cx: Context, node: Node) -> Lines:
    def test() -> Lines:
        if node.condition.bare.literal is True:
            return []
        with cx.evaluating(node) as before:
            code = negation(condition(cx, node.condition))
        return [*before, f"if {code}:", *indented(["break"])]

    return _with_ending(cx, node, "while True:", test)


def for_loop(cx: Context, node: Node) -> Lines:
    if head := _range(cx, node):
        return looped(cx, Frame(node), head, lambda: cx.body(node.statement))
    cx.before += [line for each in node.setup for line in cx.statement(each)]
    head = f"while {condition(cx, node.condition) if node.condition else True}:"
    return _with_ending(
        cx,
        node,
        head,
        lambda: [line for each in node.update for line in cx.statement(each)],
    )


def _with_ending(
    cx: Context, node: Node, head: str, ending: Callable[[], Lines]
) -> Lines:
    """`ending` runs after each pass, also one that `continue` ends."""
    continues = jumps_to(node, "CONTINUE")
    is_guarded = any(
        node.contains(guard)
        for each in continues
        for guard in enclosing(each, "TRY", "SYNCHRONIZED")
    )

    def body() -> Lines:
        if is_guarded:  # The ending must not run inside the `try`.
            frame = Frame(Node("BLOCK"), ends_pass_of=node)
            once = looped(
                cx, frame, "while True:", lambda: [*cx.body(node.statement), "break"]
            )
            return once + ending()
        return cx.body(node.statement) + (
            ending() if completes([node.statement]) else []
        )

    return looped(cx, Frame(node, before_continue=ending), head, body)


def _range(cx: Context, node: Node) -> str | None:
    if len(node.setup) != 1 or len(node.update) != 1:
        return None
    declaration, change, test = (
        node.setup[0],
        node.update[0].expression,
        node.condition.bare,
    )
    counter, step, limit = declaration.symbol, step_of(change), test.rightOperand
    kind = counter.type.label
    if not (
        declaration.initializer
        and kind in ("int", "long")
        and step
        and (test.kind, step > 0) in _ENDS
        and assigned(change).symbol is counter
        and test.leftOperand.bare.kind == "IDENTIFIER"
        and test.leftOperand.bare.symbol is counter
        and limit.type.unboxed in INTEGERS
        and cx.plan.usage.changes[counter] == [change]
        and cx.plan.effects.keeps_value(limit, node)
    ):
        return None
    kept = len(cx.before)
    try:
        start = converted(cx, declaration.initializer, counter.type)
        bound = converted(
            cx, limit, limit.type if limit.type.is_primitive else counter.type
        )
    except Unported:
        del cx.before[kept:]
        return None
    extra = _ENDS[test.kind, step > 0]
    least, greatest = RANGES[kind]
    low, high = bounds_of(bound, limit.type.unboxed)
    if (
        bound.exact is not None
        and not least <= low + extra + step - (1 if step > 0 else -1) <= greatest
    ):
        return None  # The counter would overflow.
    if step > 0:
        cx.bounds[counter] = bounds_of(start, kind)[0], min(high + extra - 1, greatest)
    else:
        cx.bounds[counter] = max(low + extra + 1, least), bounds_of(start, kind)[1]
    if cx.bounds[counter][0] >= cx.bounds[counter][1]:  # It is no constant.
        cx.bounds[counter] = cx.bounds[counter][0], cx.bounds[counter][0] + 1
    given = [start, _plus(bound, extra), *([literal(step)] if step != 1 else [])]
    given = given[1:] if step == 1 and start.text == "0" else given
    return f"for {cx.declare(counter)} in {call('range', *given)}:"


def _plus(code: Code, extra: int) -> Code:
    if not extra:
        return code
    if code.exact is not None and code.text.lstrip("-").isdigit():
        return literal(code.exact + extra)
    return binary(code, "+" if extra > 0 else "-", literal(1))


def for_each(cx: Context, node: Node) -> Lines:
    variable, items = node.variable.symbol, node.expression.bare
    if uses := _uses_of_entry(cx, node):
        return _for_items(cx, node, uses)
    code = cx.guarded(items, lambda: cx.value(items, Use.ITERATED))
    if items.type.name == "byte[]":
        code = call("map", cx.imports.helper("int8"), code)
    name = cx.declare(variable)
    held = items.type.erased.arguments[:1]
    first: Lines = []
    if held and held[0].unboxed and variable.type.is_primitive:
        value = convert(cx, Code(name), held[0].unboxed, variable.type.label)
        first = [f"{name} = {value}"] if value.text != name else []
    head = f"for {name} in {code}:"
    return looped(cx, Frame(node), head, lambda: first + cx.body(node.statement))


def _uses_of_entry(cx: Context, loop: Node) -> list[Node]:
    """The calls of `getKey` and `getValue`, if the loop needs no more of its entries."""
    items = loop.expression.bare
    if items.symbol.name != "entrySet" or not items.receiver.type.is_a("java.util.Map"):
        return []
    if any(each.kind in FUNCTIONS for each in loop.statement.walk()):
        return []
    mentions = cx.plan.usage.mentions[loop.variable.symbol]
    is_simple = all(
        each.parent.symbol.name in ("getKey", "getValue")
        and each.parent.parent.methodSelect is each.parent
        for each in mentions
    )
    return [each.parent.parent for each in mentions] if is_simple else []


def _for_items(cx: Context, node: Node, uses: list[Node]) -> Lines:
    items = node.expression.bare
    mapping = cx.guarded(items, lambda: cx.value(items.receiver, Use.DEREFERENCED))
    kind = node.variable.symbol.type, len(cx.function.frames)
    names = {
        "getKey": cx.temporary("key", kind),
        "getValue": cx.temporary("value", kind),
    }
    cx.replaced |= {each: Code(names[each.symbol.name]) for each in uses}
    head = f"for {', '.join(names.values())} in {attribute(mapping, 'items')}():"
    lines = looped(cx, Frame(node), head, lambda: cx.body(node.statement))
    for each in uses:
        del cx.replaced[each]
    return lines
