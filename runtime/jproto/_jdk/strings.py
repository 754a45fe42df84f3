"""The methods of `java.lang.String` that differ from those of `str`."""

from __future__ import annotations

from collections.abc import Iterable

from jproto._java.comparator import compare_strings
from jproto._java.number_streams import IntStream
from jproto._java.objects import hash_code, not_none, to_string
from jproto._java.streams import Stream
from jproto._jdk.characters import Character
from jproto._jdk.formatting import formatted
from jproto._jdk.regex import Pattern
from jproto._jdk.utf16 import check_index, check_range, joined, units
from jproto._lang import IllegalArgumentException
from jproto._wire import charsets

_CONTROLS = "".join(map(chr, range(33)))
_WHITESPACE = "".join(filter(Character.isWhitespace, map(chr, range(0x3001))))


def _sought(target: str | int) -> str:
    return units(target if isinstance(target, str) else chr(target))


def _folded(text: str) -> str:
    return "".join(Character.toLowerCase(Character.toUpperCase(c)) for c in text)


class String:
    """Each method takes the string first. Lengths and indexes count UTF-16 units."""

    @staticmethod
    def format(template: str, /, *arguments: object) -> str:
        return formatted(template, arguments)

    @staticmethod
    def valueOf(value: object, /) -> str:
        return to_string(value)

    @staticmethod
    def join(separator: str, items: Iterable[object], /) -> str:
        return separator.join(map(to_string, items))

    @staticmethod
    def fromChars(chars: list[str], start: int = 0, count: int | None = None, /) -> str:
        """`new String(chars)`."""
        end = len(chars) if count is None else start + count
        return joined("".join(chars[check_range(start, end, len(chars))]))

    @staticmethod
    def fromBytes(
        data: bytes | bytearray,
        charset: str = "UTF-8",
        start: int = 0,
        count: int | None = None,
        /,
    ) -> str:
        """`new String(data, charset)`."""
        end = len(data) if count is None else start + count
        return charsets.decode(bytes(data[check_range(start, end, len(data))]), charset)

    @staticmethod
    def getBytes(text: str, charset: str = "UTF-8", /) -> bytes:
        return charsets.encode(text, charset)

    @staticmethod
    def length(text: str, /) -> int:
        return len(units(text))

    @staticmethod
    def charAt(text: str, index: int, /) -> str:
        text = units(text)
        return text[check_index(index, len(text))]

    @staticmethod
    def codePointAt(text: str, index: int, /) -> int:
        text = units(text)
        return ord(joined(text[check_index(index, len(text)) : index + 2])[0])

    @staticmethod
    def substring(text: str, begin: int, end: int | None = None, /) -> str:
        text = units(text)
        end = len(text) if end is None else end
        return joined(text[check_range(begin, end, len(text))])

    @staticmethod
    def indexOf(text: str, target: str | int, start: int = 0, /) -> int:
        text = units(text)
        return text.find(_sought(target), min(max(start, 0), len(text)))

    @staticmethod
    def lastIndexOf(text: str, target: str | int, last: int = 2**31, /) -> int:
        target = _sought(target)
        return -1 if last < 0 else units(text).rfind(target, 0, last + len(target))

    @staticmethod
    def startsWith(text: str, prefix: str, offset: int, /) -> bool:
        return offset >= 0 and units(text).startswith(units(prefix), offset)

    @staticmethod
    def toCharArray(text: str, /) -> list[str]:
        return list(units(text))

    @staticmethod
    def chars(text: str, /) -> IntStream:
        return IntStream(map(ord, units(text)))

    @staticmethod
    def codePoints(text: str, /) -> IntStream:
        return IntStream(map(ord, joined(text)))

    @staticmethod
    def hashCode(text: str, /) -> int:
        return hash_code(not_none(text, "text"))

    @staticmethod
    def compareTo(text: str, other: str, /) -> int:
        return compare_strings(not_none(text, "text"), not_none(other, "other"))

    @staticmethod
    def compareToIgnoreCase(text: str, other: str, /) -> int:
        return String.compareTo(_folded(text), _folded(other))

    @staticmethod
    def equalsIgnoreCase(text: str, other: str | None, /) -> bool:
        return _folded(text) == (other and _folded(other))

    @staticmethod
    def trim(text: str, /) -> str:
        return text.strip(_CONTROLS)

    @staticmethod
    def strip(text: str, /) -> str:
        return text.strip(_WHITESPACE)

    @staticmethod
    def stripLeading(text: str, /) -> str:
        return text.lstrip(_WHITESPACE)

    @staticmethod
    def stripTrailing(text: str, /) -> str:
        return text.rstrip(_WHITESPACE)

    @staticmethod
    def isBlank(text: str, /) -> bool:
        return not text.strip(_WHITESPACE)

    @staticmethod
    def repeat(text: str, count: int, /) -> str:
        if count < 0:
            raise IllegalArgumentException(f"count is negative: {count}")
        return text * count

    @staticmethod
    def lines(text: str, /) -> Stream[str]:
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        return Stream(lines if lines[-1] else lines[:-1])

    @staticmethod
    def split(text: str, regex: str, limit: int = 0, /) -> list[str]:
        return Pattern.compile(regex).split(text, limit)

    @staticmethod
    def matches(text: str, regex: str, /) -> bool:
        return Pattern.matches(regex, text)

    @staticmethod
    def replaceAll(text: str, regex: str, replacement: str, /) -> str:
        return Pattern.compile(regex).matcher(text).replaceAll(replacement)

    @staticmethod
    def replaceFirst(text: str, regex: str, replacement: str, /) -> str:
        return Pattern.compile(regex).matcher(text).replaceFirst(replacement)
