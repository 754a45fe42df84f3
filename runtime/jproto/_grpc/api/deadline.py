"""`Deadline`: a point in time."""

from __future__ import annotations

import time
from functools import total_ordering

from jproto._grpc import checks
from jproto._java.time_unit import TimeUnit, exact_nanos

# Java's bound, which also keeps grpcio's own arithmetic in range.
_CENTURY = 100 * 365 * 86400 * 10**9


@total_ordering
class Deadline:
    """When a call must be over, on a clock that never goes back."""

    __slots__ = ("_nanos",)

    _nanos: int

    def __init__(self) -> None:
        raise TypeError("Use Deadline.after() to get one")

    @staticmethod
    def after(duration: int, unit: TimeUnit, /) -> Deadline:
        return from_now(exact_nanos(duration, unit))

    def offset(self, offset: int, unit: TimeUnit, /) -> Deadline:
        return _shifted(self._nanos, exact_nanos(offset, unit)) if offset else self

    def isExpired(self) -> bool:
        return self._nanos <= time.monotonic_ns()

    def timeRemaining(self, unit: TimeUnit, /) -> int:
        """Negative once it has passed."""
        checks.instance(unit, TimeUnit, "The unit")
        return unit.convert(self._nanos - time.monotonic_ns(), TimeUnit.NANOSECONDS)

    def _seconds_left(self) -> float:
        return max(self._nanos - time.monotonic_ns(), 0) / 1e9

    def compareTo(self, other: Deadline, /) -> int:
        checks.instance(other, Deadline, "The other deadline")
        return (self._nanos > other._nanos) - (self._nanos < other._nanos)

    def isBefore(self, other: Deadline, /) -> bool:
        return self.compareTo(other) < 0

    def minimum(self, other: Deadline, /) -> Deadline:
        return self if self.isBefore(other) else other

    def equals(self, other: object, /) -> bool:
        return isinstance(other, Deadline) and other._nanos == self._nanos

    def hashCode(self) -> int:
        return hash(self._nanos) & 0x7FFFFFFF

    def toString(self) -> str:
        left = self._nanos - time.monotonic_ns()
        whole, nanos = divmod(abs(left), 10**9)
        return f"{'-' if left < 0 else ''}{whole}.{nanos:09}s from now"

    __lt__ = isBefore
    __eq__ = equals
    __hash__ = hashCode
    __repr__ = toString


def _shifted(start: int, nanos: int) -> Deadline:
    deadline = object.__new__(Deadline)
    if not -_CENTURY < nanos < _CENTURY:
        nanos = _CENTURY if nanos > 0 else -_CENTURY
    deadline._nanos = start + nanos
    return deadline


def from_now(nanos: int) -> Deadline:
    return _shifted(time.monotonic_ns(), nanos)


def earliest(first: Deadline | None, second: Deadline | None) -> Deadline | None:
    return first.minimum(second) if first and second else first or second
