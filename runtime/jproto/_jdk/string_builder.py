"""`StringBuilder` and `StringJoiner`."""

from __future__ import annotations

from typing import Self

from jproto._java.objects import to_string
from jproto._jdk.utf16 import check_index, check_range, joined, units
from jproto._lang import JavaObject


class StringBuilder(JavaObject):
    """It has `write` too, so it serves where a text file or an `Appendable` does."""

    def __init__(self, text: str = "", /) -> None:
        self._reset(units(text))

    def _reset(self, text: str) -> Self:
        self._parts = [text]
        self._length = len(text)
        return self

    def _units(self) -> str:
        if len(self._parts) > 1:
            self._parts = ["".join(self._parts)]
        return self._parts[0]

    def append(self, value: object, /) -> Self:
        text = units(value if type(value) is str else to_string(value))
        self._parts.append(text)
        self._length += len(text)
        return self

    def write(self, text: str, /) -> int:
        self.append(text)
        return len(text)

    def appendCodePoint(self, codePoint: int, /) -> Self:
        return self.append(chr(codePoint))

    def replace(self, start: int, end: int, text: str, /) -> Self:
        span = check_range(start, min(end, self._length), self._length)
        old = self._units()
        return self._reset(old[:start] + units(text) + old[span.stop :])

    def insert(self, offset: int, value: object, /) -> Self:
        return self.replace(offset, offset, to_string(value))

    def delete(self, start: int, end: int, /) -> Self:
        return self.replace(start, end, "")

    def deleteCharAt(self, index: int, /) -> Self:
        return self.delete(check_index(index, self._length), index + 1)

    def setCharAt(self, index: int, character: str, /) -> None:
        self.replace(check_index(index, self._length), index + 1, character)

    def setLength(self, length: int, /) -> None:
        check_index(length, length + 1)
        self._reset(self._units()[:length].ljust(length, "\0"))

    def reverse(self) -> Self:
        return self._reset(units(str(self)[::-1]))

    def charAt(self, index: int, /) -> str:
        return self._units()[check_index(index, self._length)]

    def length(self) -> int:
        return self._length

    def isEmpty(self) -> bool:
        return not self._length

    def __str__(self) -> str:
        return joined(self._units())


class StringJoiner(JavaObject):
    def __init__(self, separator: str, prefix: str = "", suffix: str = "", /) -> None:
        self._separator, self._prefix, self._suffix = separator, prefix, suffix
        self._parts: list[str] = []
        self._if_empty = prefix + suffix

    def add(self, text: object, /) -> Self:
        self._parts.append(to_string(text))
        return self

    def setEmptyValue(self, text: str, /) -> Self:
        self._if_empty = text
        return self

    def length(self) -> int:
        return len(units(str(self)))

    def __str__(self) -> str:
        if not self._parts:
            return self._if_empty
        return self._prefix + self._separator.join(self._parts) + self._suffix
