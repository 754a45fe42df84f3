"""`java.util.concurrent.TimeUnit`."""

from __future__ import annotations

import operator
import time
from typing import TYPE_CHECKING, ClassVar, overload

from jproto._class_modules import LazyModule
from jproto._java.enums import JavaEnum, new_constant
from jproto._java.objects import not_none

if TYPE_CHECKING:
    import datetime
else:
    datetime = LazyModule("datetime")

_LONG_MAX = 2**63 - 1


class TimeUnit(JavaEnum):
    """A unit of time. Conversions round towards zero and stop at a long's limits."""

    __module__ = "jproto"

    NANOSECONDS: ClassVar[TimeUnit]
    MICROSECONDS: ClassVar[TimeUnit]
    MILLISECONDS: ClassVar[TimeUnit]
    SECONDS: ClassVar[TimeUnit]
    MINUTES: ClassVar[TimeUnit]
    HOURS: ClassVar[TimeUnit]
    DAYS: ClassVar[TimeUnit]

    _nanos: int

    @overload
    def convert(self, duration: datetime.timedelta, /) -> int: ...
    @overload
    def convert(self, duration: int, unit: TimeUnit, /) -> int: ...
    def convert(
        self, duration: int | datetime.timedelta, unit: TimeUnit | None = None, /
    ) -> int:
        """The duration in this unit.

        Overloads:
            convert(duration)
            convert(duration, unit)
        """
        nanos = exact_nanos(duration, unit)
        count = abs(nanos) // self._nanos
        return max(-count, -_LONG_MAX - 1) if nanos < 0 else min(count, _LONG_MAX)

    def toNanos(self, duration: int, /) -> int:
        return TimeUnit.NANOSECONDS.convert(duration, self)

    def toMicros(self, duration: int, /) -> int:
        return TimeUnit.MICROSECONDS.convert(duration, self)

    def toMillis(self, duration: int, /) -> int:
        return TimeUnit.MILLISECONDS.convert(duration, self)

    def toSeconds(self, duration: int, /) -> int:
        return TimeUnit.SECONDS.convert(duration, self)

    def toMinutes(self, duration: int, /) -> int:
        return TimeUnit.MINUTES.convert(duration, self)

    def toHours(self, duration: int, /) -> int:
        return TimeUnit.HOURS.convert(duration, self)

    def toDays(self, duration: int, /) -> int:
        return TimeUnit.DAYS.convert(duration, self)

    def sleep(self, duration: int, /) -> None:
        time.sleep(max(self.toNanos(duration), 0) / 1e9)


for _name, _nanos in {
    "NANOSECONDS": 1,
    "MICROSECONDS": 10**3,
    "MILLISECONDS": 10**6,
    "SECONDS": 10**9,
    "MINUTES": 60 * 10**9,
    "HOURS": 3600 * 10**9,
    "DAYS": 86400 * 10**9,
}.items():
    setattr(TimeUnit, _name, new_constant(TimeUnit, _name))
    TimeUnit.valueOf(_name)._nanos = _nanos


def exact_nanos(duration: int | datetime.timedelta, unit: TimeUnit | None) -> int:
    """Nanoseconds in a count of `unit`, or in a `timedelta`, which stands for Duration."""
    if type(duration) is int and type(unit) is TimeUnit:
        return duration * unit._nanos
    not_none(duration, "The duration")
    if isinstance(unit, TimeUnit):
        return operator.index(duration) * unit._nanos  # type: ignore[arg-type]
    from datetime import timedelta

    if unit is None and isinstance(duration, timedelta):
        return duration // timedelta(microseconds=1) * 1000
    raise TypeError(
        f"Expected a number and a TimeUnit, or a timedelta, not {duration!r} and {unit!r}"
    )
