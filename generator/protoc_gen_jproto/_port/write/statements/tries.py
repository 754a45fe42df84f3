"""`try`, with its resources, and `synchronized`."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.decide.origins import Origin
from protoc_gen_jproto._port.model import CALLS, Node, Type
from protoc_gen_jproto._port.write.code import Code, Lines, indented
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.expressions.references import class_object

# A `catch` of one of these also gets errors that Python raises by itself.
_OF_LANGUAGE = frozenset(f"java.lang.{name}" for name in """
    ArithmeticException ArrayIndexOutOfBoundsException AssertionError Error Exception
    IndexOutOfBoundsException NullPointerException OutOfMemoryError RuntimeException
    StackOverflowError StringIndexOutOfBoundsException Throwable
    """.split())
_OF_FILES = frozenset({"java.io.IOException", "java.nio.file.NoSuchFileException"})


def _caught(catch: Node) -> Sequence[Type]:
    type = catch.parameter.typeTree.type
    return type.arguments if type.kind == "UNION" else [type]


def _needs_conversion(cx: Context, node: Node) -> bool:
    names = {type.name for catch in node.catches for type in _caught(catch)}
    if names & _OF_LANGUAGE:
        return True
    calls = (
        e
        for part in (*node.resources, node.block)
        for e in part.walk()
        if e.kind in CALLS
    )
    return bool(names & _OF_FILES) and any(
        cx.plan.origins.of(call.symbol) is Origin.PORTED
        or any(t.name.startswith(("java.io.", "java.nio.file.")) for t in _types(call))
        for call in calls
    )


def _types(call: Node) -> list[Type]:
    return [call.type, call.receiver.type, *(each.type for each in call.arguments)]


def try_statement(cx: Context, node: Node) -> Lines:
    managers = (
        [cx.helper("java_exceptions").text] if _needs_conversion(cx, node) else []
    )
    managers += (_resource(cx, each) for each in node.resources)
    lines = cx.body(node.block)
    if managers:
        lines = [f"with {', '.join(managers)}:", *indented(lines)]
    if node.catches or node.finallyBlock:
        lines = ["try:", *indented(lines)]
    previous = node.block
    for catch in node.catches:
        lines += _catch(cx, catch, previous)
        previous = catch
    if node.finallyBlock:
        lines += ["finally:", *indented(cx.body(node.finallyBlock, previous))]
    return lines


def _resource(cx: Context, node: Node) -> str:
    is_declared = node.kind == "VARIABLE"
    value = cx.guarded(
        node, lambda: cx.value(node.initializer if is_declared else node)
    )
    name = f" as {cx.declare(node.symbol)}" if is_declared else ""
    return f"{cx.helper('resource', value)}{name}"


def _catch(cx: Context, node: Node, previous: Node) -> Lines:
    def classes() -> Code:
        names = [class_object(cx, type).text for type in _caught(node)]
        return Code(f"({', '.join(names)})" if names[1:] else names[0])

    with cx.evaluating(node) as before:
        code = cx.guarded(node.parameter, classes)
    variable = node.parameter.symbol
    name = f" as {cx.declare(variable)}" if cx.plan.usage.mentions[variable] else ""
    return [*before, f"except {code}{name}:", *indented(cx.body(node.block, previous))]


def synchronized(cx: Context, node: Node) -> Lines:
    owner = cx.guarded(node.expression.bare, lambda: cx.value(node.expression))
    return [f"with {cx.helper('monitor', owner)}:", *indented(cx.body(node.block))]
