"""The subjects of single values, other than strings and messages."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from jproto._diff.rules import is_within
from jproto._java.comparator import compare_naturally
from jproto._java.objects import not_none
from jproto._truth.arguments import is_tolerance
from jproto._truth.equality import equal
from jproto._truth.iterables import IterableSubject
from jproto._truth.subject import Subject

__tracebackhide__ = True

T = TypeVar("T")


class BooleanSubject(Subject):
    def isTrue(self) -> None:
        self._require(self._tested, "expected to be true")

    def isFalse(self) -> None:
        self._require(not self._tested, "expected to be false")


class ComparableSubject(Subject, Generic[T]):
    """Orders as `compareTo` does: NaN is the largest number, and text goes by UTF-16."""

    def isGreaterThan(self, other: T, /) -> None:
        self._require(self._order(other) > 0, "expected to be greater than", other)

    def isLessThan(self, other: T, /) -> None:
        self._require(self._order(other) < 0, "expected to be less than", other)

    def isAtLeast(self, other: T, /) -> None:
        self._require(self._order(other) >= 0, "expected to be at least", other)

    def isAtMost(self, other: T, /) -> None:
        self._require(self._order(other) <= 0, "expected to be at most", other)

    def isEquivalentAccordingToCompareTo(self, other: T, /) -> None:
        self._require(self._order(other) == 0, "expected to sort equal to", other)

    def _order(self, other: T) -> int:
        return compare_naturally(self._tested, other)


class TolerantComparison:
    """What `isWithin` and `isNotWithin` return. It checks nothing until `of`."""

    def __init__(self, check: Callable[[float], None]) -> None:
        self._check = check

    def of(self, expected: float, /) -> None:
        self._check(not_none(expected, "The expected number"))


class NumberSubject(ComparableSubject[float]):
    """Serves all four of Java's, since an `int` may stand where a `float` is declared."""

    def isWithin(self, tolerance: float, /) -> TolerantComparison:
        return self._compared(tolerance, near=True)

    def isNotWithin(self, tolerance: float, /) -> TolerantComparison:
        return self._compared(tolerance, near=False)

    def isZero(self) -> None:
        self._require(self._tested == 0, "expected zero")

    def isNonZero(self) -> None:
        self._require(self._tested != 0, "expected not to be zero")

    def isNaN(self) -> None:
        self.isEqualTo(math.nan)

    def isNotNaN(self) -> None:
        self.isNotEqualTo(math.nan)

    def isPositiveInfinity(self) -> None:
        self.isEqualTo(math.inf)

    def isNegativeInfinity(self) -> None:
        self.isEqualTo(-math.inf)

    def isFinite(self) -> None:
        self._require(math.isfinite(self._tested), "expected to be finite")

    def _compared(self, tolerance: float, near: bool) -> TolerantComparison:
        def check(expected: float) -> None:
            key = "expected a tolerance that is finite and not negative, unlike"
            self._require(is_tolerance(tolerance), key, tolerance)
            finite = math.isfinite(self._tested) and math.isfinite(expected)
            holds = finite and is_within(tolerance, self._tested, expected) == near
            key = f"expected {'' if near else 'not '}to be within {tolerance} of"
            self._require(holds, key, expected)

        return TolerantComparison(check)


class PrimitiveByteArraySubject(Subject):
    def isEmpty(self) -> None:
        self.asList().isEmpty()

    def isNotEmpty(self) -> None:
        self.asList().isNotEmpty()

    def hasLength(self, length: int, /) -> None:
        self.asList().hasSize(length)

    def asList(self) -> IterableSubject:
        """The bytes as Java's, which are signed."""
        signed = memoryview(bytes(self._tested)).cast("b").tolist()
        return self.check("asList()").that(signed)


class OptionalSubject(Subject):
    """Of an `Optional`, or of one of its numeric variants."""

    def isPresent(self) -> None:
        self._require(self._tested.isPresent(), "expected to be present")

    def isEmpty(self) -> None:
        self._require(self._tested.isEmpty(), "expected to be empty")

    def hasValue(self, expected: object, /) -> None:
        holds = expected is not None and equal(self._tested.orElse(None), expected)
        self._require(holds, "expected to have value", expected)


class ClassSubject(Subject):
    def isAssignableTo(self, cls: type, /) -> None:
        self._require(issubclass(self._tested, cls), "expected a subclass of", cls)
