"""Reads strict JSON step by step, to find its first fault and word it as Java does.

Python's decoder says neither the path nor where a duplicate key or a deep bracket is.
"""

from __future__ import annotations

import re
from typing import Any

from jproto._text.streams import utf16_length
from jproto._wire import utf8
from jproto._wire.errors import InvalidProtocolBufferException

NESTING_LIMIT = 255
NUMBER = r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?"
KEYWORDS = {"true": True, "false": False, "null": None}

_LITERAL = re.compile(f"true|false|null|{NUMBER}")
_ESCAPE = re.compile(r"\\(?:u(....)|(.))", re.DOTALL)
_BY_LETTER = dict(zip("bfnrt", "\b\f\n\r\t", strict=True))


class Number(str):
    """A number as it was written: its field decides how to round it."""

    __slots__ = ()


class Scope:
    """An open array or object."""

    def __init__(self, opening: str) -> None:
        self.is_array = opening == "["
        self.content: Any = [] if self.is_array else {}
        self.closing = "]" if self.is_array else "}"
        self.name = ""

    def add(self, value: Any) -> None:
        if self.is_array:
            self.content.append(value)
        else:
            self.content[self.name] = value

    def step(self) -> str:
        return f"[{len(self.content)}]" if self.is_array else f".{self.name}"


class Reader:
    """One reading. Open scopes wait on a list, so depth costs no stack."""

    SPACE = re.compile(r"[ \t\r\n]*")
    SEPARATORS = ","
    STRING_BODIES = {
        '"': re.compile(r'(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+')
    }

    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0
        self.scopes: list[Scope] = []
        self._document: Any = None
        self._taken_at = -1

    def document(self) -> Any:
        """The value, or None if the text is empty."""
        if self.peek():
            self._value()
        while self.scopes:
            self._member(self.scopes[-1])
        if self.peek():
            self.take()
            raise self.fault("Unexpected text after the JSON value")
        return self._document

    def _member(self, scope: Scope) -> None:
        """Read up to and including the start of the next value, or close the scope."""
        if self.peek() == scope.closing:
            self.take()
            self._add(self.scopes.pop().content)
            return
        if scope.content and self.take() not in self.SEPARATORS:
            raise self.fault(f"Unterminated {'array' if scope.is_array else 'object'}")
        if not scope.is_array:
            self.name(scope)
        self._value()

    def name(self, scope: Scope) -> None:
        """Read a member's name into the scope, and pass what introduces its value."""
        if self.take() != '"':
            raise self.fault("Expected name")
        scope.name = self.string('"')
        if scope.name in scope.content:
            raise self.fault("Duplicate key")
        if self.take() != ":":
            raise self.fault("Expected ':'")

    def _value(self) -> None:
        first = self.peek()
        if first in ("{", "["):
            self.take()
            if len(self.scopes) == NESTING_LIMIT:
                raise self.fault(f"Nesting limit {NESTING_LIMIT} reached")
            self.scopes.append(Scope(first))
        elif not first or first in self.STRING_BODIES:
            self._add(self.string(self.take()))
        else:
            self._add(self.literal())

    def literal(self) -> Any:
        """A value that has neither brackets nor quotes."""
        word = self.skip(_LITERAL)
        if not word:
            raise self.fault("Expected value")
        return KEYWORDS.get(word, Number(word))

    def _add(self, value: Any) -> None:
        if self.scopes:
            self.scopes[-1].add(value)
        else:
            self._document = value

    def string(self, quote: str) -> str:
        """The rest of a string whose opening quote was taken."""
        body = self.skip(self.STRING_BODIES[quote])
        rest = self.text[self.offset : self.offset + 6]
        if rest[:1] == quote:
            self.offset += 1
            if "\\" not in body:
                return body
            return utf8.pair_surrogates(_ESCAPE.sub(_unescaped, body))
        if not rest:
            raise self.fault("Unterminated string")
        if rest[0] != "\\":
            raise self.fault("Unescaped control character in string")
        self.offset += len(rest[:2])
        if rest == "\\" or (rest[1] == "u" and len(rest) < 6):
            raise self.fault("Unterminated escape sequence")
        if rest[1] == "u":
            raise self.fault(f"Malformed Unicode escape {rest}")
        raise self.fault("Invalid escape sequence")

    def skip(self, pattern: re.Pattern[str]) -> str:
        """Pass what matches here, if anything does, and return it."""
        match = pattern.match(self.text, self.offset)
        if match is None:
            return ""
        self.offset = match.end()
        return match[0]

    def peek(self) -> str:
        self.skip(self.SPACE)
        return self.text[self.offset : self.offset + 1]

    def take(self) -> str:
        character = self.peek()
        if not character:
            raise self.fault("End of input")
        self._taken_at = self.offset
        self.offset += 1
        return character

    def fault(self, problem: str) -> InvalidProtocolBufferException:
        # Of a character at fault, Java passes only the first UTF-16 unit.
        is_taken = self.offset > 0 and self._taken_at == self.offset - 1
        passed = self.text[: self.offset - is_taken]
        line = passed.count("\n") + 1
        column = utf16_length(passed.rpartition("\n")[2]) + is_taken + 1
        path = "".join(scope.step() for scope in self.scopes)
        return InvalidProtocolBufferException(
            f"{problem} at line {line} column {column} path ${path}"
        )


def _unescaped(escape: re.Match[str]) -> str:
    if escape[1]:
        return chr(int(escape[1], 16))
    return _BY_LETTER.get(escape[2], escape[2])
