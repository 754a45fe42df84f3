"""Finds the counters that cannot overflow, and so need no wrapping."""

from __future__ import annotations

from collections.abc import Iterator

from protoc_gen_jproto._port.decide.constants import constant_of
from protoc_gen_jproto._port.decide.flow import enclosing
from protoc_gen_jproto._port.decide.usage import Usage
from protoc_gen_jproto._port.model import LOOPS, STEPS, Node, Symbol, assigned

_SIGNS = {"PLUS_ASSIGNMENT": 1, "MINUS_ASSIGNMENT": -1}
_SMALL = 8


def step_of(change: Node) -> int:
    """The constant that `++`, `--`, `+=` or `-=` adds. Otherwise zero."""
    if change.kind in STEPS:
        return 1 if change.kind.endswith("INCREMENT") else -1
    amount = constant_of(change.expression) if change.kind in _SIGNS else None
    return amount * _SIGNS[change.kind] if type(amount) is int else 0


class Counters:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage

    def is_safe(self, change: Node) -> bool:
        """Whether it is a step of one that stays within its variable's type."""
        variable, step = assigned(change).symbol, step_of(change)
        if abs(step) != 1 or variable.type.label not in ("int", "long"):
            return False
        if variable.type.label == "long" and self._only_counts(variable):
            return True  # It would take centuries.
        if not (variable.is_local and variable.declaration):
            return False
        loops = enclosing(change, *LOOPS)
        if loops and self._usage.changes_in(variable, loops[0]) == [change]:
            is_tested_first = loops[0].kind != "DO_WHILE_LOOP"
            tests = _conjuncts(loops[0].condition) if is_tested_first else ()
            if any(_leaves_room(test, variable, step) for test in tests):
                return True
        # Once for each item of one collection.
        own = [loop for loop in loops if not loop.contains(variable.declaration)]
        is_once = self._usage.changes[variable] == [change] and len(own) <= 1
        return is_once and self._only_counts(variable) and all(map(_is_finite, own))

    def is_never_negative(self, variable: Symbol) -> bool:
        starts = map(constant_of, self._usage.sources[variable])
        return (
            variable.kind == "LOCAL_VARIABLE"
            and all(type(start) is int and start >= 0 for start in starts)
            and all(
                each.kind == "ASSIGNMENT" or step_of(each) == 1 and self.is_safe(each)
                for each in self._usage.changes[variable]
            )
        )

    def _only_counts(self, variable: Symbol) -> bool:
        """Whether it starts near zero, and moves only by ones."""
        is_ours = variable.kind == "LOCAL_VARIABLE" or "private" in variable.modifiers
        declaration = variable.declaration
        if not (is_ours and declaration) or declaration.parent.variable is declaration:
            return False
        starts = map(constant_of, self._usage.sources[variable])
        return all(type(n) is int and abs(n) < _SMALL for n in starts) and all(
            each.kind == "ASSIGNMENT" or abs(step_of(each)) == 1
            for each in self._usage.changes[variable]
        )


def _is_finite(loop: Node) -> bool:
    items = loop.expression.type
    return items.is_array or items.is_a("java.util.Collection")


def _conjuncts(test: Node) -> Iterator[Node]:
    test = test.bare
    if test.kind == "CONDITIONAL_AND":
        yield from _conjuncts(test.leftOperand)
        yield from _conjuncts(test.rightOperand)
    else:
        yield test


def _leaves_room(test: Node, variable: Symbol, step: int) -> bool:
    sides = test.leftOperand.bare, test.rightOperand.bare
    for (own, limit), rising in ((sides, "LESS"), (sides[::-1], "GREATER")):
        if own.kind == "IDENTIFIER" and own.symbol is variable:
            if limit.type.unboxed not in ("int", variable.type.label):
                return False
            if test.kind.startswith(("LESS", "GREATER")):
                bound = constant_of(limit)
                is_far = type(bound) is int and abs(bound) < 2**31 - 1
                is_strict = not test.kind.endswith("EQUAL")
                return test.kind.startswith(rising) == (step > 0) and (
                    is_strict or is_far
                )
    return False
