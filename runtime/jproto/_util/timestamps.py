"""`Timestamps`: creates, checks, converts and shifts `Timestamp` messages."""

from __future__ import annotations

import time
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Final, overload

from com.google.protobuf.DurationProto import Duration
from com.google.protobuf.TimestampProto import Timestamp
from jproto._java.comparator import Comparator
from jproto._json import times
from jproto._json.time_text import read_timestamp
from jproto._lang import ABSENT, IllegalArgumentException, ParseException
from jproto._util.arithmetic import (
    MICROSECOND,
    MILLISECOND,
    SECOND,
    divide,
    exact,
    sign,
)
from jproto._util.durations import duration_nanos, duration_of
from jproto._util.static import Static, expect
from jproto._wire import checks
from jproto._wire.checks import int64

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _timestamp(seconds: int, nanos: int) -> Timestamp:
    """`nanos` may be negative, or more than a second."""
    times.check_timestamp_seconds(seconds)
    seconds, nanos = divmod(seconds * SECOND + nanos, SECOND)
    times.check_timestamp(seconds, nanos)
    return Timestamp.newBuilder().setSeconds(seconds).setNanos(nanos).build()


def _after_epoch(total_nanos: int) -> Timestamp:
    seconds = divide(total_nanos, SECOND)
    return _timestamp(seconds, total_nanos - seconds * SECOND)


def _since_epoch(timestamp: Timestamp) -> int:
    """The nanoseconds of a timestamp, which must be valid."""
    seconds, nanos = expect(timestamp, Timestamp).getSeconds(), timestamp.getNanos()
    times.check_timestamp(seconds, nanos)
    return seconds * SECOND + nanos


def _shifted(start: Timestamp, length: Duration, direction: int) -> Timestamp:
    _since_epoch(start)
    duration_nanos(length)
    return _timestamp(
        start.getSeconds() + direction * length.getSeconds(),
        start.getNanos() + direction * length.getNanos(),
    )


class Timestamps(Static):
    """Works with `Timestamp` messages. An invalid one is an IllegalArgumentException.

    Numbers count from 1970-01-01T00:00:00Z. The `to...` methods round towards the past.
    """

    MIN_VALUE: Final = _timestamp(times.MIN_TIMESTAMP_SECONDS, 0)
    MAX_VALUE: Final = _timestamp(times.MAX_TIMESTAMP_SECONDS, times.MAX_NANOS)
    EPOCH: Final = _timestamp(0, 0)

    @staticmethod
    def comparator() -> Comparator[Timestamp]:
        return _COMPARATOR

    @staticmethod
    def compare(x: Timestamp, y: Timestamp, /) -> int:
        return sign(_since_epoch(x) - _since_epoch(y))

    @overload
    @staticmethod
    def isValid(timestamp: Timestamp, /) -> bool: ...
    @overload
    @staticmethod
    def isValid(seconds: int, nanos: int, /) -> bool: ...
    @staticmethod
    def isValid(timestamp_or_seconds: Timestamp | int, nanos: int = ABSENT, /) -> bool:
        """Whether it is in the years 1 to 9999, and its nanos are part of a second.

        Overloads:
            isValid(timestamp)
            isValid(seconds, nanos)
        """
        if nanos is ABSENT:
            moment = expect(timestamp_or_seconds, Timestamp)
            return times.is_valid_timestamp(moment.getSeconds(), moment.getNanos())
        return times.is_valid_timestamp(int64(timestamp_or_seconds), checks.int32(nanos))  # type: ignore[arg-type]

    @staticmethod
    def checkValid(timestamp: Timestamp | Timestamp.Builder, /) -> Timestamp:
        if isinstance(timestamp, Timestamp.Builder):
            timestamp = timestamp.build()
        _since_epoch(timestamp)
        return timestamp

    @staticmethod
    def toString(timestamp: Timestamp, /) -> str:
        """RFC 3339 in UTC, such as `2001-02-03T04:05:06.070Z`."""
        expect(timestamp, Timestamp)
        return times.format_timestamp(timestamp.getSeconds(), timestamp.getNanos())

    @staticmethod
    def parse(text: str, /) -> Timestamp:
        """Reads RFC 3339 with any offset, or raises `jproto.ParseException`."""
        return _timestamp(*read_timestamp(checks.text(text), carry=True))

    @staticmethod
    def parseUnchecked(text: str, /) -> Timestamp:
        """Like `parse`, but raises IllegalArgumentException."""
        try:
            return Timestamps.parse(text)
        except ParseException as error:
            raise IllegalArgumentException(
                f"java.text.ParseException: {error}"
            ) from error

    @staticmethod
    def now() -> Timestamp:
        return _after_epoch(time.time_ns())

    @staticmethod
    def fromSeconds(seconds: int, /) -> Timestamp:
        return _timestamp(int64(seconds), 0)

    @staticmethod
    def fromMillis(milliseconds: int, /) -> Timestamp:
        return _after_epoch(int64(milliseconds) * MILLISECOND)

    @staticmethod
    def fromMicros(microseconds: int, /) -> Timestamp:
        return _after_epoch(int64(microseconds) * MICROSECOND)

    @staticmethod
    def fromNanos(nanoseconds: int, /) -> Timestamp:
        return _after_epoch(int64(nanoseconds))

    @staticmethod
    def fromDatetime(moment: datetime, /) -> Timestamp:
        """`moment` needs a time zone: libraries disagree on what a naive one means."""
        if expect(moment, datetime).utcoffset() is None:
            raise IllegalArgumentException(
                f"The datetime {moment} has no time zone. Use astimezone() if it is "
                "local time, or replace(tzinfo=UTC) if it is UTC."
            )
        return Timestamps.fromMicros((moment - _EPOCH) // timedelta(microseconds=1))

    @staticmethod
    def fromDate(date: datetime, /) -> Timestamp:
        """`fromDatetime` under Java's name: a datetime stands for `java.util.Date`."""
        return Timestamps.fromDatetime(date)

    @staticmethod
    def toSeconds(timestamp: Timestamp, /) -> int:
        return _since_epoch(timestamp) // SECOND

    @staticmethod
    def toMillis(timestamp: Timestamp, /) -> int:
        return _since_epoch(timestamp) // MILLISECOND

    @staticmethod
    def toMicros(timestamp: Timestamp, /) -> int:
        return _since_epoch(timestamp) // MICROSECOND

    @staticmethod
    def toNanos(timestamp: Timestamp, /) -> int:
        """Raises ArithmeticException outside 1677 to 2262, where a long overflows."""
        seconds = Timestamps.toSeconds(timestamp)
        return exact(exact(seconds * SECOND) + timestamp.getNanos())

    @staticmethod
    def toDatetime(timestamp: Timestamp, /, tz: tzinfo | None = UTC) -> datetime:
        """An aware datetime in the zone `tz`; None means the local one."""
        moment = _EPOCH + timedelta(microseconds=Timestamps.toMicros(timestamp))
        return moment.astimezone(tz)

    @staticmethod
    def between(start: Timestamp, end: Timestamp, /) -> Duration:
        """Negative if `end` is the earlier one."""
        return duration_of(_since_epoch(end) - _since_epoch(start))

    @staticmethod
    def add(start: Timestamp, length: Duration, /) -> Timestamp:
        return _shifted(start, length, 1)

    @staticmethod
    def subtract(start: Timestamp, length: Duration, /) -> Timestamp:
        return _shifted(start, length, -1)


_COMPARATOR = Comparator(Timestamps.compare)
