"""`IntSummaryStatistics` and its siblings, as one class."""

from __future__ import annotations

import math
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Generic, TypeVar

from jproto._java.objects import to_string

N = TypeVar("N", int, float)


class SummaryStatistics(Generic[N]):
    """The count, sum, extremes and average of a stream of numbers."""

    def __init__(
        self, kind: str, count: int, total: N, smallest: N, largest: N
    ) -> None:
        self._kind = kind
        self._count = count
        self._total: N = total
        self._smallest: N = smallest
        self._largest: N = largest

    def getCount(self) -> int:
        return self._count

    def getSum(self) -> N:
        return self._total

    def getMin(self) -> N:
        return self._smallest

    def getMax(self) -> N:
        return self._largest

    def getAverage(self) -> float:
        return float(self._total) / self._count if self._count else 0.0

    def toString(self) -> str:
        return (
            f"{self._kind}SummaryStatistics{{count={self._count}, "
            f"sum={_shown(self._total)}, min={_shown(self._smallest)}, "
            f"average={_shown(self.getAverage())}, max={_shown(self._largest)}}}"
        )

    __repr__ = toString


def _shown(number: float) -> str:
    """Java's `%f` rounds the shortest digits, half up."""
    if isinstance(number, int) or not math.isfinite(number):
        return to_string(number)
    with localcontext(rounding=ROUND_HALF_UP):
        return f"{Decimal(repr(number)):.6f}"
