"""`java.util.regex` on Python's `re`. What `re` cannot say is refused."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import ClassVar

from jproto._jdk.errors import PatternSyntaxException
from jproto._jdk.utf16 import units
from jproto._lang import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    JavaObject,
    UnsupportedOperationException,
)

_TOKEN = re.compile(
    r"\\Q.*?(?:\\E|\Z)|\\[pPx]\{\w*\}|\\k<\w+>|\\0[0-3]?[0-7]{1,2}|\\."
    r"|\(\?[a-zA-Z-]+[:)]|\(\?<(?![=!])|\[\^?\]?|&&|.",
    re.S,
)
_BREAKS = r"\n\r\x85\u2028\u2029"
_NOT_IN_CRLF = r"(?!(?<=\r)\n)"
_END = rf"{_NOT_IN_CRLF}(?=(?:\r\n|[{_BREAKS}])?\Z)"
_SETS = {
    r"\p{Lower}": "a-z",
    r"\p{Upper}": "A-Z",
    r"\p{Alpha}": "a-zA-Z",
    r"\p{Digit}": "0-9",
    r"\p{Alnum}": "a-zA-Z0-9",
    r"\p{XDigit}": "0-9a-fA-F",
    r"\p{Punct}": r"!-/:-@\[-`{-~",
    r"\p{ASCII}": r"\x00-\x7f",
    r"\p{Space}": r"\s",
    r"\v": rf"\x0b\f{_BREAKS}",
    r"\e": r"\x1b",
}
_OUTSIDE_SETS = {
    ".": f"[^{_BREAKS}]",
    "$": _END,
    r"\Z": _END,
    r"\z": r"\Z",
    r"\R": rf"(?:\r\n|[\x0b\f{_BREAKS}])",
    # Unlike `\w`, these know all letters.
    r"\b": r"(?u:\b)",
    r"\B": r"(?u:\B)",
    "(?<": "(?P<",
}
_BY_FLAG = {
    "s": {".": "(?s:.)"},
    "m": {
        "^": rf"(?:\A|(?<=[{_BREAKS}]){_NOT_IN_CRLF})(?!\Z)",
        "$": rf"{_NOT_IN_CRLF}(?=[{_BREAKS}]|\Z)",
    },
}


def _translate(regex: str, flags: str) -> Iterator[str]:
    in_set = False
    for position, token in enumerate(_TOKEN.findall(regex)):
        if position == 0 and re.fullmatch(r"\(\?[ims]+\)", token):
            flags += token
            yield "(?i)" * ("i" in token)
        elif token.startswith(r"\Q"):
            yield re.escape(token[2:].removesuffix(r"\E"))
        elif token in _SETS:
            yield _SETS[token] if in_set else f"[{_SETS[token]}]"
        elif token.startswith((r"\x{", r"\0")):
            code = int(token[3:-1], 16) if token[1] == "x" else int(token[2:] or "0", 8)
            yield re.escape(chr(code))
        elif token.startswith(r"\k<"):
            yield f"(?P={token[3:-1]})"
        elif re.match(r"\\[pPGXhHVcN]|\(\?(?!-?i:|<)", token) or (
            in_set and token.startswith(("[", "&&"))
        ):
            raise UnsupportedOperationException(f"jproto has no {token} in {regex!r}")
        elif in_set or token[0] == "[":
            in_set = token != "]"
            yield re.escape(token) if token in "|~" else token
        else:
            tables = [table for flag, table in _BY_FLAG.items() if flag in flags]
            found = (t[token] for t in (*tables, _OUTSIDE_SETS) if token in t)
            yield next(found, token)


@lru_cache(maxsize=512)
def _compile(regex: str, flags: int) -> re.Pattern[str]:
    if flags & ~(Pattern.CASE_INSENSITIVE | Pattern.MULTILINE | Pattern.DOTALL):
        raise UnsupportedOperationException(f"jproto has no pattern flags {flags}")
    letters = "m" * bool(flags & Pattern.MULTILINE) + "s" * bool(flags & Pattern.DOTALL)
    ignoring = re.IGNORECASE if flags & Pattern.CASE_INSENSITIVE else 0
    try:
        return re.compile("".join(_translate(regex, letters)), re.ASCII | ignoring)
    except re.error as error:
        raise PatternSyntaxException(f"{error.msg} in {regex!r}") from None


def _search(
    pattern: re.Pattern[str], text: str, after: re.Match[str] | None
) -> re.Match[str] | None:
    """After an empty match Java moves on, where `finditer` tries a longer one."""
    start = 0 if after is None else after.end() + (not after[0])
    return pattern.search(text, start) if start <= len(text) else None


def _all_matches(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    match = None
    while match := _search(pattern, text, match):
        yield match


class Pattern(JavaObject):
    CASE_INSENSITIVE: ClassVar[int] = 2
    MULTILINE: ClassVar[int] = 8
    DOTALL: ClassVar[int] = 32

    def __init__(self, regex: str, flags: int = 0, /) -> None:
        self._regex = regex
        self._compiled = _compile(regex, flags)

    @staticmethod
    def compile(regex: str, flags: int = 0, /) -> Pattern:
        return Pattern(regex, flags)

    @staticmethod
    def matches(regex: str, text: object, /) -> bool:
        return Pattern(regex).matcher(text).matches()

    @staticmethod
    def quote(text: str, /) -> str:
        return r"\Q" + text.replace(r"\E", r"\E\\E\Q") + r"\E"

    def matcher(self, text: object, /) -> Matcher:
        return Matcher(self._compiled, str(text))

    def pattern(self) -> str:
        return self._regex

    def split(self, text: str, limit: int = 0, /) -> list[str]:
        matches = (m for m in _all_matches(self._compiled, text) if m.end())
        parts, start = [], 0
        for match in islice(matches, limit - 1 if limit > 0 else None):
            parts.append(text[start : match.start()])
            start = match.end()
        parts.append(text[start:])
        while limit == 0 and start and parts and not parts[-1]:
            parts.pop()
        return parts

    def __str__(self) -> str:
        return self._regex


class Matcher(JavaObject):
    def __init__(self, pattern: re.Pattern[str], text: str, /) -> None:
        self._pattern, self._text = pattern, text
        self._match: re.Match[str] | None = None
        self._latest: re.Match[str] | None = None

    @staticmethod
    def quoteReplacement(text: str, /) -> str:
        return re.sub(r"[\\$]", r"\\\g<0>", text)

    def _keep(self, match: re.Match[str] | None) -> bool:
        self._match, self._latest = match, match or self._latest
        return match is not None

    def matches(self) -> bool:
        return self._keep(self._pattern.fullmatch(self._text))

    def lookingAt(self) -> bool:
        return self._keep(self._pattern.match(self._text))

    def find(self) -> bool:
        return self._keep(_search(self._pattern, self._text, self._latest))

    def _span(self, group: int | str) -> tuple[int, int]:
        if self._match is None:
            raise IllegalStateException("No match found")
        if isinstance(group, str) and group not in self._pattern.groupindex:
            raise IllegalArgumentException(f"No group with name <{group}>")
        if isinstance(group, int) and not 0 <= group <= self._pattern.groups:
            raise IndexOutOfBoundsException(f"No group {group}")
        return self._match.span(group)

    def group(self, group: int | str = 0, /) -> str | None:
        start, end = self._span(group)
        return None if start < 0 else self._text[start:end]

    def groupCount(self) -> int:
        return self._pattern.groups

    def _in_units(self, index: int) -> int:
        return index if index < 0 else len(units(self._text[:index]))

    def start(self, group: int | str = 0, /) -> int:
        return self._in_units(self._span(group)[0])

    def end(self, group: int | str = 0, /) -> int:
        return self._in_units(self._span(group)[1])

    def replaceAll(self, replacement: str, /) -> str:
        return self._replace(replacement, None)

    def replaceFirst(self, replacement: str, /) -> str:
        return self._replace(replacement, 1)

    def _replace(self, replacement: str, count: int | None) -> str:
        parts: list[str] = []
        start = 0
        for match in islice(_all_matches(self._pattern, self._text), count):
            self._match = match
            filled = re.sub(r"(?s)\\.?|\$(?:\{\w+\}|\d*)", self._fill, replacement)
            parts += self._text[start : match.start()], filled
            start = match.end()
        return "".join(parts) + self._text[start:]

    def _fill(self, reference: re.Match[str]) -> str:
        mark, rest = reference[0][0], reference[0][1:]
        if not rest:
            raise IllegalArgumentException(f"Illegal use of {mark} in a replacement")
        if mark == "\\":
            return rest
        if rest[0] == "{":
            return self.group(rest[1:-1]) or ""
        # The longest number that is a group counts.
        size = len(rest)
        while size > 1 and int(rest[:size]) > self._pattern.groups:
            size -= 1
        return (self.group(int(rest[:size])) or "") + rest[size:]
