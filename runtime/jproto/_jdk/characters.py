"""`java.lang.Character`. A `char` is a string of length one, and a code point an int."""

from __future__ import annotations

import unicodedata
from typing import TypeVar

from jproto._jdk.utf16 import units

C = TypeVar("C", str, int)


def _text(character: str | int) -> str:
    return character if isinstance(character, str) else chr(character)


def _like(original: C, text: str) -> C:
    return text if isinstance(original, str) else ord(text)


class Character:
    @staticmethod
    def isDigit(character: str | int, /) -> bool:
        return _text(character).isdecimal()

    @staticmethod
    def isLetter(character: str | int, /) -> bool:
        return _text(character).isalpha()

    @staticmethod
    def isLetterOrDigit(character: str | int, /) -> bool:
        return Character.isLetter(character) or Character.isDigit(character)

    @staticmethod
    def isUpperCase(character: str | int, /) -> bool:
        return _text(character).isupper()

    @staticmethod
    def isLowerCase(character: str | int, /) -> bool:
        return _text(character).islower()

    @staticmethod
    def isWhitespace(character: str | int, /) -> bool:
        """Spaces that forbid a line break do not count."""
        text = _text(character)
        return text.isspace() and text not in "\x85\xa0\u2007\u202f"

    @staticmethod
    def isHighSurrogate(character: str, /) -> bool:
        return "\ud800" <= character < "\udc00"

    @staticmethod
    def isLowSurrogate(character: str, /) -> bool:
        return "\udc00" <= character < "\ue000"

    @staticmethod
    def isSurrogate(character: str, /) -> bool:
        return "\ud800" <= character < "\ue000"

    @staticmethod
    def toUpperCase(character: C, /) -> C:
        text = _text(character)
        # One character stays one: ß has no capital of its own.
        forms = (text.upper(), text.title(), text)
        return _like(character, next(form for form in forms if len(form) == 1))

    @staticmethod
    def toLowerCase(character: C, /) -> C:
        return _like(character, _text(character).lower()[0])

    @staticmethod
    def digit(character: str | int, radix: int, /) -> int:
        text = _text(character)
        if "\uff21" <= text <= "\uff5a":
            text = unicodedata.normalize("NFKC", text)
        try:
            return int(text, radix) if radix else -1
        except ValueError:
            return -1

    @staticmethod
    def forDigit(digit: int, radix: int, /) -> str:
        is_valid = 0 <= digit < radix and 2 <= radix <= 36
        return chr(digit + (48 if digit < 10 else 87)) if is_valid else "\0"

    @staticmethod
    def toChars(codePoint: int, /) -> list[str]:
        return list(units(chr(codePoint)))
