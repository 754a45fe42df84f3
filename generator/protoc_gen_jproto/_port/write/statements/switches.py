"""Both kinds of `switch`, as `match`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from protoc_gen_jproto._port.decide.constants import constant_of
from protoc_gen_jproto._port.decide.flow import completes, fold_exits, jumps_to
from protoc_gen_jproto._port.decide.nulls import is_null
from protoc_gen_jproto._port.model import Node
from protoc_gen_jproto._port.write.annotations import annotation
from protoc_gen_jproto._port.write.code import Code, Lines, call, indented, literal
from protoc_gen_jproto._port.write.context import Context, Use
from protoc_gen_jproto._port.write.expressions.hoisting import can_go_first
from protoc_gen_jproto._port.write.expressions.values import converted, present
from protoc_gen_jproto._port.write.functions import definition
from protoc_gen_jproto._port.write.scopes import Function
from protoc_gen_jproto._port.write.statements.jumps import leavable
from protoc_gen_jproto._port.write.todos import Unported

_DOTTED = re.compile(r"[^\W\d]\w*(\.\w+)+")
_STATEMENTS = ("BLOCK", "THROW", "EXPRESSION_STATEMENT")


@dataclass
class _Arm:
    """Labels that share their statements."""

    start: int
    """Where the arm before it ends."""
    cases: list[Node] = field(default_factory=list)
    patterns: list[str] = field(default_factory=list)
    todos: Lines = field(default_factory=list)
    """The comments on labels that have no port, whose patterns raise."""

    @property
    def is_default(self) -> bool:
        return any(not case.expressions for case in self.cases)

    @property
    def statements(self) -> Sequence[Node]:
        last = self.cases[-1]
        return [last.body] if last.body else last.statements

    @property
    def falls_through(self) -> bool:
        return not self.cases[-1].body and completes(self.statements)


def switch(cx: Context, node: Node) -> Lines:
    chains = _chains(cx, node)
    selector = cx.guarded(node.expression.bare, lambda: present(cx, node.expression))
    if any(chain[1:] or chain[0].todos for chain in chains):
        variable = node.expression.bare.symbol
        if not (variable.is_local and not cx.plan.usage.changes_in(variable, node)):
            name = cx.temporary("selector")
            cx.before.append(f"{name} = {selector}")
            selector = Code(name)

    for chain in chains:
        last = chain[-1].cases[-1]
        fold_exits(last.body or last, node)

    def body() -> Lines:
        written = [(_is_default(c), _case(cx, node, c, selector)) for c in chains]
        cases = [
            line for _, own in sorted(written, key=lambda pair: pair[0]) for line in own
        ]
        if node.kind == "SWITCH_EXPRESSION" and not any(map(_is_default, chains)):
            cases += ["case _:", *indented(['raise AssertionError("No case applies")'])]
        return [f"match {selector}:", *indented(cases)] if cases else [selector.text]

    return leavable(cx, node, (chain[-1].statements for chain in chains), body)


def _is_default(chain: Sequence[_Arm]) -> bool:
    return any(arm.is_default for arm in chain)


def _chains(cx: Context, node: Node) -> list[list[_Arm]]:
    """The arms, with those together that fall into each other."""
    chains: list[list[_Arm]] = []
    end = node.expression.end
    for case in node.cases:
        if case.guard or any("PATTERN" in label.kind for label in case.labels):
            raise Unported("patterns in a switch are not supported")
        if any(map(is_null, case.expressions)):
            raise Unported("`case null` is not supported")
        if not chains or not chains[-1][-1].falls_through:
            chains.append([_Arm(end)])
        elif chains[-1][-1].statements:
            chains[-1].append(_Arm(end))
        arm = chains[-1][-1]
        arm.cases.append(case)
        with cx.evaluating(case) as before:
            for each in case.expressions:
                pattern = partial(_pattern, cx, each, node.expression)
                arm.patterns.append(cx.guarded(each, pattern).text)
        arm.todos += before
        end = case.end
    return chains


def _pattern(cx: Context, label: Node, selector: Node) -> Code:
    code = converted(cx, label, selector.type)
    if _DOTTED.fullmatch(code.text) or code.is_plain and code.text[0].isdigit():
        return code
    if code.exact is not None:
        return literal(
            chr(code.exact) if selector.type.unboxed == "char" else code.exact
        )
    if isinstance(value := constant_of(label), str):
        return literal(value)
    raise Unported("this label is neither a literal nor a name in Python")


def _case(cx: Context, node: Node, chain: Sequence[_Arm], selector: Code) -> Lines:
    lines = list(
        filter(None, cx.source.comments(chain[0].start, chain[0].cases[0].start))
    )
    patterns = [pattern for arm in chain for pattern in arm.patterns]
    lines += (line for arm in chain for line in arm.todos)
    if _is_default(chain):
        lines.append("case _:")
    elif any(arm.todos for arm in chain):
        lines.append(f"case _ if {selector} in [{', '.join(patterns)}]:")
    else:
        lines.append(f"case {' | '.join(patterns)}:")
    body: Lines = []
    for index, arm in enumerate(chain[:-1], 1):
        is_open = _is_default(chain[:index])
        arms = chain[index:] if is_open else chain[:index]
        values = [pattern for each in arms for pattern in each.patterns]
        if values[1:]:
            test = f"{'not in' if is_open else 'in'} ({', '.join(values)})"
        else:
            test = f"{'!=' if is_open else '=='} {values[0]}"
        body += [f"if {selector} {test}:", *indented(_statements(cx, node, arm))]
    return lines + indented(body + _statements(cx, node, chain[-1]))


def _statements(cx: Context, node: Node, arm: _Arm) -> Lines:
    last = arm.cases[-1]
    if last.body and last.body.kind not in _STATEMENTS:
        return cx.statement(last.body, lambda: cx.yields[node](last.body))
    end = last.end if last is not node.cases[-1] else node.end
    return cx.statements(arm.statements, arm.start, end)


def switch_into(
    cx: Context, node: Node, store: Callable[[Code], str], *, leaves: bool = False
) -> Lines:
    """A `switch` expression as a statement. `store` `leaves` it if it returns."""
    cx.yields[node] = lambda value: [store(converted(cx, value, node.type))]
    if leaves:
        cx.silent.update(jumps_to(node, "YIELD"))
    return switch(cx, node)


def switch_expression(cx: Context, node: Node, use: Use) -> Code:
    if can_go_first(cx, node):
        name = cx.temporary("chosen")
        lines = switch_into(cx, node, lambda value: f"{name} = {value}")
        cx.before += lines
        return Code(name)
    with cx.inside(Function(cx.function, node.type, runs_at_once=True)) as function:
        with cx.evaluating(node) as before:
            lines = switch_into(cx, node, lambda value: f"return {value}", leaves=True)
    name = cx.temporary("choose")
    cx.before += definition(
        cx, function, name, [], annotation(cx, node.type), before + lines
    )
    return call(name)
