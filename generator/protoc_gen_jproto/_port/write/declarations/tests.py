"""What makes pytest run JUnit's tests."""

from __future__ import annotations

from protoc_gen_jproto._port.decide import junit
from protoc_gen_jproto._port.decide.names import INIT
from protoc_gen_jproto._port.model import Node, Symbol, Type
from protoc_gen_jproto._port.write.code import Lines, indented, literal
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.declarations.test_cases import (
    generating_cases,
    parametrize,
    taking_a_case,
)
from protoc_gen_jproto._port.write.expressions.references import class_object
from protoc_gen_jproto._port.write.todos import Unported


def decorators(cx: Context, symbol: Symbol) -> Lines:
    """Those of a class or a method."""
    lines = []
    if (values := junit.role(symbol, "skip")) is not None:
        reason = f"(reason={literal(values['value'])})" if "value" in values else ""
        lines.append(f"@{cx.imports.name('pytest')}.mark.skip{reason}")
    if junit.is_parameterized(symbol) and not junit.unsupported(symbol):
        try:
            lines.append(parametrize(cx, symbol))
        except Unported as problem:  # pytest fails it for want of its arguments.
            lines += cx.todos.note(problem, symbol.declaration or cx.current)
    is_helper = not symbol.is_class and not junit.is_test(symbol)
    if is_helper and symbol.name.startswith("test") and _is_run(cx, symbol.home):
        lines.append(f"@{cx.imports.helper('not_a_test')}")
    return lines


def _is_run(cx: Context, cls: Symbol) -> bool:
    return any(map(junit.has_tests, (cls, *cx.plan.names.heirs[cls])))


def _refusal(cx: Context, symbol: Symbol) -> Lines:
    lines: Lines = []
    for name in junit.unsupported(symbol):
        problem = Unported(f"{name} has no counterpart in pytest", name)
        if symbol.declaration:
            lines += cx.todos.note(problem, symbol.declaration)
        lines.append(cx.todos.raising(problem).text)
    return lines


def test_body(cx: Context, node: Node, body: Lines) -> Lines:
    expected = (junit.role(node.symbol, "test") or {}).get("expected")
    if isinstance(expected, Type):
        try:
            raises = f"{cx.imports.name('pytest')}.raises({class_object(cx, expected)})"
        except Unported as problem:
            return [
                *cx.todos.note(problem, node),
                cx.todos.raising(problem).text,
                *body,
            ]
        body = [f"with {raises}, {cx.helper('java_exceptions')}:", *indented(body)]
    if "MethodSource" in junit.sources(node.symbol):  # JUnit widens what it is given.
        doubles = (p for p in node.symbol.parameters if p.type.label == "double")
        names = (cx.variable(each) for each in doubles)
        body = [*(f"{name} = float({name})" for name in names), *body]
    return _refusal(cx, node.symbol) + body


def test_hooks(cx: Context, cls: Symbol) -> Lines:
    if not junit.has_tests(cls):
        return []
    if "abstract" in cls.modifiers or junit.is_nested(cls):
        return ["__test__ = False"]
    names = cx.plan.names
    family = [each for each in reversed(cls.lineage) if cx.plan.origins.is_ported(each)]

    def calls(role: str, owner: str, classes: list[Symbol]) -> Lines:
        methods = (
            m for c in classes for m in c.members if junit.role(m, role) is not None
        )
        return list(dict.fromkeys(f"{owner}.{names.of(each)}()" for each in methods))

    fields = [each for c in family for each in c.members_of_kind("FIELD")]
    first = [line for each in (*family, *fields) for line in _refusal(cx, each)]
    constructor = names.of(cls.members_of_kind("CONSTRUCTOR")[0])
    cases = junit.cases_of(cls)
    given, stores = taking_a_case(cx, cls, cases) if cases else ([], [])
    if constructor != INIT:
        first.append(f"self.{constructor}({', '.join(given)})")
    first += stores
    folders = [names.of(each) for each in fields if junit.is_temporary_folder(each)]
    rules = [f"self.{names.of(each)}" for each in fields if junit.is_rule(each)]
    before, after = calls("before", "self", family), calls(
        "after", "self", family[::-1]
    )
    hooks = {
        "setup_class(cls)": calls("before all", "cls", family),
        "teardown_class(cls)": calls("after all", "cls", family[::-1]),
    }
    lines = ["__test__ = True"]
    taken = ["self"]
    if cases:
        lines += generating_cases(cx, cases)
        taken.append(f"case: {cx.imports.name('typing', 'Any')}")
    if cases or folders or rules:
        lines += _fixture(cx, taken, first, folders, rules, before, after)
    else:
        hooks |= {"setup_method(self)": first + before, "teardown_method(self)": after}
    for head, body in hooks.items():
        if body:
            lines += ["@classmethod"] * head.endswith("(cls)")
            lines += [f"def {head} -> None:", *indented(body)]
    for nested in filter(junit.is_nested, cls.members):
        head = f"def test_{nested.name}(self) -> None:"
        lines += [head, *indented(_refusal(cx, nested))]
    return lines


def _fixture(
    cx: Context,
    taken: Lines,
    first: Lines,
    folders: Lines,
    rules: Lines,
    before: Lines,
    after: Lines,
) -> Lines:
    """What runs around each test, where `setup_method` alone cannot."""
    pytest = cx.imports.name("pytest")
    body = [*before, "yield", *after]
    if rules:
        body = [f"with {', '.join(rules)}:", *indented(body)]
    made = [f'self.{name} = tmp_path_factory.mktemp("junit")' for name in folders]
    taken = taken + [f"tmp_path_factory: {pytest}.TempPathFactory"] * bool(folders)
    result = f"{cx.imports.name('collections.abc', 'Iterator')}[None]"
    return [
        f"@{pytest}.fixture(autouse=True)",
        f"def around_each_test({', '.join(taken)}) -> {result}:",
        *indented([*first, *made, *body]),
    ]
