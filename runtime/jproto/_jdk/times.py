"""`Duration` and `Instant`, which keep the nanoseconds that `datetime` drops."""

from __future__ import annotations

import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import ClassVar

from jproto._jdk.boxed import Long, divisor
from jproto._jdk.maths import Math
from jproto._lang import JavaObject

_MILLI, _SECOND = 10**6, 10**9
_MINUTE = 60 * _SECOND
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR
# The calendar repeats after this many seconds, which reaches the years that Python lacks.
_FOUR_CENTURIES = 146_097 * 86_400


def _long(value: int) -> int:
    return Math.addExact(value, 0)


def _towards_zero(a: int, b: int) -> int:
    return a // divisor(b) if (a < 0) == (b < 0) else -(-a // divisor(b))


def _hash(nanos: int) -> int:
    seconds, rest = divmod(nanos, _SECOND)
    return (Long.hashCode(seconds) + 51 * rest + 2**31) % 2**32 - 2**31


def _compare(a: int, b: int) -> int:
    return Long.compare(a // _SECOND, b // _SECOND) or a - b


@dataclass(frozen=True, order=True)
class Duration(JavaObject):
    ZERO: ClassVar[Duration]

    _nanos: int

    def __post_init__(self) -> None:
        _long(self.getSeconds())

    @staticmethod
    def ofDays(days: int, /) -> Duration:
        return Duration(days * _DAY)

    @staticmethod
    def ofHours(hours: int, /) -> Duration:
        return Duration(hours * _HOUR)

    @staticmethod
    def ofMinutes(minutes: int, /) -> Duration:
        return Duration(minutes * _MINUTE)

    @staticmethod
    def ofSeconds(seconds: int, nanos: int = 0, /) -> Duration:
        return Duration(seconds * _SECOND + nanos)

    @staticmethod
    def ofMillis(millis: int, /) -> Duration:
        return Duration(millis * _MILLI)

    @staticmethod
    def ofNanos(nanos: int, /) -> Duration:
        return Duration(nanos)

    @staticmethod
    def between(start: Instant, end: Instant, /) -> Duration:
        return Duration(end._nanos - start._nanos)

    def getSeconds(self) -> int:
        return self._nanos // _SECOND

    def getNano(self) -> int:
        return self._nanos % _SECOND

    def toDays(self) -> int:
        return _towards_zero(self.getSeconds(), _DAY // _SECOND)

    def toHours(self) -> int:
        return _towards_zero(self.getSeconds(), _HOUR // _SECOND)

    def toMinutes(self) -> int:
        return _towards_zero(self.getSeconds(), _MINUTE // _SECOND)

    def toMillis(self) -> int:
        return _long(_towards_zero(self._nanos, _MILLI))

    def toNanos(self) -> int:
        return _long(self._nanos)

    def toTimedelta(self) -> timedelta:
        """What gRPC's methods take. It has whole microseconds."""
        return timedelta(microseconds=self._nanos // 1000)

    def isZero(self) -> bool:
        return not self._nanos

    def isNegative(self) -> bool:
        return self._nanos < 0

    def plus(self, other: Duration, /) -> Duration:
        return Duration(self._nanos + other._nanos)

    def minus(self, other: Duration, /) -> Duration:
        return Duration(self._nanos - other._nanos)

    def multipliedBy(self, factor: int, /) -> Duration:
        return Duration(self._nanos * factor)

    def dividedBy(self, count: int, /) -> Duration:
        return Duration(_towards_zero(self._nanos, count))

    def negated(self) -> Duration:
        return Duration(-self._nanos)

    def abs(self) -> Duration:
        return Duration(abs(self._nanos))

    def compareTo(self, other: Duration, /) -> int:
        return _compare(self._nanos, other._nanos)

    def hashCode(self) -> int:
        return _hash(self._nanos)

    def __str__(self) -> str:
        sign = "-" * self.isNegative()
        hours, rest = divmod(abs(self._nanos), _HOUR)
        minutes, rest = divmod(rest, _MINUTE)
        seconds = f"{rest // _SECOND}.{rest % _SECOND:09}".rstrip("0").rstrip(".")
        parts = {"H": str(hours), "M": str(minutes), "S": seconds}
        text = "".join(f"{sign}{n}{unit}" for unit, n in parts.items() if n != "0")
        return f"PT{text or '0S'}"


@dataclass(frozen=True, order=True)
class Instant(JavaObject):
    EPOCH: ClassVar[Instant]

    _nanos: int

    @staticmethod
    def now() -> Instant:
        return Instant(time.time_ns())

    @staticmethod
    def ofEpochSecond(seconds: int, nanos: int = 0, /) -> Instant:
        return Instant(seconds * _SECOND + nanos)

    @staticmethod
    def ofEpochMilli(millis: int, /) -> Instant:
        return Instant(millis * _MILLI)

    def getEpochSecond(self) -> int:
        return self._nanos // _SECOND

    def getNano(self) -> int:
        return self._nanos % _SECOND

    def toEpochMilli(self) -> int:
        return _long(self._nanos // _MILLI)

    def plus(self, duration: Duration, /) -> Instant:
        return Instant(self._nanos + duration._nanos)

    def minus(self, duration: Duration, /) -> Instant:
        return Instant(self._nanos - duration._nanos)

    def isBefore(self, other: Instant, /) -> bool:
        return self < other

    def isAfter(self, other: Instant, /) -> bool:
        return self > other

    def compareTo(self, other: Instant, /) -> int:
        return _compare(self._nanos, other._nanos)

    def hashCode(self) -> int:
        return _hash(self._nanos)

    def __str__(self) -> str:
        cycles, seconds = divmod(self.getEpochSecond(), _FOUR_CENTURIES)
        moment = datetime(1970, 1, 1) + timedelta(seconds=seconds)
        year = moment.year + 400 * cycles
        fraction = f".{self.getNano():09}"
        while fraction.endswith("000"):
            fraction = fraction[:-3]
        shown = f"{year:04}" if 0 <= year <= 9999 else f"{year:+05}"
        return f"{shown}-{moment:%m-%dT%H:%M:%S}{fraction.rstrip('.')}Z"


Duration.ZERO = Duration(0)
Instant.EPOCH = Instant(0)
