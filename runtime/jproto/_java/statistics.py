"""`IntSummaryStatistics` and its siblings, as one class."""

from __future__ import annotations

from typing import Generic, TypeVar

N = TypeVar("N", int, float)


class SummaryStatistics(Generic[N]):
    """The count, sum, extremes and average of a stream of numbers."""

    def __init__(self, count: int, total: N, smallest: N, largest: N) -> None:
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

    def __repr__(self) -> str:
        return (
            f"SummaryStatistics{{count={self._count}, sum={self._total}, "
            f"min={self._smallest}, average={self.getAverage()}, max={self._largest}}}"
        )
