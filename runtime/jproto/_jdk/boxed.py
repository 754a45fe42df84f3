"""The static methods of Java's boxed types. Their values are Python's own numbers.

An instance, such as `Long(-1)`, serves only to tell `String.format` a number's width.
A `Float` is also a `float`.
"""

from __future__ import annotations

import math
import re
import struct
import sys
from typing import Any, ClassVar, SupportsInt

from jproto._java.numbers import (
    double_to_string,
    float_to_string,
    parse_float,
    to_float,
)
from jproto._java.objects import Single, as_key, hash_code, not_none, to_int32
from jproto._lang import ArithmeticException, NumberFormatException

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_BLANKS = "".join(map(chr, range(33)))
_DECIMAL = re.compile(
    r"([-+]?(?:NaN|Infinity))|([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)[fFdD]?", re.A
)
_HEXADECIMAL = re.compile(
    r"([-+]?0x(?:[\da-f]+\.?[\da-f]*|\.[\da-f]+)p[-+]?\d+)[fd]?", re.A | re.I
)


def _malformed(text: str, radix: int = 10) -> NumberFormatException:
    under = "" if radix == 10 else f" under radix {radix}"
    return NumberFormatException(f'For input string: "{text}"{under}')


def _parse(text: str | None, radix: int, allowed: range) -> int:
    if text is None:
        raise NumberFormatException("Cannot parse null string")
    digits = text[1:] if text.startswith(("+", "-")) else text
    try:
        # `int` would also take blanks, underscores and a prefix such as 0x.
        value = 0
        for digit in digits or "?":
            value = min(value * radix + int(digit, radix), 2**65)
    except ValueError:
        raise _malformed(text, radix) from None
    value = -value if text[0] == "-" else value
    if value not in allowed or (text[0] == "-" and allowed.start == 0):
        raise _malformed(text, radix)
    return value


class Boxed:
    SIZE: ClassVar[int]
    BYTES: ClassVar[int]


