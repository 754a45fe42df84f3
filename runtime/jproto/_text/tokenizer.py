"""Splits the text format into tokens, and says where each one is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from jproto._text.errors import ParseException
from jproto._text.streams import utf16_length
from jproto._wire.escapes import InvalidEscapeSequenceException, unescape

# Something always matches, so there is no backtracking. The last token is "".
_TOKEN = r"""
    [ \t\r\n\f]* (?: \# [^NEWLINE]* [ \t\r\n\f]* )*
    ( [a-zA-Z_] [0-9a-zA-Z_+-]*
    | (?: [0-9+-] | \.[0-9+-] ) [0-9a-zA-Z_.+-]*
    | " [^"\\\n]* (?: \\.? [^"\\\n]* )* "?
    | ' [^'\\\n]* (?: \\.? [^'\\\n]* )* '?
    | .
    | \Z
    )"""
is_identifier = re.compile(r"[0-9a-zA-Z_.]*").fullmatch
_is_url_part = re.compile(r"[\w.~!$&()*+,;=%/-]+", re.ASCII).fullmatch
_FULL_NAME = r"[a-zA-Z_]\w*(?:\.[a-zA-Z_]\w*)*"
_is_full_name = re.compile(_FULL_NAME).fullmatch
_is_type_url = re.compile(r"(?:[^%]|%[0-9a-fA-F]{2})+/" + _FULL_NAME).fullmatch
QUOTES = ('"', "'")


class Tokenizer:
    """A cursor over the tokens. `tokens[index]` is the next one to be read."""

    __slots__ = ("_positions", "_unplaced", "index", "tokens")

    def __init__(self, text: str) -> None:
        # Where lines end in CR alone, a comment must not swallow the rest of the file.
        newline = "\r" if "\n" not in text and "\r" in text else "\n"
        self._unplaced = _positions(text, newline)
        self._positions: list[tuple[int, int]] = []
        self.tokens: list[str] = _token_pattern(newline).findall(text)
        self.index = 0

    def peek(self) -> str:
        return self.tokens[self.index]

    def advance(self) -> str:
        token = self.tokens[self.index]
        if token:
            self.index += 1
        return token

    def accept(self, token: str) -> bool:
        if self.tokens[self.index] != token:
            return False
        self.index += 1
        return True

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.error(f'Expected "{token}".')

    def identifier(self) -> str:
        if not is_identifier(self.peek()):
            raise self.error(f"Expected identifier. Found '{self.peek()}'")
        return self.advance()

    def string(self) -> bytes:
        """Adjacent string literals, unescaped and joined."""
        if not self.peek().startswith(QUOTES):
            raise self.error("Expected string.")
        parts = []
        while (token := self.peek()).startswith(QUOTES):
            if len(token) < 2 or token[-1] != token[0]:
                raise self.error("String missing ending quote.")
            try:
                parts.append(unescape(token[1:-1]))
            except InvalidEscapeSequenceException as error:
                raise self.error(str(error)) from None
            self.index += 1
        return b"".join(parts)

    def extension_name(self) -> str:
        """A dotted name, up to the closing bracket."""
        end = self.index
        while self.tokens[end] and is_identifier(self.tokens[end]):
            end += 1
        # Spaces and comments may stand anywhere in it, even inside a word.
        name = "".join(self.tokens[self.index : end])
        if self.tokens[end] == "]" and _is_full_name(name):
            self.index = end
            return name
        # Java's narrower grammar words the error.
        parts = [self.identifier()]
        while self.accept("."):
            parts.append(self.identifier())
        return ".".join(parts)

    def type_url(self) -> str:
        """An `Any`'s type URL, up to and including the closing bracket."""
        end = self.index
        while _is_url_part(self.tokens[end]):
            end += 1
        url = "".join(self.tokens[self.index : end])
        if self.tokens[end] == "]" and _is_type_url(url):
            self.index = end + 1
            return url
        # Java's narrower grammar words the error.
        parts = [self.identifier()]
        while not self.accept("]"):
            if self.peek() not in (".", "/"):
                last = self.index - bool(parts[-1])
                raise self.error("Expected a valid type URL.", last)
            parts += self.advance(), self.identifier()
        return "".join(parts)

    def error(self, description: str, index: int | None = None) -> ParseException:
        """An exception that points at the next token, or at the one given."""
        line, column = self.position(self.index if index is None else index)
        return ParseException(line + 1, column + 1, description)

    def position(self, index: int) -> tuple[int, int]:
        """A token's line and column, from 0. Most parses never ask."""
        while len(self._positions) <= index:
            self._positions.append(next(self._unplaced))
        return self._positions[index]


@cache
def _token_pattern(newline: str) -> re.Pattern[str]:
    return re.compile(_TOKEN.replace("NEWLINE", newline), re.VERBOSE)


def _positions(text: str, newline: str) -> Iterator[tuple[int, int]]:
    line = column = offset = 0
    for match in _token_pattern(newline).finditer(text):
        passed = text[offset : match.start(1)]
        offset = match.start(1)
        if newline in passed:
            line += passed.count(newline)
            column = 0
        column += utf16_length(passed.rpartition(newline)[2])
        yield line, column
