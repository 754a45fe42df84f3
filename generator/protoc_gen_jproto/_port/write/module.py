"""Writes the module of one Java file."""

from __future__ import annotations

import re

from protoc_gen_jproto._port.decide.plan import Plan
from protoc_gen_jproto._port.model import Unit
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Lines, indented, literal
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.declarations.classes import class_definition
from protoc_gen_jproto._port.write.todos import Todo
from protoc_gen_jproto._port.write.writers import WRITERS

_JAVAS_DEPTH = 10_000


def module(plan: Plan, unit: Unit) -> tuple[str, tuple[Todo, ...]]:
    """Its text, not yet formatted, and what is left to a person."""
    cx = Context(plan, unit, WRITERS)
    source, first = cx.source, unit.classes[0]
    ends = [0, *(each.end for each in unit.classes)]
    after = dict(zip(unit.classes, ends, strict=False))
    header: Lines = []
    body: Lines = []
    for cls in cx.nesting.order:
        node = cls.declaration
        assert node
        start = after[node] if node in after else cx.lifted_after[node]
        docstring = source.javadoc(start, node)
        if node is first:
            header = source.comments(0, unit.text.rfind(";\n", 0, node.start))
        body += source.comments(start, node.start)
        body += class_definition(cx, node, cx.nesting.names[cls], docstring)
    body += source.comments(0, len(unit.text))
    body += _entry_point(cx)
    variables = cx.imports.type_variables(cx.used)
    used = cx.used.union(*(re.findall(r"\w+", line) for line in variables))
    lines = [*header, "", *cx.imports.block(used), *variables, *body, ""]
    return "\n".join(lines), cx.todos.all()


def _entry_point(cx: Context) -> Lines:
    mains = [
        method
        for declaration in cx.unit.classes
        for method in declaration.symbol.members
        if method.is_static and method.signature == "main(String[])"
    ]
    if not mains:
        return []
    main = min(mains, key=lambda each: each.home.name != cx.unit.path.stem)
    cx.begin_member(main.home)
    system = cx.imports.name("sys")
    is_spread = main.varargs and not cx.plan.mutation.keeps_array(main)
    given = f"{'*' * is_spread}{system}.argv[1:]"
    lines = [f"{class_name(cx, main.home)}.{cx.plan.names.of(main)}({given})"]
    if cx.plan.recurses():
        depth = f"{system}.setrecursionlimit({_JAVAS_DEPTH:_})"
        lines.insert(0, f"{depth}  # About as deep as Java's stack goes.")
    if cx.unit in cx.plan.imports.imported:
        name = literal(cx.plan.origins.module(main.home))
        lines[:0] = [
            "# Modules that import this one must get the same classes.",
            f"{system}.modules[{name}] = {system}.modules[__name__]",
        ]
    return cx.finish_member(['if __name__ == "__main__":', *indented(lines)])
