"""The methods that javac supplies for a record. `jproto.lang.Record` has the others."""

from __future__ import annotations

from protoc_gen_jproto._port.model import Symbol
from protoc_gen_jproto._port.write.annotations import declared
from protoc_gen_jproto._port.write.code import Code, Lines, indented
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.expressions.texts import Field, Part, joined
from protoc_gen_jproto._port.write.expressions.values import as_text


def implied_methods(cx: Context, cls: Symbol) -> Lines:
    methods = [each for each in cls.members_of_kind("METHOD") if not each.parameters]
    implied = {each.name: each for each in methods if not each.declaration}
    lines: Lines = []
    parts: list[Part] = []
    for each in cls.instance_fields:
        value = Code(f"self.{cx.plan.names.of(each)}")
        if accessor := implied.get(each.name):
            lines.append(
                f"def {cx.plan.names.of(accessor)}(self) -> {declared(cx, each)}:"
            )
            lines += indented([f"return {value}"])
        text = as_text(
            cx, value, each.type, cx.plan.nulls.holds_null(each), loosely=True
        )
        parts += [*[", ", None] * bool(parts), f"{each.name}=", Field(text)]
    if not any(each.name == "toString" and each.declaration for each in methods):
        text = joined(cx, [f"{cls.name}[", *parts, "]"])
        lines += ["def toString(self) -> str:", *indented([f"return {text}"])]
    return lines
