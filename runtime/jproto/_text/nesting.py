"""How the text parser enters nested messages."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from jproto._text.tokenizer import Tokenizer

TOO_DEEP = "Message is nested too deep"

Level: TypeAlias = Iterator["Level"]
"""Reads one message, and yields the reading of each message inside it.

Levels wait on a list and not on the interpreter's stack, so any depth limit works.
"""


def read_all(top: Level) -> None:
    levels = [top]
    while levels:
        inner = next(levels[-1], None)
        if inner is None:
            levels.pop()
        else:
            levels.append(inner)


def closing_of(tokens: Tokenizer, room: int) -> str:
    """Read the bracket that opens a message, and return the one that will close it."""
    opening = tokens.peek()
    if opening != "{" and opening != "<":
        raise tokens.error('Expected "{".')
    if room < 1:
        raise tokens.error(TOO_DEEP)
    tokens.index += 1
    return "}" if opening == "{" else ">"
