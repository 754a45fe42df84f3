"""A Python expression as text, with what is needed to put it inside another."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

from protoc_gen_jproto._port.model import Constant

Lines: TypeAlias = list[str]
Bounds: TypeAlias = tuple[int, int]

_PLAIN = re.compile(r"[\w.]+")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}


class Level(IntEnum):
    """Precedence, loosest first."""

    STATEMENT = 0
    LAMBDA = 1
    CONDITIONAL = 2
    OR = 3
    AND = 4
    NOT = 5
    COMPARISON = 6
    BIT_OR = 7
    BIT_XOR = 8
    BIT_AND = 9
    SHIFT = 10
    SUM = 11
    PRODUCT = 12
    UNARY = 13
    POWER = 14
    NUMBER = 15
    """An atom that no dot may follow."""
    ATOM = 16


OPERATORS = {
    operator: level
    for operators, level in {
        "or": Level.OR,
        "and": Level.AND,
        "|": Level.BIT_OR,
        "^": Level.BIT_XOR,
        "&": Level.BIT_AND,
        "<< >>": Level.SHIFT,
        "+ -": Level.SUM,
        "* / // %": Level.PRODUCT,
    }.items()
    for operator in operators.split()
}
OPPOSITES = {"==": "!=", "is": "is not", "in": "not in"}
OPPOSITES |= {opposite: operator for operator, opposite in OPPOSITES.items()}


@dataclass(frozen=True)
class Code:
    text: str
    level: int = Level.ATOM
    opposite: Code | None = None
    """A neater form of its negation."""
    bounds: Bounds | None = None
    """The least and the greatest value of an integer, where its type allows more."""
    unwrapped: Code | None = None
    """The operand of `int32(...)` or the like, which has the same low bits."""
    bits: int = 0
    """How many those are."""
    last: Code | None = None
    """The right operand of a binary operator."""

    def __str__(self) -> str:
        return self.text

    def at(self, level: int) -> str:
        return self.text if self.level >= level else f"({self.text})"

    @property
    def is_plain(self) -> bool:
        """Whether it is a name, a dotted name or a number."""
        return bool(_PLAIN.fullmatch(self.text))

    @property
    def exact(self) -> int | None:
        return (
            self.bounds[0] if self.bounds and self.bounds[0] == self.bounds[1] else None
        )


def call(function: Code | str, *arguments: Code | str) -> Code:
    name = function if isinstance(function, str) else function.at(Level.ATOM)
    return Code(f"{name}({', '.join(map(str, arguments))})")


def attribute(owner: Code, name: str) -> Code:
    return Code(f"{owner.at(Level.ATOM)}.{name}")


def starred(code: Code) -> Code:
    return Code(f"*{code.at(Level.BIT_OR)}")


def listed(items: Iterable[Code | str]) -> Code:
    return Code(f"[{', '.join(map(str, items))}]")


def binary(left: Code, operator: str, right: Code) -> Code:
    level = OPERATORS[operator]
    is_associative = level in (Level.OR, Level.AND)
    text = f"{left.at(level)} {operator} {right.at(level + (not is_associative))}"
    return Code(text, level, last=right)


def comparison(left: Code, operator: str, right: Code) -> Code:
    def written(symbol: str, opposite: Code | None = None) -> Code:
        text = f"{left.at(Level.BIT_OR)} {symbol} {right.at(Level.BIT_OR)}"
        return Code(text, Level.COMPARISON, opposite)

    opposite = OPPOSITES.get(operator)
    return written(operator, written(opposite) if opposite else None)


def negation(code: Code) -> Code:
    if code.opposite:
        return Code(code.opposite.text, code.opposite.level, code)
    return Code(f"not {code.at(Level.NOT)}", Level.NOT, code)


def escape(text: str) -> str:
    """For the inside of a literal in double quotes."""
    return "".join(
        _ESCAPES.get(c) or (c if c.isprintable() else ascii(c)[1:-1]) for c in text
    )


def literal(value: Constant | None) -> Code:
    if isinstance(value, str):
        return Code(f'"{escape(value)}"')
    if value is None or isinstance(value, bool):
        return Code(str(value))
    if not math.isfinite(value):
        return Code(f'float("{value}")')
    text = repr(value)
    level = Level.UNARY if text.startswith("-") else Level.NUMBER
    return Code(text, level, bounds=(value, value) if isinstance(value, int) else None)


def indented(lines: Lines) -> Lines:
    """A suite, with `pass` if it has no statement."""
    body = [f"    {line}" if line else "" for line in lines]
    is_empty = all(line.lstrip()[:1] in ("", "#") for line in lines)
    return [*body, "    pass"] if is_empty else body
