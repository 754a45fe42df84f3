"""`AtomicInteger`, `AtomicLong` and `AtomicBoolean`."""

from __future__ import annotations

from typing import ClassVar

from jproto._java.concurrent import Atomic


class _AtomicNumber(Atomic[int]):
    _HALF: ClassVar[int]

    def __init__(self, value: int = 0, /) -> None:
        super().__init__(value)

    def _plus(self, value: int, delta: int) -> int:
        return (value + delta + self._HALF) % (2 * self._HALF) - self._HALF

    def getAndAdd(self, delta: int, /) -> int:
        return self.getAndUpdate(lambda value: self._plus(value, delta))

    def addAndGet(self, delta: int, /) -> int:
        return self.updateAndGet(lambda value: self._plus(value, delta))

    def getAndIncrement(self) -> int:
        return self.getAndAdd(1)

    def getAndDecrement(self) -> int:
        return self.getAndAdd(-1)

    def incrementAndGet(self) -> int:
        return self.addAndGet(1)

    def decrementAndGet(self) -> int:
        return self.addAndGet(-1)

    def holds(self, expected: int) -> bool:
        return self.get() == expected


class AtomicInteger(_AtomicNumber):
    _HALF = 2**31


class AtomicLong(_AtomicNumber):
    _HALF = 2**63


class AtomicBoolean(Atomic[bool]):
    def __init__(self, value: bool = False, /) -> None:
        super().__init__(value)
