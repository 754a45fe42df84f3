"""Latches, semaphores and locks."""

from __future__ import annotations

import threading

from jproto._java.time_unit import TimeUnit
from jproto._jdk.threads import seconds, wait_for
from jproto._lang import IllegalArgumentException, JavaObject


class CountDownLatch(JavaObject):
    def __init__(self, count: int, /) -> None:
        if count < 0:
            raise IllegalArgumentException("count < 0")
        self._count = count
        self._changed = threading.Condition()

    def countDown(self) -> None:
        with self._changed:
            self._count = max(self._count - 1, 0)
            if not self._count:
                self._changed.notify_all()

    def getCount(self) -> int:
        return self._count

    def await_(
        self, timeout: int | None = None, unit: TimeUnit | None = None, /
    ) -> bool:
        with self._changed:
            limit = seconds(timeout, unit)
            return wait_for(self._changed, lambda: not self._count, limit)


class Semaphore(JavaObject):
    def __init__(self, permits: int, /) -> None:
        self._permits = permits
        self._changed = threading.Condition()

    def acquire(self, permits: int = 1, /) -> None:
        self._take(permits, None)

    def tryAcquire(self, timeout: int = 0, unit: TimeUnit | None = None, /) -> bool:
        """Takes one permit. Without a timeout it does not wait."""
        if unit is not None:
            return self._take(1, seconds(timeout, unit))
        with self._changed:
            is_free = self._permits > 0
            self._permits -= is_free
            return is_free

    def _take(self, permits: int, timeout: float | None) -> bool:
        with self._changed:
            if not wait_for(self._changed, lambda: self._permits >= permits, timeout):
                return False
            self._permits -= permits
            return True

    def release(self, permits: int = 1, /) -> None:
        with self._changed:
            self._permits += permits
            self._changed.notify_all()

    def availablePermits(self) -> int:
        return self._permits
