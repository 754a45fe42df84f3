"""`java.lang.Math`, where Python's `math` raises or gives another type."""

from __future__ import annotations

import builtins
import math
from collections.abc import Callable
from typing import ClassVar

from jproto._jdk.boxed import divisor
from jproto._lang import ArithmeticException


def _total(function: Callable[[float], float], value: float) -> float:
    try:
        return function(value)
    except ValueError:
        # Only a logarithm refuses zero.
        return math.nan if value else -math.inf
    except OverflowError:
        return math.inf


def _whole(function: Callable[[float], int], value: float) -> float:
    return math.copysign(function(value), value) if math.isfinite(value) else value


def _exact(value: int, bits: int) -> int:
    if not -(1 << bits - 1) <= value < 1 << bits - 1:
        raise ArithmeticException(f"{'integer' if bits == 32 else 'long'} overflow")
    return value


class Math:
    """Where Java has a form for `int` or `float` too, `bits=32` chooses it."""

    PI: ClassVar[float] = math.pi
    E: ClassVar[float] = math.e

    @staticmethod
    def abs(value: int, /, bits: int = 64) -> int:
        """The smallest number has no positive counterpart, and stays as it is."""
        return value if value == -(1 << bits - 1) else builtins.abs(value)

    @staticmethod
    def max(a: float, b: float, /) -> float:
        """NaN wins, and 0.0 is greater than -0.0."""
        if a == b:
            return a if math.copysign(1, a) > 0 else b
        return a if a > b or a != a else b

    @staticmethod
    def min(a: float, b: float, /) -> float:
        return -Math.max(-a, -b)

    @staticmethod
    def signum(value: float, /) -> float:
        return value if value == 0 or value != value else math.copysign(1, value)

    @staticmethod
    def floor(value: float, /) -> float:
        return _whole(math.floor, value)

    @staticmethod
    def ceil(value: float, /) -> float:
        return _whole(math.ceil, value)

    @staticmethod
    def rint(value: float, /) -> float:
        return _whole(builtins.round, value)

    @staticmethod
    def round(value: float, /, bits: int = 64) -> int:
        """Halves go up, and the result is clamped."""
        limit = 1 << bits - 1
        if not -limit < value < limit:
            return 0 if value != value else limit - 1 if value > 0 else -limit
        below = math.floor(value)
        return below + (value - below >= 0.5)

    @staticmethod
    def sqrt(value: float, /) -> float:
        return _total(math.sqrt, value)

    @staticmethod
    def exp(value: float, /) -> float:
        return _total(math.exp, value)

    @staticmethod
    def log(value: float, /) -> float:
        return _total(math.log, value)

    @staticmethod
    def log10(value: float, /) -> float:
        return _total(math.log10, value)

    @staticmethod
    def sin(value: float, /) -> float:
        return _total(math.sin, value)

    @staticmethod
    def cos(value: float, /) -> float:
        return _total(math.cos, value)

    @staticmethod
    def tan(value: float, /) -> float:
        return _total(math.tan, value)

    @staticmethod
    def pow(base: float, exponent: float, /) -> float:
        if builtins.abs(base) == 1 and not math.isfinite(exponent):
            return math.nan
        try:
            return math.pow(base, exponent)
        except (ValueError, OverflowError):
            if base < 0 and exponent % 1:
                return math.nan
            return math.copysign(math.inf, base if exponent % 2 == 1 else 1)

    @staticmethod
    def floorDiv(a: int, b: int, /, bits: int = 64) -> int:
        quotient = a // divisor(b)
        return a if quotient == 1 << bits - 1 else quotient

    @staticmethod
    def floorMod(a: int, b: int, /) -> int:
        return a % divisor(b)

    @staticmethod
    def addExact(a: int, b: int, /, bits: int = 64) -> int:
        return _exact(a + b, bits)

    @staticmethod
    def subtractExact(a: int, b: int, /, bits: int = 64) -> int:
        return _exact(a - b, bits)

    @staticmethod
    def multiplyExact(a: int, b: int, /, bits: int = 64) -> int:
        return _exact(a * b, bits)

    @staticmethod
    def negateExact(value: int, /, bits: int = 64) -> int:
        return _exact(-value, bits)

    @staticmethod
    def toIntExact(value: int, /) -> int:
        return _exact(value, 32)
