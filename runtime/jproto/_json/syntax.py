"""Finds the first fault in malformed JSON, and words it as Java does.

Python's decoder says neither the path nor where a duplicate key or a deep bracket is.
"""

from __future__ import annotations

import json
import re

from jproto._text.streams import utf16_length

NESTING_LIMIT = 255

_SPACE = re.compile(r"[ \t\r\n]*")
_LITERAL = re.compile(
    r"true|false|null|-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?"
)
_STRING_BODY = re.compile(r'(?:[^"\\\x00-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*')


class _Fault(Exception):
    pass


class _Scope:
    """An open array, whose `names` is None, or an open object."""

    def __init__(self, opening: str) -> None:
        self.names: set[str] | None = set() if opening == "{" else None
        self.closing = "}" if opening == "{" else "]"
        self.name = ""
        self.count = 0

    def step(self) -> str:
        return f"[{self.count}]" if self.names is None else f".{self.name}"


class _Checker:
    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self.scopes: list[_Scope] = []

    def check(self) -> None:
        self.value()
        while self.scopes:
            self.member(self.scopes[-1])
        if self.peek():
            self.take()
            raise _Fault("Unexpected text after the JSON value")

    def member(self, scope: _Scope) -> None:
        """Read up to and including the start of the next value, or close the scope."""
        if self.peek() == scope.closing:
            self.take()
            self.scopes.pop()
            self.count_value()
            return
        if scope.count and self.take() != ",":
            kind = "array" if scope.names is None else "object"
            raise _Fault(f"Unterminated {kind}")
        if scope.names is not None:
            if self.take() != '"':
                raise _Fault("Expected name")
            scope.name = self.string()
            if scope.name in scope.names:
                raise _Fault("Duplicate key")
            scope.names.add(scope.name)
            if self.take() != ":":
                raise _Fault("Expected ':'")
        self.value()

    def value(self) -> None:
        first = self.peek()
        if first in ("{", "["):
            self.take()
            if len(self.scopes) == NESTING_LIMIT:
                raise _Fault(f"Nesting limit {NESTING_LIMIT} reached")
            self.scopes.append(_Scope(first))
            return
        if first in ('"', ""):
            self.take()
            self.string()
        elif literal := _LITERAL.match(self.text, self.offset):
            self.offset = literal.end()
        else:
            raise _Fault("Expected value")
        self.count_value()

    def count_value(self) -> None:
        if self.scopes:
            self.scopes[-1].count += 1

    def string(self) -> str:
        """The rest of a string whose opening quote was taken."""
        start = self.offset
        self.skip(_STRING_BODY)
        rest = self.text[self.offset : self.offset + 6]
        if rest[:1] == '"':
            self.offset += 1
            return str(json.loads(self.text[start - 1 : self.offset]))
        if not rest:
            raise _Fault("Unterminated string")
        if rest[0] != "\\":
            raise _Fault("Unescaped control character in string")
        self.offset += len(rest[:2])
        if rest == "\\" or (rest[1] == "u" and len(rest) < 6):
            raise _Fault("Unterminated escape sequence")
        if rest[1] == "u":
            raise _Fault(f"Malformed Unicode escape {rest}")
        raise _Fault("Invalid escape sequence")

    def skip(self, pattern: re.Pattern[str]) -> None:
        if match := pattern.match(self.text, self.offset):
            self.offset = match.end()

    def peek(self) -> str:
        self.skip(_SPACE)
        return self.text[self.offset : self.offset + 1]

    def take(self) -> str:
        character = self.peek()
        if not character:
            raise _Fault("End of input")
        self.offset += 1
        return character

    def location(self) -> str:
        passed = self.text[: self.offset]
        line = passed.count("\n") + 1
        column = utf16_length(passed.rpartition("\n")[2]) + 1
        path = "".join(scope.step() for scope in self.scopes)
        return f"line {line} column {column} path ${path}"


def describe_error(text: str) -> str:
    """The message for text that the decoder refused."""
    checker = _Checker(text)
    try:
        checker.check()
    except _Fault as fault:
        return f"{fault} at {checker.location()}"
    raise AssertionError("the decoder refused well-formed JSON")
