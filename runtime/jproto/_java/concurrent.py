"""The classes of `java.util.concurrent` that gRPC's signatures mention."""

from __future__ import annotations

from concurrent.futures import CancelledError
from typing import Generic, TypeVar

from jproto._lang import IllegalStateException, Throwable

T = TypeVar("T")


class ExecutionException(Throwable):
    """A future failed; `getCause()` says why."""

    __module__ = "jproto"


class TimeoutException(Throwable, TimeoutError):
    """A wait ran out of time."""

    __module__ = "jproto"


class CancellationException(IllegalStateException, CancelledError):
    """A future was cancelled."""

    __module__ = "jproto"


class AtomicReference(Generic[T]):
    """A cell through which one thread hands a value to another."""

    __module__ = "jproto"

    def __init__(self, value: T | None = None, /) -> None:
        self._value = value

    def get(self) -> T | None:
        return self._value

    def set(self, value: T | None, /) -> None:
        self._value = value
