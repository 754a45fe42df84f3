"""Methods."""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._port.model import Node
from protoc_gen_jproto._port.write.annotations import declared
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Lines, indented
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.declarations import tests
from protoc_gen_jproto._port.write.functions import definition, method_scope, parameters
from protoc_gen_jproto._port.write.todos import Unported


def method(cx: Context, node: Node, docstring: Sequence[str]) -> Lines:
    symbol = node.symbol
    decorators = ["@staticmethod"] * symbol.is_static
    with cx.inside(
        method_scope(cx, symbol.type, is_static=symbol.is_static)
    ) as function:
        taken, body = parameters(cx, symbol.parameters, symbol)
        decorators += tests.decorators(cx, symbol)
        if node.body:
            body = tests.test_body(cx, node, body + cx.body(node.body))
        elif "native" in symbol.modifiers:
            problem = Unported("a native method has no Java to port")
            body = [
                *cx.todos.comment(problem, node),
                f"return {cx.todos.raising(problem)}",
            ]
        else:
            decorators.append(f"@{cx.imports.name('abc', 'abstractmethod')}")
            body = [] if docstring else ["..."]
        if "synchronized" in symbol.modifiers and symbol.is_static:
            body = [
                f"with {cx.helper('monitor', class_name(cx, cx.cls))}:",
                *indented(body),
            ]
        elif "synchronized" in symbol.modifiers:
            decorators.append(f"@{cx.imports.helper('synchronized')}")
    name = cx.plan.names.of(symbol)
    lines = definition(cx, function, name, taken, declared(cx, symbol), body, docstring)
    aliases = [f"{alias} = {name}" for alias in cx.plan.names.aliases(symbol)]
    return [*decorators, *lines, *aliases]