class FixedWidth(Boxed):
    """What `Byte`, `Short`, `Integer` and `Long` share."""

    MIN_VALUE: ClassVar[int]
    MAX_VALUE: ClassVar[int]

    def __init__(self, value: int | None, /) -> None:
        self.value = value

    def __init_subclass__(cls) -> None:
        cls.BYTES = cls.SIZE // 8
        cls.MIN_VALUE = -(1 << cls.SIZE - 1)
        cls.MAX_VALUE = ~cls.MIN_VALUE

    @classmethod
    def _unsigned(cls, value: int) -> int:
        return value % (1 << cls.SIZE)

    @classmethod
    def _wrap(cls, value: int) -> int:
        return cls._unsigned(value - cls.MIN_VALUE) + cls.MIN_VALUE

    @classmethod
    def valueOf(cls, text: str | None, radix: int = 10, /) -> int:
        return _parse(text, radix, range(cls.MIN_VALUE, cls.MAX_VALUE + 1))

    @classmethod
    def _parse_unsigned(cls, text: str | None, radix: int) -> int:
        return cls._wrap(_parse(text, radix, range(1 << cls.SIZE)))

    @classmethod
    def decode(cls, text: str, /) -> int:
        match = re.fullmatch(r"([-+]?)(0[xX]|#|0(?=.)|)([^-+].*)", text)
        if match is None:
            raise _malformed(text)
        sign, prefix, digits = match.groups()
        return cls.valueOf(sign + digits, {"": 10, "0": 8}.get(prefix, 16))

    @staticmethod
    def toString(value: int, radix: int = 10, /) -> str:
        if radix == 10 or not 2 <= radix <= 36:
            return str(value)
        rest, digits = abs(value), ""
        while rest:
            rest, digit = divmod(rest, radix)
            digits = _DIGITS[digit] + digits
        return "-" * (value < 0) + (digits or "0")

    @classmethod
    def toUnsignedString(cls, value: int, radix: int = 10, /) -> str:
        return cls.toString(cls._unsigned(value), radix)

    @classmethod
    def toHexString(cls, value: int, /) -> str:
        return f"{cls._unsigned(value):x}"

    @classmethod
    def toOctalString(cls, value: int, /) -> str:
        return f"{cls._unsigned(value):o}"

    @classmethod
    def toBinaryString(cls, value: int, /) -> str:
        return f"{cls._unsigned(value):b}"

    @classmethod
    def toUnsignedLong(cls, value: int, /) -> int:
        return cls._unsigned(value)

    @classmethod
    def toUnsignedInt(cls, value: int, /) -> int:
        return cls._unsigned(value)

    @classmethod
    def compare(cls, a: int, b: int, /) -> int:
        return a - b if cls.SIZE < 32 else (a > b) - (a < b)

    @classmethod
    def compareUnsigned(cls, a: int, b: int, /) -> int:
        return cls.compare(cls._unsigned(a), cls._unsigned(b))

    @classmethod
    def divideUnsigned(cls, a: int, b: int, /) -> int:
        return cls._wrap(cls._unsigned(a) // cls._unsigned(divisor(b)))

    @classmethod
    def remainderUnsigned(cls, a: int, b: int, /) -> int:
        return cls._wrap(cls._unsigned(a) % cls._unsigned(divisor(b)))

    @staticmethod
    def signum(value: int, /) -> int:
        return (value > 0) - (value < 0)

    @classmethod
    def sum(cls, a: int, b: int, /) -> int:
        return cls._wrap(a + b)

    @classmethod
    def fromNumber(cls, number: SupportsInt, /) -> int:
        """`Number.intValue()` or `longValue()`: a fraction is clamped, an integer wraps."""
        if not isinstance(number, float):
            return cls._wrap(int(number))
        clamped = max(cls.MIN_VALUE, min(number, cls.MAX_VALUE))
        return int(clamped) if number == number else 0

    @classmethod
    def hashCode(cls, value: int | None, /) -> int:
        value = value or 0
        return to_int32(value ^ value >> 32) if cls.SIZE == 64 else value

    @classmethod
    def bitCount(cls, value: int, /) -> int:
        return cls._unsigned(value).bit_count()

    @classmethod
    def numberOfLeadingZeros(cls, value: int, /) -> int:
        return cls.SIZE - cls._unsigned(value).bit_length()

    @classmethod
    def numberOfTrailingZeros(cls, value: int, /) -> int:
        return (value & -value).bit_length() - 1 if value else cls.SIZE

    @classmethod
    def highestOneBit(cls, value: int, /) -> int:
        return cls._wrap(1 << cls._unsigned(value).bit_length() >> 1)

    @classmethod
    def rotateLeft(cls, value: int, distance: int, /) -> int:
        moved = cls._unsigned(value) << distance % cls.SIZE
        return cls._wrap(moved | moved >> cls.SIZE)

    @classmethod
    def rotateRight(cls, value: int, distance: int, /) -> int:
        return cls.rotateLeft(value, -distance)

    @classmethod
    def reverseBytes(cls, value: int, /) -> int:
        data = value.to_bytes(cls.BYTES, "little", signed=True)
        return int.from_bytes(data, "big", signed=True)


def divisor(value: int) -> int:
    if not value:
        raise ArithmeticException("/ by zero")
    return value


class Byte(FixedWidth):
    SIZE = 8

    @classmethod
    def parseByte(cls, text: str | None, radix: int = 10, /) -> int:
        return cls.valueOf(text, radix)


class Short(FixedWidth):
    SIZE = 16

    @classmethod
    def parseShort(cls, text: str | None, radix: int = 10, /) -> int:
        return cls.valueOf(text, radix)


class Integer(FixedWidth):
    SIZE = 32

    @classmethod
    def parseInt(cls, text: str | None, radix: int = 10, /) -> int:
        return cls.valueOf(text, radix)

    @classmethod
    def parseUnsignedInt(cls, text: str | None, radix: int = 10, /) -> int:
        return cls._parse_unsigned(text, radix)


class Long(FixedWidth):
    SIZE = 64

    @classmethod
    def parseLong(cls, text: str | None, radix: int = 10, /) -> int:
        return cls.valueOf(text, radix)

    @classmethod
    def parseUnsignedLong(cls, text: str | None, radix: int = 10, /) -> int:
        return cls._parse_unsigned(text, radix)


class _Floating(Boxed):
    NaN: ClassVar[float] = math.nan
    POSITIVE_INFINITY: ClassVar[float] = math.inf
    NEGATIVE_INFINITY: ClassVar[float] = -math.inf

    @staticmethod
    def compare(a: float, b: float, /) -> int:
        """NaN is the largest number, and -0.0 comes before 0.0."""
        if a != a or b != b:
            return (a != a) - (b != b)
        if a == b:
            a, b = math.copysign(1, a), math.copysign(1, b)
        return (a > b) - (a < b)


def _number_in(text: str) -> str:
    """A Java literal in a form that `float` takes."""
    text = not_none(text, "text").strip(_BLANKS)
    if match := _DECIMAL.fullmatch(text):
        return match[1] or match[2]
    if match := _HEXADECIMAL.fullmatch(text):
        try:
            return repr(float.fromhex(match[1]))
        except OverflowError:
            return "-inf" if text[0] == "-" else "inf"
    raise _malformed(text) if text else NumberFormatException("empty String")


class Double(_Floating):
    SIZE: ClassVar[int] = 64
    BYTES: ClassVar[int] = 8
    MAX_VALUE: ClassVar[float] = sys.float_info.max
    MIN_VALUE: ClassVar[float] = 2.0**-1074

    @staticmethod
    def parseDouble(text: str, /) -> float:
        return float(_number_in(text))

    @staticmethod
    def toString(value: float, /) -> str:
        return double_to_string(value)

    @staticmethod
    def hashCode(value: float, /) -> int:
        return hash_code(float(value))

    @staticmethod
    def doubleToLongBits(value: float, /) -> int:
        return Double.doubleToRawLongBits(as_key(value))

    @staticmethod
    def doubleToRawLongBits(value: float, /) -> int:
        return int.from_bytes(struct.pack(">d", value), signed=True)

    @staticmethod
    def longBitsToDouble(bits: int, /) -> float:
        return float(struct.unpack(">d", bits.to_bytes(8, signed=True))[0])


class Float(_Floating, Single):
    SIZE: ClassVar[int] = 32
    BYTES: ClassVar[int] = 4
    MAX_VALUE: ClassVar[float] = to_float(3.4028235e38)
    MIN_VALUE: ClassVar[float] = 2.0**-149

    def __new__(cls, value: float | None, /) -> Any:
        return None if value is None else super().__new__(cls, to_float(value))

    @staticmethod
    def parseFloat(text: str, /) -> float:
        return parse_float(_number_in(text))

    @staticmethod
    def toString(value: float, /) -> str:
        return float_to_string(value)

    @staticmethod
    def hashCode(value: float | None, /) -> int:
        return 0 if value is None else Float.floatToIntBits(value)

    @staticmethod
    def floatToIntBits(value: float, /) -> int:
        return Float.floatToRawIntBits(as_key(value))

    @staticmethod
    def floatToRawIntBits(value: float, /) -> int:
        return int.from_bytes(struct.pack(">f", value), signed=True)

    @staticmethod
    def intBitsToFloat(bits: int, /) -> float:
        return float(struct.unpack(">f", bits.to_bytes(4, signed=True))[0])


class Boolean:
    @staticmethod
    def parseBoolean(text: str | None, /) -> bool:
        return text is not None and text.lower() == "true"

    @staticmethod
    def compare(a: bool, b: bool, /) -> int:
        return a - b
