"""Guava's `Joiner`, `Splitter`, `Strings`, `Ascii` and `CaseFormat`."""

from __future__ import annotations

import re
import string
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from jproto._java.immutable import ImmutableList
from jproto._java.objects import not_none, to_string
from jproto._jdk.preconditions import Preconditions, lenient_format
from jproto._jdk.string_builder import StringBuilder
from jproto._jdk.utf16 import units

_TO_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
_TO_UPPER = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)
# Unicode's white space, which leaves out four separators that Python counts.
_WHITESPACE = "".join(
    c for c in map(chr, range(0x3001)) if c.isspace() and not "\x1c" <= c <= "\x1f"
)


@dataclass(frozen=True, eq=False)
class Joiner:
    _separator: str
    _skips_none: bool = False
    _for_none: str | None = None
    _between: str = ""

    @staticmethod
    def on(separator: str, /) -> Joiner:
        return Joiner(separator)

    def skipNulls(self) -> Joiner:
        return replace(self, _skips_none=True)

    def useForNull(self, text: str, /) -> Joiner:
        return replace(self, _for_none=text)

    def withKeyValueSeparator(self, separator: str, /) -> Joiner:
        """The result joins a map."""
        return replace(self, _between=separator)

    def _text(self, item: object) -> str:
        return to_string(not_none(self._for_none if item is None else item, "An item"))

    def join(self, items: Iterable[object], /) -> str:
        if isinstance(items, Mapping):
            pairs = items.items()
            items = [self._between.join(map(self._text, pair)) for pair in pairs]
        kept = (item for item in items if item is not None or not self._skips_none)
        return self._separator.join(map(self._text, kept))

    def appendTo(
        self, builder: StringBuilder, items: Iterable[object], /
    ) -> StringBuilder:
        return builder.append(self.join(items))


@dataclass(frozen=True, eq=False)
class Splitter:
    _separator: str
    _omits_empty: bool = False
    _trimmed: str = ""
    _limit: int = 0

    @staticmethod
    def on(separator: str, /) -> Splitter:
        Preconditions.checkArgument(
            separator != "", "The separator may not be the empty string."
        )
        return Splitter(separator)

    def omitEmptyStrings(self) -> Splitter:
        return replace(self, _omits_empty=True)

    def trimResults(self) -> Splitter:
        return replace(self, _trimmed=_WHITESPACE)

    def limit(self, limit: int, /) -> Splitter:
        Preconditions.checkArgument(limit > 0, "must be greater than zero: %s", limit)
        return replace(self, _limit=limit)

    def splitToList(self, text: str, /) -> ImmutableList[str]:
        pieces = text.split(self._separator)
        parts: list[str] = []
        for index, piece in enumerate(pieces):
            piece = piece.strip(self._trimmed)
            if piece or not self._omits_empty:
                if len(parts) + 1 == self._limit:
                    rest = self._separator.join(pieces[index:])
                    return ImmutableList([*parts, rest.strip(self._trimmed)])
                parts.append(piece)
        return ImmutableList(parts)

    def split(self, text: str, /) -> ImmutableList[str]:
        return self.splitToList(text)


class Strings:
    @staticmethod
    def padStart(text: str, length: int, padding: str, /) -> str:
        return padding * (length - len(units(text))) + text

    @staticmethod
    def padEnd(text: str, length: int, padding: str, /) -> str:
        return text + padding * (length - len(units(text)))

    @staticmethod
    def lenientFormat(template: str | None, /, *arguments: object) -> str:
        return lenient_format(template, arguments)


class Ascii:
    @staticmethod
    def toLowerCase(text: str, /) -> str:
        return text.translate(_TO_LOWER)

    @staticmethod
    def toUpperCase(text: str, /) -> str:
        return text.translate(_TO_UPPER)

    @staticmethod
    def equalsIgnoreCase(text: str, other: str, /) -> bool:
        return text.translate(_TO_LOWER) == other.translate(_TO_LOWER)


def _capitalized(word: str) -> str:
    return Ascii.toUpperCase(word[:1]) + Ascii.toLowerCase(word[1:])


@dataclass(frozen=True, eq=False)
class CaseFormat:
    LOWER_HYPHEN: ClassVar[CaseFormat]
    LOWER_UNDERSCORE: ClassVar[CaseFormat]
    UPPER_UNDERSCORE: ClassVar[CaseFormat]
    LOWER_CAMEL: ClassVar[CaseFormat]
    UPPER_CAMEL: ClassVar[CaseFormat]

    _separator: str
    _first_word: Callable[[str], str]
    _other_word: Callable[[str], str]

    def to(self, other: CaseFormat, text: str, /) -> str:
        if other is self:
            return text
        if self._other_word is other._other_word is Ascii.toLowerCase:
            return text.replace(self._separator, other._separator)
        first, *rest = re.split(self._separator or r"(?s)(?<=.)(?=[A-Z])", text)
        words = [other._first_word(first), *map(other._other_word, rest)]
        return other._separator.join(words)


CaseFormat.LOWER_HYPHEN = CaseFormat("-", Ascii.toLowerCase, Ascii.toLowerCase)
CaseFormat.LOWER_UNDERSCORE = CaseFormat("_", Ascii.toLowerCase, Ascii.toLowerCase)
CaseFormat.UPPER_UNDERSCORE = CaseFormat("_", Ascii.toUpperCase, Ascii.toUpperCase)
CaseFormat.LOWER_CAMEL = CaseFormat("", Ascii.toLowerCase, _capitalized)
CaseFormat.UPPER_CAMEL = CaseFormat("", _capitalized, _capitalized)
