"""`java.lang.Thread`, and waiting in a way that `interrupt()` can end."""

from __future__ import annotations

import itertools
import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from jproto._java.time_unit import TimeUnit
from jproto._jdk.errors import InterruptedException
from jproto._lang import IllegalArgumentException, JavaObject

T = TypeVar("T")

_here = threading.local()
_names = (f"Thread-{number}" for number in itertools.count())
_names_lock = threading.Lock()


def seconds(timeout: int | None, unit: TimeUnit | None) -> float | None:
    """None is for ever."""
    return None if timeout is None or unit is None else unit.toNanos(timeout) / 1e9


def wait_for(
    condition: threading.Condition,
    predicate: Callable[[], object],
    timeout: float | None = None,
) -> bool:
    """`condition.wait_for`, which also ends if this thread is interrupted."""
    thread = Thread.currentThread()
    if timeout is not None:
        timeout = min(timeout, threading.TIMEOUT_MAX / 2)
    thread._waiting_on = condition
    try:
        met = condition.wait_for(lambda: thread._interrupted or predicate(), timeout)
    finally:
        thread._waiting_on = None
    if Thread.interrupted():
        raise InterruptedException()
    return bool(met)


class Thread(JavaObject):
    """Runs `task`, or a subclass's `run`. An interrupt ends the waits of jproto's
    own latches, queues, futures and threads, and no others."""

    def __init__(
        self, task: Callable[[], object] | None = None, name: str | None = None, /
    ) -> None:
        if name is None:
            with _names_lock:
                name = next(_names)
        self._task = task
        self._thread = threading.Thread(target=self._main, name=name)
        self._interrupted = False
        self._waiting_on: threading.Condition | None = None
        self._end = threading.Condition()
        self._alive = False

    @staticmethod
    def currentThread() -> Thread:
        if not hasattr(_here, "thread"):
            _here.thread = Thread(None, "")
            _here.thread._thread = threading.current_thread()
            _here.thread._alive = True
        thread: Thread = _here.thread
        return thread

    @staticmethod
    def sleep(millis: int, /) -> None:
        if millis < 0:
            raise IllegalArgumentException("timeout value is negative")
        with (condition := threading.Condition()):
            wait_for(condition, lambda: False, millis / 1000)

    @staticmethod
    def yield_() -> None:
        time.sleep(0)

    @staticmethod
    def interrupted() -> bool:
        thread = Thread.currentThread()
        if was_interrupted := thread._interrupted:
            thread._interrupted = False
        return was_interrupted

    def run(self) -> None:
        if self._task is not None:
            self._task()

    def _main(self) -> None:
        _here.thread = self
        try:
            self.run()
        finally:
            with self._end:
                self._alive = False
                self._end.notify_all()

    def start(self) -> None:
        with self._end:
            if self._thread.ident is not None:
                raise IllegalArgumentException("The thread has already been started")
            self._thread.start()
            self._alive = True

    def join(self, millis: int = 0, /) -> None:
        with self._end:
            wait_for(self._end, lambda: not self._alive, millis / 1000 or None)

    def interrupt(self) -> None:
        self._interrupted = True
        if condition := self._waiting_on:
            with condition:
                condition.notify_all()

    def isInterrupted(self) -> bool:
        return self._interrupted

    def isAlive(self) -> bool:
        return self._alive

    def getName(self) -> str:
        is_unnamed_main = self._thread.name == "MainThread"
        return "main" if is_unnamed_main else self._thread.name

    def setName(self, name: str, /) -> None:
        self._thread.name = name

    def isDaemon(self) -> bool:
        return self._thread.daemon

    def setDaemon(self, daemon: bool, /) -> None:
        self._thread.daemon = daemon


class ThreadLocal(JavaObject, Generic[T]):
    def __init__(self) -> None:
        self._local = threading.local()
        self._supplier: Callable[[], T] | None = None

    @staticmethod
    def withInitial(supplier: Callable[[], T], /) -> ThreadLocal[T]:
        local: ThreadLocal[T] = ThreadLocal()
        local._supplier = supplier
        return local

    def initialValue(self) -> T:
        return self._supplier() if self._supplier else None  # type: ignore[return-value]  # Java's null.

    def get(self) -> T:
        if not hasattr(self._local, "value"):
            self.set(self.initialValue())
        value: T = self._local.value
        return value

    def set(self, value: T, /) -> None:
        self._local.value = value

    def remove(self) -> None:
        vars(self._local).clear()
