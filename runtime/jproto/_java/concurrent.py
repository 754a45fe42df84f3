"""The classes of `java.util.concurrent` that gRPC's signatures mention."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Generic, TypeVar

from jproto._java.objects import to_string
from jproto._lang import IllegalStateException, JavaException

T = TypeVar("T")

_PACKAGE = "java.util.concurrent"
# One lock for all cells, so that a cell can be copied and pickled.
_CHANGING = threading.RLock()


class ExecutionException(JavaException, package=_PACKAGE):
    """A future failed; `getCause()` says why."""


class TimeoutException(JavaException, TimeoutError, package=_PACKAGE):
    """A wait ran out of time."""


class CancellationException(IllegalStateException, CancelledError, package=_PACKAGE):
    """A future was cancelled."""


class Atomic(Generic[T]):
    """A cell that threads can read and change in one step."""

    def __init__(self, value: T, /) -> None:
        self._value = value

    def get(self) -> T:
        return self._value

    def set(self, value: T, /) -> None:
        with _CHANGING:
            self._value = value

    def holds(self, expected: T, /) -> bool:
        """What `compareAndSet` asks."""
        return self._value is expected

    def compareAndSet(self, expected: T, value: T, /) -> bool:
        with _CHANGING:
            if matches := self.holds(expected):
                self._value = value
            return matches

    def _update(self, function: Callable[[T], T]) -> tuple[T, T]:
        while True:
            old = self._value
            if self.compareAndSet(old, new := function(old)):
                return old, new

    def getAndSet(self, value: T, /) -> T:
        return self.getAndUpdate(lambda _: value)

    def getAndUpdate(self, function: Callable[[T], T], /) -> T:
        return self._update(function)[0]

    def updateAndGet(self, function: Callable[[T], T], /) -> T:
        return self._update(function)[1]

    def accumulateAndGet(self, value: T, function: Callable[[T, T], T], /) -> T:
        return self.updateAndGet(lambda old: function(old, value))

    def toString(self) -> str:
        return to_string(self._value)

    def __str__(self) -> str:
        return self.toString()


class AtomicReference(Atomic[T | None]):
    """A cell through which one thread hands a value to another."""

    __module__ = "jproto"

    def __init__(self, value: T | None = None, /) -> None:
        super().__init__(value)
