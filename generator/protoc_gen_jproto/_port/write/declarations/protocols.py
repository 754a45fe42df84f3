"""Gives a class the special methods through which Python reaches Java's."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import entry
from protoc_gen_jproto._port.model import Symbol
from protoc_gen_jproto._port.write.code import Lines, indented
from protoc_gen_jproto._port.write.context import Context


def special_methods(cx: Context, cls: Symbol) -> Lines:
    own = {
        each.signature
        for each in cls.members_of_kind("METHOD")
        if each.declaration and each.declaration.body
    }
    lines = []
    if "toString()" in own or cls.kind == "RECORD":
        # That of an exception is its message.
        lines += [] if cls.is_a("java.lang.Throwable") else ["__str__ = toString"]
    if "equals(Object)" in own:
        lines.append("__eq__ = equals")
    if "hashCode()" in own:
        lines.append("__hash__ = hashCode")
    elif "equals(Object)" in own:  # Python would make it unhashable.
        lines += [
            "def __hash__(self) -> int:",
            *indented(["return super().__hash__()"]),
        ]
    anything = cx.imports.name("typing", "Any")
    for parent in (each.cls for each in cls.parents if each.cls):
        if cx.plan.origins.is_ported(parent):
            continue
        if name := entry(parent).call:
            lines.append(f"def __call__(self, *arguments: {anything}) -> {anything}:")
            lines += indented([f"return self.{name}(*arguments)"])
        elif parent.qualified == "java.lang.Iterable":
            iterator = cx.imports.name("collections.abc", "Iterator")
            lines.append(f"def __iter__(self) -> {iterator}[{anything}]:")
            lines += indented(["return self.iterator()"])
    return lines
