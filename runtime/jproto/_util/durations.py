"""`Durations`: creates, checks, converts and adds `Duration` messages."""

from __future__ import annotations

from datetime import timedelta
from typing import Final, overload

from com.google.protobuf.DurationProto import Duration
from jproto._java.comparator import Comparator
from jproto._json import times
from jproto._json.time_text import read_duration
from jproto._lang import ABSENT, IllegalArgumentException, ParseException
from jproto._util.arithmetic import (
    MICROSECOND,
    MILLISECOND,
    SECOND,
    divide,
    exact,
    sign,
)
from jproto._util.static import Static, expect
from jproto._wire import checks
from jproto._wire.checks import int64


def duration_of(total_nanos: int) -> Duration:
    seconds = divide(total_nanos, SECOND)
    nanos = total_nanos - seconds * SECOND
    times.check_duration(seconds, nanos)
    return Duration.newBuilder().setSeconds(seconds).setNanos(nanos).build()


def duration_nanos(duration: Duration) -> int:
    """The length of a duration, which must be valid."""
    seconds, nanos = expect(duration, Duration).getSeconds(), duration.getNanos()
    times.check_duration(seconds, nanos)
    return seconds * SECOND + nanos


class Durations(Static):
    """Works with `Duration` messages. An invalid one is an IllegalArgumentException.

    The `to...` methods round towards zero.
    """

    MAX_VALUE: Final = duration_of(
        times.MAX_DURATION_SECONDS * SECOND + times.MAX_NANOS
    )
    MIN_VALUE: Final = duration_of(-duration_nanos(MAX_VALUE))
    ZERO: Final = duration_of(0)

    @staticmethod
    def comparator() -> Comparator[Duration]:
        return _COMPARATOR

    @staticmethod
    def compare(x: Duration, y: Duration, /) -> int:
        return sign(duration_nanos(x) - duration_nanos(y))

    @overload
    @staticmethod
    def isValid(duration: Duration, /) -> bool: ...
    @overload
    @staticmethod
    def isValid(seconds: int, nanos: int, /) -> bool: ...
    @staticmethod
    def isValid(duration_or_seconds: Duration | int, nanos: int = ABSENT, /) -> bool:
        """Whether it is within 10,000 years, and its two parts agree in sign.

        Overloads:
            isValid(duration)
            isValid(seconds, nanos)
        """
        if nanos is ABSENT:
            duration = expect(duration_or_seconds, Duration)
            return times.is_valid_duration(duration.getSeconds(), duration.getNanos())
        return times.is_valid_duration(int64(duration_or_seconds), checks.int32(nanos))  # type: ignore[arg-type]

    @staticmethod
    def isNegative(duration: Duration, /) -> bool:
        return duration_nanos(duration) < 0

    @staticmethod
    def isPositive(duration: Duration, /) -> bool:
        return duration_nanos(duration) > 0

    @staticmethod
    def checkValid(duration: Duration | Duration.Builder, /) -> Duration:
        if isinstance(duration, Duration.Builder):
            duration = duration.build()
        duration_nanos(duration)
        return duration

    @staticmethod
    def checkNotNegative(duration: Duration, /) -> Duration:
        if Durations.isNegative(duration):
            shown = Durations.toString(duration)
            raise IllegalArgumentException(f"duration ({shown}) must not be negative")
        return duration

    @staticmethod
    def checkPositive(duration: Duration, /) -> Duration:
        if not Durations.isPositive(duration):
            shown = Durations.toString(duration)
            raise IllegalArgumentException(f"duration ({shown}) must be positive")
        return duration

    @staticmethod
    def toString(duration: Duration, /) -> str:
        """Such as `-1.500s`."""
        expect(duration, Duration)
        return times.format_duration(duration.getSeconds(), duration.getNanos())

    @staticmethod
    def parse(text: str, /) -> Duration:
        """Reads what `toString` writes, or raises `jproto.ParseException`."""
        seconds, nanos = read_duration(checks.text(text))
        return duration_of(seconds * SECOND + nanos)

    @staticmethod
    def parseUnchecked(text: str, /) -> Duration:
        """Like `parse`, but raises IllegalArgumentException."""
        try:
            return Durations.parse(text)
        except ParseException as error:
            raise IllegalArgumentException(
                f"java.text.ParseException: {error}"
            ) from error

    @staticmethod
    def fromDays(days: int, /) -> Duration:
        return Durations.fromSeconds(exact(int64(days) * 86_400))

    @staticmethod
    def fromHours(hours: int, /) -> Duration:
        return Durations.fromSeconds(exact(int64(hours) * 3_600))

    @staticmethod
    def fromMinutes(minutes: int, /) -> Duration:
        return Durations.fromSeconds(exact(int64(minutes) * 60))

    @staticmethod
    def fromSeconds(seconds: int, /) -> Duration:
        return duration_of(int64(seconds) * SECOND)

    @staticmethod
    def fromMillis(milliseconds: int, /) -> Duration:
        return duration_of(int64(milliseconds) * MILLISECOND)

    @staticmethod
    def fromMicros(microseconds: int, /) -> Duration:
        return duration_of(int64(microseconds) * MICROSECOND)

    @staticmethod
    def fromNanos(nanoseconds: int, /) -> Duration:
        return duration_of(int64(nanoseconds))

    @staticmethod
    def fromTimedelta(delta: timedelta, /) -> Duration:
        microseconds = expect(delta, timedelta) // timedelta(microseconds=1)
        return duration_of(microseconds * MICROSECOND)

    @staticmethod
    def toDays(duration: Duration, /) -> int:
        return divide(duration_nanos(duration), 86_400 * SECOND)

    @staticmethod
    def toHours(duration: Duration, /) -> int:
        return divide(duration_nanos(duration), 3_600 * SECOND)

    @staticmethod
    def toMinutes(duration: Duration, /) -> int:
        return divide(duration_nanos(duration), 60 * SECOND)

    @staticmethod
    def toSeconds(duration: Duration, /) -> int:
        return divide(duration_nanos(duration), SECOND)

    @staticmethod
    def toSecondsAsDouble(duration: Duration, /) -> float:
        return Durations.toSeconds(duration) + duration.getNanos() / 1e9

    @staticmethod
    def toMillis(duration: Duration, /) -> int:
        return divide(duration_nanos(duration), MILLISECOND)

    @staticmethod
    def toMicros(duration: Duration, /) -> int:
        return divide(duration_nanos(duration), MICROSECOND)

    @staticmethod
    def toNanos(duration: Duration, /) -> int:
        """Raises ArithmeticException beyond some 292 years, where a long overflows."""
        return exact(duration_nanos(duration))

    @staticmethod
    def toTimedelta(duration: Duration, /) -> timedelta:
        return timedelta(microseconds=Durations.toMicros(duration))

    @staticmethod
    def add(x: Duration, y: Duration, /) -> Duration:
        return duration_of(duration_nanos(x) + duration_nanos(y))

    @staticmethod
    def subtract(x: Duration, y: Duration, /) -> Duration:
        return duration_of(duration_nanos(x) - duration_nanos(y))


_COMPARATOR = Comparator(Durations.compare)
