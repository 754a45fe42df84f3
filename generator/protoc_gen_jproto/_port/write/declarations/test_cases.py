"""The cases of JUnit's parameterized tests and classes, as pytest takes them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from protoc_gen_jproto._port.decide import junit
from protoc_gen_jproto._port.model import FLOATS, INTEGERS, STRING, Symbol, Type
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Lines, indented, literal
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.todos import Unported

# A quoted or a plain column, and the comma after it.
_COLUMN = re.compile(r"\s*(?:'((?:[^']|'')*)'|([^,']*?))\s*(?:,|\Z)")
_OTHER = "these cases of a @ParameterizedTest have no counterpart in pytest"


def parametrize(cx: Context, test: Symbol) -> str:
    """Its decorator. The parameters must have been declared."""
    sources = junit.sources(test)
    if len(sources) != 1 or not test.parameters:
        raise Unported(_OTHER, "@ParameterizedTest")
    ((source, values),) = sources.items()
    names = ", ".join(cx.variable(each).text for each in test.parameters)
    try:
        cases = _cases(cx, test, source, values)
    except ValueError:
        raise Unported(_OTHER, f"@{source}") from None
    return f'@{cx.imports.name("pytest")}.mark.parametrize("{names}", {cases})'


def generating_cases(cx: Context, method: Symbol) -> Lines:
    """pytest's hook, which gives the fixture of each test a `case`."""
    made = f"self.{cx.plan.names.of(method)}()"
    metafunc = f"metafunc: {cx.imports.name('pytest')}.Metafunc"
    return [
        f"def pytest_generate_tests(self, {metafunc}) -> None:",
        *indented([f'metafunc.parametrize("case", list({made}))']),
    ]


def taking_a_case(cx: Context, cls: Symbol, cases: Symbol) -> tuple[list[str], Lines]:
    """The constructor's arguments, and the assignments that follow its call."""
    targets = junit.injected(cls)
    # The one value of a case need not be in an array.
    is_bare = len(targets) == 1 and not any(
        each.is_array for each in cases.type.arguments
    )
    values = ["case"] if is_bare else [f"case[{i}]" for i in range(len(targets))]
    values = [
        f"float({value})" if target.type.label == "double" else value
        for value, target in zip(values, targets, strict=True)
    ]
    if not (targets and targets[0].is_field):
        return values, []
    names = map(cx.plan.names.of, targets)
    return [], [f"self.{n} = {value}" for n, value in zip(names, values, strict=True)]


def _cases(cx: Context, test: Symbol, source: str, values: Mapping[str, Any]) -> str:
    types = [each.type for each in test.parameters]
    given = values.get("value")
    if values.keys() - {"value"} and source != "ValueSource":
        raise ValueError
    if source == "MethodSource":
        (name,) = given or [test.name]
        family = (member for cls in test.home.lineage for member in cls.members)
        (factory,) = (m for m in family if m.is_static and m.signature == f"{name}()")
        made = f"{class_name(cx, factory.home)}.{cx.plan.names.of(factory)}()"
    elif source == "EnumSource" and (enum := (given or types[0]).cls):
        made = f"{class_name(cx, enum)}.values()"
    else:
        (listed,) = values.values()
        rows = map(_columns, listed) if source == "CsvSource" else zip(listed)
        texts = (
            [_value(*pair) for pair in zip(row, types, strict=True)] for row in rows
        )
        cases = (f"({', '.join(row)})" if row[1:] else row[0] for row in texts)
        return f"[{', '.join(cases)}]"
    # The class does not exist yet where its decorators run.
    return f"{cx.imports.name('jproto', 'Arguments')}(lambda: {made}, {len(types)})"


def _columns(line: str) -> Iterator[str | None]:
    position = 0
    while match := _COLUMN.match(line, position):
        yield (match[2] or None) if match[1] is None else match[1].replace("''", "'")
        if not match[0].endswith(","):
            return
        position = match.end()
    raise ValueError


def _value(value: Any, type: Type) -> str:
    """JUnit converts a text, and widens a number, to the parameter's type."""
    if type.unboxed == "float":
        raise ValueError
    if value is None or type.name == STRING or type.unboxed == "char":
        return literal(value).text
    if type.unboxed in INTEGERS:
        return literal(int(value)).text
    if type.unboxed in FLOATS:
        return literal(float(value)).text
    if type.unboxed == "boolean":
        return literal(str(value).lower() == "true").text
    raise ValueError
