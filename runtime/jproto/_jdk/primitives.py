"""Guava's `Ints`, `Longs` and `UnsignedLong`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import ClassVar

from jproto._jdk.boxed import FixedWidth, Integer, Long, divisor
from jproto._jdk.preconditions import Preconditions
from jproto._lang import JavaObject


def _try_parse(text: str, kind: type[FixedWidth]) -> int | None:
    match = re.fullmatch(r"(-?)0*([0-9]{1,19})", text)
    value = int(match[1] + match[2]) if match else None
    return value if value is None or kind.MIN_VALUE <= value <= kind.MAX_VALUE else None


class Ints:
    @staticmethod
    def checkedCast(value: int, /) -> int:
        fits = Integer.MIN_VALUE <= value <= Integer.MAX_VALUE
        Preconditions.checkArgument(fits, "Out of range: %s", value)
        return value

    @staticmethod
    def saturatedCast(value: int, /) -> int:
        return max(Integer.MIN_VALUE, min(value, Integer.MAX_VALUE))

    @staticmethod
    def tryParse(text: str, /) -> int | None:
        return _try_parse(text, Integer)


class Longs:
    @staticmethod
    def tryParse(text: str, /) -> int | None:
        return _try_parse(text, Long)


@dataclass(frozen=True, order=True)
class UnsignedLong(JavaObject):
    ZERO: ClassVar[UnsignedLong]
    ONE: ClassVar[UnsignedLong]
    MAX_VALUE: ClassVar[UnsignedLong]

    _value: int

    @staticmethod
    def fromLongBits(bits: int, /) -> UnsignedLong:
        return UnsignedLong(bits % 2**64)

    @staticmethod
    def valueOf(value: int | str, radix: int = 10, /) -> UnsignedLong:
        if isinstance(value, str):
            return UnsignedLong.fromLongBits(Long.parseUnsignedLong(value, radix))
        message = "value (%s) is outside the range for an unsigned long value"
        Preconditions.checkArgument(0 <= value < 2**64, message, value)
        return UnsignedLong(value)

    def plus(self, other: UnsignedLong, /) -> UnsignedLong:
        return self.fromLongBits(self._value + other._value)

    def minus(self, other: UnsignedLong, /) -> UnsignedLong:
        return self.fromLongBits(self._value - other._value)

    def times(self, other: UnsignedLong, /) -> UnsignedLong:
        return self.fromLongBits(self._value * other._value)

    def dividedBy(self, other: UnsignedLong, /) -> UnsignedLong:
        return UnsignedLong(self._value // divisor(other._value))

    def mod(self, other: UnsignedLong, /) -> UnsignedLong:
        return UnsignedLong(self._value % divisor(other._value))

    def compareTo(self, other: UnsignedLong, /) -> int:
        return Long.compare(self._value, other._value)

    def longValue(self) -> int:
        return Long.sum(self._value, 0)

    def hashCode(self) -> int:
        return Long.hashCode(self.longValue())

    def __int__(self) -> int:
        return self._value

    def __float__(self) -> float:
        return float(self._value)

    def __str__(self) -> str:
        return str(self._value)


UnsignedLong.ZERO = UnsignedLong(0)
UnsignedLong.ONE = UnsignedLong(1)
UnsignedLong.MAX_VALUE = UnsignedLong(2**64 - 1)
