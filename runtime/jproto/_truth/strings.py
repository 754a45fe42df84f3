"""The subject of a string."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from jproto._java.objects import not_none, string_order
from jproto._lang import IllegalArgumentException
from jproto._truth.values import ComparableSubject

__tracebackhide__ = True

Regex: TypeAlias = str | re.Pattern[str]


class StringSubject(ComparableSubject[str]):
    def hasLength(self, length: int, /) -> None:
        """In UTF-16 units, as Java counts."""
        if length < 0:
            raise IllegalArgumentException(f"A length cannot be negative: {length}")
        units = len(string_order(self._tested)) // 2
        self.check("length()").that(units).isEqualTo(length)

    def isEmpty(self) -> None:
        self._require(not self._tested, "expected to be empty")

    def isNotEmpty(self) -> None:
        self._require(self._tested, "expected not to be empty")

    def contains(self, part: str, /) -> None:
        self._require(_text(part) in self._tested, "expected to contain", part)

    def doesNotContain(self, part: str, /) -> None:
        self._require(_text(part) not in self._tested, "expected not to contain", part)

    def startsWith(self, start: str, /) -> None:
        holds = self._tested.startswith(_text(start))
        self._require(holds, "expected to start with", start)

    def endsWith(self, end: str, /) -> None:
        self._require(self._tested.endswith(_text(end)), "expected to end with", end)

    def matches(self, regex: Regex, /) -> None:
        holds = _compiled(regex).fullmatch(self._tested)
        self._require(holds, "expected to match", regex)

    def doesNotMatch(self, regex: Regex, /) -> None:
        holds = not _compiled(regex).fullmatch(self._tested)
        self._require(holds, "expected not to match", regex)

    def containsMatch(self, regex: Regex, /) -> None:
        holds = _compiled(regex).search(self._tested)
        self._require(holds, "expected to contain a match for", regex)

    def doesNotContainMatch(self, regex: Regex, /) -> None:
        holds = not _compiled(regex).search(self._tested)
        self._require(holds, "expected not to contain a match for", regex)

    def ignoringCase(self) -> CaseInsensitiveStringComparison:
        return CaseInsensitiveStringComparison(self._tested, self._require)


class CaseInsensitiveStringComparison:
    """Compares letter by letter, as `equalsIgnoreCase` does, so `ß` is not `ss`."""

    def __init__(
        self, actual: str, require: Callable[[bool, str, object], None]
    ) -> None:
        self._folded, self._require = _folded(actual), require

    def isEqualTo(self, expected: str | None, /) -> None:
        holds = expected is not None and self._folded == _folded(expected)
        self._require(holds, "expected, in any case", expected)

    def isNotEqualTo(self, other: str | None, /) -> None:
        holds = other is None or self._folded != _folded(other)
        self._require(holds, "expected not to be, in any case", other)

    def contains(self, part: str, /) -> None:
        holds = _folded(part) in self._folded
        self._require(holds, "expected to contain, in any case", part)

    def doesNotContain(self, part: str, /) -> None:
        holds = _folded(part) not in self._folded
        self._require(holds, "expected not to contain, in any case", part)


def _text(text: str) -> str:
    return not_none(text, "The expected text")


def _folded(text: str) -> str:
    upper = (c.upper() if len(c.upper()) == 1 else c for c in _text(text))
    return "".join(c.lower()[0] for c in upper)


def _compiled(regex: Regex) -> re.Pattern[str]:
    # Java's `\d`, `\w` and `(?i)` know only ASCII.
    return (
        regex if isinstance(regex, re.Pattern) else re.compile(_text(regex), re.ASCII)
    )
