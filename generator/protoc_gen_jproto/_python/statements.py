"""Reads the structure of one line of generated code, as far as wrapping needs it.

The marks `OPEN` and `CLOSE` stand where parentheses may be added, and have no width.
"""

from __future__ import annotations

import re
from typing import NamedTuple

OPEN, CLOSE = "\x01", "\x02"

_BRACKET = re.compile(f"[][(){{}}{OPEN}{CLOSE}]")
_OPENERS = f"([{{{OPEN}"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_SYNTAX = "()[]{},.:= "
_HIDE = {ord(character): 0xE000 + ord(character) for character in _SYNTAX}
_REVEAL = {hidden: code for code, hidden in _HIDE.items()} | {1: None, 2: None}

# From the loosest to the tightest. A line breaks where a match ends.
_OPERATORS = [
    re.compile(pattern)
    for pattern in (
        r", ",
        r" (?=for )",
        r" (?=(?:if|else) )",
        r" (?=(?:or|and) )",
        r"(?<! not) (?=(?:is|in|not in|[<>]=?|[=!]=) )",
        r" (?=\| )",
        r" (?=[-+] )",
        r"(?<=[])])(?=\.)",
    )
]
COMMA, CALL_CHAIN = 0, len(_OPERATORS) - 1

_OPTIONAL = re.compile(
    r"(?:return|assert) (.+)"
    r"|(?:if|elif|while|for .+? in) (.+):"
    r"|def .*?\) -> (.+?):(?: \.\.\.)?"
    r"|[\w.]+: (.+?)(?: = (.+))?"
    r"|.+ [-+|]?= (.+)"
)
_PARAMETER_TYPE = re.compile(r": (.+?)(?=, | = |$)")


class Pair(NamedTuple):
    """The positions of two matching brackets."""

    opening: int
    closing: int
    optional: bool


def marked(line: str) -> str:
    """Mark `line`, and hide the punctuation in its strings."""
    line = _STRING.sub(lambda match: match[0].translate(_HIDE), line)
    found = _OPTIONAL.fullmatch(_blanked(line))
    spans = [span for span in found.regs[1:] if span[0] >= 0] if found else []
    if line.startswith("def ") and found:
        start, end = line.index("(") + 1, line.rindex(") -> ")
        types = _PARAMETER_TYPE.finditer(_blanked(line[start:end]))
        spans += [(start + kind.start(1), start + kind.end(1)) for kind in types]
    for start, end in sorted(spans, reverse=True):
        line = f"{line[:start]}{OPEN}{line[start:end]}{CLOSE}{line[end:]}"
    return line


def unmarked(line: str) -> str:
    return line.translate(_REVEAL)


def width(line: str) -> int:
    return len(line) - line.count(OPEN) - line.count(CLOSE)


def pairs(line: str) -> list[Pair]:
    """Those that hold something and lie in no real brackets, the last to close first."""
    found: list[Pair] = []
    unclosed = []
    for match in _BRACKET.finditer(line):
        position = match.start()
        if match[0] in _OPENERS:
            unclosed.append(position)
        elif unclosed and (opening := unclosed.pop()) < position - 1:
            optional = match[0] == CLOSE
            while not optional and found and found[-1].opening > opening:
                found.pop()
            found.append(Pair(opening, position, optional))
    return found[::-1]


def _blanked(line: str) -> str:
    """With nothing to match inside brackets."""
    for opening, closing, _ in pairs(line):
        line = line[: opening + 1] + "_" * (closing - opening - 1) + line[closing:]
    return line


def operands(line: str) -> tuple[int | None, list[str]]:
    """The rank of the loosest operator outside brackets, and the line cut at each."""
    blanked = _blanked(line)
    for rank, operator in enumerate(_OPERATORS):
        if cuts := [match.end() for match in operator.finditer(blanked)]:
            spans = zip([0, *cuts], [*cuts, len(line)], strict=True)
            return rank, [line[start:end].rstrip() for start, end in spans]
    return None, [line]
