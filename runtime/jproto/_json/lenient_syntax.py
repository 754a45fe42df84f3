"""Reads the wider JSON that Java's parser takes: comments, bare words, other punctuation."""

from __future__ import annotations

import re
from typing import Any

from jproto._json.syntax import KEYWORDS, NUMBER, Number, Reader, Scope

# Servers put this first, so that a browser cannot run the text as a script.
_GUARD = re.compile(r"\)\]\}'\n")
_WORD = re.compile(r"[^/\\;#={}\[\]:, \t\f\r\n]+")
_ARROW_HEAD = re.compile(">")
_is_number = re.compile(NUMBER).fullmatch


class LenientReader(Reader):
    SPACE = re.compile(r"(?:[ \t\r\n]++|(?:#|//)[^\r\n]*+|/\*.*?\*/)*+", re.DOTALL)
    SEPARATORS = ",;"
    STRING_BODIES = {
        quote: re.compile(
            rf"""(?:[^{quote}\\]++|\\["'\\/bfnrt\n]|\\u[0-9a-fA-F]{{4}})*+"""
        )
        for quote in "\"'"
    }

    def document(self) -> Any:
        self.peek()
        self.skip(_GUARD)
        return super().document()

    def name(self, scope: Scope) -> None:
        """A name may come again. It keeps its place, and takes the last value."""
        first = self.peek()
        if not first or first in self.STRING_BODIES:
            scope.name = self.string(self.take())
        elif word := self.skip(_WORD):
            scope.name = word
        else:
            self.offset += first == "}"
            raise self.fault("Expected name")
        mark = self.take()
        if mark == "=":
            self.skip(_ARROW_HEAD)
        elif mark != ":":
            raise self.fault("Expected ':'")

    def literal(self) -> Any:
        """A bare word is a keyword in any case, a number, or else a string."""
        if word := self.skip(_WORD):
            return (
                Number(word) if _is_number(word) else KEYWORDS.get(word.lower(), word)
            )
        if self.peek() not in "],;":
            raise self.fault("Expected value")
        if self.scopes and self.scopes[-1].is_array:
            # An element that is left out is null.
            return None
        self.take()
        raise self.fault("Unexpected value")

    def peek(self) -> str:
        character = super().peek()
        if character == "/" and self.text.startswith("/*", self.offset):
            self.offset = max(self.offset + 2, len(self.text) - 1)
            raise self.fault("Unterminated comment")
        return character
