"""Java's arithmetic and casts on Python's numbers."""

from __future__ import annotations

import math

from jproto._java.numbers import to_float
from jproto._lang import ArithmeticException

_DOUBLE_BITS = 53


def int8(value: int, /) -> int:
    """`(byte) value`."""
    return (value + 0x80 & 0xFF) - 0x80


def int16(value: int, /) -> int:
    """`(short) value`."""
    return (value + 0x8000 & 0xFFFF) - 0x8000


def int32(value: int, /) -> int:
    """`(int) value`, and what overflow makes of an `int`."""
    if -0x8000_0000 <= value <= 0x7FFF_FFFF:
        return value
    return (value + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000


def int64(value: int, /) -> int:
    """What overflow makes of a `long`."""
    if -0x8000_0000_0000_0000 <= value <= 0x7FFF_FFFF_FFFF_FFFF:
        return value
    return (value + 2**63 & 2**64 - 1) - 2**63


def to_char(value: int, /) -> str:
    """`(char) value`."""
    return chr(value & 0xFFFF)


def float32(value: float, /) -> float:
    """`(float) value`."""
    if isinstance(value, int) and (extra := value.bit_length() - _DOUBLE_BITS) > 0:
        # Rounding twice could err. A last bit of one records that more was cut off.
        kept, cut = divmod(value, 1 << extra)
        value = (kept | bool(cut)) << extra
    return to_float(value)


def double_to_int(value: float, /) -> int:
    """`(int) value`: towards zero, held within the range, and 0 for NaN."""
    return _truncated(value, 2**31)


def double_to_long(value: float, /) -> int:
    """`(long) value`: towards zero, held within the range, and 0 for NaN."""
    return _truncated(value, 2**63)


def _truncated(value: float, limit: int) -> int:
    if -limit < value < limit:
        return int(value)
    return 0 if value != value else limit - 1 if value > 0 else -limit


def div(a: int, b: int, /) -> int:
    """`a / b` on integers, which rounds towards zero."""
    if b == 0:
        raise ArithmeticException("/ by zero")
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def rem(a: int, b: int, /) -> int:
    """`a % b` on integers, which has the sign of `a`."""
    if b == 0:
        raise ArithmeticException("/ by zero")
    return a % b if (a < 0) == (b < 0) else a % -b


def fdiv(a: float, b: float, /) -> float:
    """`a / b` on doubles, where a zero divisor gives an infinity or NaN."""
    return a * math.copysign(math.inf, b) if b == 0 else a / b


def frem(a: float, b: float, /) -> float:
    """`a % b` on doubles."""
    return math.nan if b == 0 or math.isinf(a) else math.fmod(a, b)
