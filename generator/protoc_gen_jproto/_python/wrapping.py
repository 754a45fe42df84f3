"""Breaks long lines where black would, for the statements that templates emit.

Black itself is too slow to run every time. A test compares the two.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from protoc_gen_jproto._python import statements
from protoc_gen_jproto._python.statements import CALL_CHAIN, COMMA, Pair, width

WIDTH = 88
_STEP = 4
_ONE_TOKEN = re.compile(r'\w+|"[^"]*"')
_CALLABLE_END = re.compile(r'[\w\])"]')

Lines = list[tuple[int, str]]
"""Each line's indentation and marked text."""


def wrap_long_lines(source: str) -> str:
    lines = source.split("\n")
    in_docstring, scanned = False, 0
    for number in [n for n, line in enumerate(lines) if len(line) > WIDTH]:
        in_docstring ^= "\n".join(lines[scanned:number]).count('"""') % 2 == 1
        scanned = number
        if not in_docstring and '"""' not in lines[number]:
            lines[number] = _wrapped(lines[number])
    return "\n".join(lines)


@cache
def _wrapped(line: str) -> str:
    text = line.lstrip()
    indent = len(line) - len(text)
    if text.startswith(("#", 'b"')) or "  # " in text:
        return line
    if text.startswith("from "):
        head, _, names = text.partition(" import ")
        listed = [(indent + _STEP, f"{name},") for name in names.split(", ")]
        lines = [(indent, f"{head} import ("), *listed, (indent, ")")]
    elif text.startswith("def "):
        lines = _definition(indent, statements.marked(text))
    else:
        lines = _line(indent, statements.marked(text))
    return "\n".join(" " * i + statements.unmarked(text) for i, text in lines)


def _fits(indent: int, text: str) -> bool:
    return indent + width(text) <= WIDTH


def _definition(indent: int, text: str) -> Lines:
    opening, closing = text.index("(") + 1, text.rindex(") -> ")
    parameters = text[opening:closing]
    if not parameters:
        returned = text[closing:].removeprefix(") -> ").removesuffix(":")
        return _without_parameters(indent, text[:closing], returned)
    if statements.operands(parameters)[0] != COMMA:
        parameters += ","
    return [
        (indent, text[:opening]),
        *_in_brackets(indent + _STEP, parameters),
        *_line(indent, text[closing:]),
    ]


def _without_parameters(indent: int, head: str, returned: str) -> Lines:
    lines = _line(indent + _STEP, returned)
    if lines[0][1] == "(":  # It gets these below.
        lines = [(depth - _STEP, line) for depth, line in lines[1:-1]]
    enclosed = [(indent, f"{head}) -> ("), *lines, (indent, "):")]
    opening = f"{head}) -> {lines[0][1]}"
    helps = not _fits(indent, opening) and all(_fits(*line) for line in enclosed)
    if len(lines) <= 3 or helps:
        return enclosed
    # One type argument a line needs no parentheses around it.
    arguments = [(depth - _STEP, line) for depth, line in lines[1:-1]]
    return [(indent, opening), *arguments, (indent, "]:")]


def _in_brackets(indent: int, text: str, is_literal: bool = False) -> Lines:
    """One operand a line, if they do not fit on one or are the items of a literal."""
    if _fits(indent, text) and not is_literal:
        return [(indent, text)]
    rank, operands = statements.operands(text)
    if rank == COMMA:
        operands[-1] = operands[-1].removesuffix(",") + ","
    elif (
        rank is None or _fits(indent, text) or (rank, len(operands)) == (CALL_CHAIN, 2)
    ):
        return _line(indent, text)
    return [line for operand in operands for line in _in_brackets(indent, operand)]


def _line(indent: int, text: str) -> Lines:
    """Open one pair of brackets; add parentheses if nothing else makes it fit."""
    if _fits(indent, text):
        return [(indent, text)]
    pair = _pair_to_open(indent, text, sparing=True)
    if pair is None:
        return [(indent, text)]
    lines = _opened(indent, text, pair)
    if not (pair.optional or _fits(*lines[0])):
        other = _pair_to_open(indent, text, sparing=False)
        if other and all(_fits(*line) for line in _opened(indent, text, other)):
            return _opened(indent, text, other)
    return lines


def _parts(text: str, pair: Pair) -> tuple[str, str, str]:
    opening, closing, optional = pair
    body = text[opening + 1 : closing]
    if optional:
        return f"{text[:opening]}(", body, f"){text[closing + 1 :]}"
    return text[: opening + 1], body, text[closing:]


def _opened(indent: int, text: str, pair: Pair) -> Lines:
    head, body, tail = _parts(text, pair)
    is_literal = not _CALLABLE_END.match(head[-2:-1])
    return [
        *_line(indent, head),
        *_in_brackets(indent + _STEP, body, is_literal),
        *_line(indent, tail),
    ]


def _pair_to_open(indent: int, text: str, sparing: bool) -> Pair | None:
    """The last that leaves a first line that fits, or else the last of all."""
    choices = []
    for pairs in _without_trailers(indent, text):
        choice = _spared(indent, text, pairs) if sparing else pairs[0]
        if choice is None or _fits(indent, _parts(text, choice)[0]):
            return choice
        choices.append(choice)
    return choices[0] if choices else None


def _without_trailers(indent: int, text: str) -> Iterator[list[Pair]]:
    """All the pairs, then without the last real ones, as long as these fit a line."""
    pairs = statements.pairs(text)
    for count, pair in enumerate(pairs):
        if count and not _fits(indent, text[pair.closing :]):
            return
        kept = [passed for passed in pairs[:count] if passed.optional]
        if count == 0 or len(kept) < count:
            yield kept + pairs[count:]


def _spared(indent: int, text: str, pairs: list[Pair]) -> Pair | None:
    """The first of `pairs`, unless it would add parentheses that a later one spares."""
    pair, *others = pairs
    head, body, _ = _parts(text, pair)
    if not pair.optional or _needs_parentheses(indent + _STEP, body):
        return pair
    if others and not _is_as_good(indent, head, _parts(text, others[0])[0]):
        return pair
    if others and (other := _spared(indent, text, others)):
        return other
    is_hopeless = _ONE_TOKEN.fullmatch(body) and not _fits(indent + _STEP, body)
    return None if is_hopeless else pair


def _needs_parentheses(indent: int, body: str) -> bool:
    """Whether breaking at the body's own brackets would hide its operators."""
    rank, operands = statements.operands(body)
    if rank is None or (rank, len(operands)) == (CALL_CHAIN, 2):
        return False
    if len(operands) > 2 or not body.endswith(")") or body.endswith("()"):
        return True
    before = body[: statements.pairs(body)[0].opening + 1]
    return not (re.search(r"[(\[]", before[:-1]) or _fits(indent, before))


def _is_as_good(indent: int, head: str, other_head: str) -> bool:
    """An assignment's target that has brackets stays whole, if it can."""
    has_brackets = re.search(rf"[()\[{statements.OPEN}]", head[:-1])
    if not (head.endswith("= (") and has_brackets and _fits(indent, head)):
        return True
    _, equals, value = other_head.rpartition(" = ")
    if re.search(rf"[)\]{statements.CLOSE}]", value):
        return True
    return bool(equals) and _fits(indent, other_head)
