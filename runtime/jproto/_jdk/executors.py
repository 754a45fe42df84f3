"""`Executors`: one pool of threads serves as every kind of executor service."""

from __future__ import annotations

import heapq
import itertools
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from jproto._java.time_unit import TimeUnit
from jproto._jdk.errors import InterruptedException, RejectedExecutionException
from jproto._jdk.futures import DirectExecutor, Executor, Future, SettableFuture
from jproto._jdk.threads import Thread, seconds, wait_for
from jproto._lang import IllegalArgumentException, JavaObject

T = TypeVar("T")

# A thread that has waited this long for a task ends, so an idle pool lets Python exit.
_IDLE_SECONDS = 1.0


class _Job(NamedTuple):
    due: float
    number: int
    run: Callable[[], object]
    future: SettableFuture[Any] | None
    repeats: bool

    def is_cancelled(self) -> bool:
        return self.future is not None and self.future.isCancelled()


class ExecutorService(JavaObject):
    """Also a `ScheduledExecutorService` and Guava's listening forms of both."""

    def __init__(self, threads: int, /) -> None:
        if threads <= 0:
            raise IllegalArgumentException("A pool needs at least one thread")
        self._most_threads = threads
        self._changed = threading.Condition()
        self._jobs: list[_Job] = []
        self._numbers = itertools.count()
        self._threads: set[Thread] = set()
        self._busy = 0
        self._is_shut_down = False

    def execute(self, task: Callable[[], object], /) -> None:
        self._add(time.monotonic(), task)

    def submit(self, task: Callable[[], T], /) -> Future[T]:
        return self.schedule(task, 0, TimeUnit.SECONDS)

    def invokeAll(self, tasks: Iterable[Callable[[], T]], /) -> list[Future[T]]:
        futures = [self.submit(task) for task in tasks]
        for future in futures:
            try:
                future.get()
            except InterruptedException:
                for each in futures:
                    each.cancel(True)
                raise
            except Exception:
                pass  # It stays in the future.
        return futures

    def schedule(
        self, task: Callable[[], T], delay: int, unit: TimeUnit, /
    ) -> Future[T]:
        future: SettableFuture[T] = SettableFuture()
        self._add(_after(delay, unit), lambda: future._run(task), future)
        return future

    def scheduleAtFixedRate(
        self, task: Callable[[], object], delay: int, period: int, unit: TimeUnit, /
    ) -> Future[object]:
        step = unit.toNanos(_positive(period)) / 1e9
        return self._repeat(task, _after(delay, unit), lambda due: due + step)

    def scheduleWithFixedDelay(
        self, task: Callable[[], object], delay: int, pause: int, unit: TimeUnit, /
    ) -> Future[object]:
        _positive(pause)
        return self._repeat(task, _after(delay, unit), lambda _: _after(pause, unit))

    def _repeat(
        self, task: Callable[[], object], due: float, next_due: Callable[[float], float]
    ) -> Future[object]:
        future: SettableFuture[object] = SettableFuture()

        def run() -> None:
            nonlocal due
            future._run(task, completes=False)
            due = next_due(due)
            try:
                if not future.isDone():
                    self._add(due, run, future, repeats=True)
            except RejectedExecutionException:
                future.cancel(False)

        self._add(due, run, future, repeats=True)
        return future

    def _add(
        self,
        due: float,
        run: Callable[[], object],
        future: SettableFuture[Any] | None = None,
        *,
        repeats: bool = False,
    ) -> None:
        with self._changed:
            if self._is_shut_down:
                raise RejectedExecutionException("The executor has been shut down")
            job = _Job(due, next(self._numbers), run, future, repeats)
            heapq.heappush(self._jobs, job)
            wanted = min(self._busy + len(self._jobs), self._most_threads)
            if len(self._threads) < wanted:
                thread = Thread(self._work, "executor")
                thread.setDaemon(False)
                thread.start()
                self._threads.add(thread)
            self._changed.notify_all()

    def _work(self) -> None:
        while job := self._next_job():
            try:
                job.run()
            except Exception:
                traceback.print_exc()
            finally:
                with self._changed:
                    self._busy -= 1

    def _next_job(self) -> _Job | None:
        idle_until = time.monotonic() + _IDLE_SECONDS
        with self._changed:
            while True:
                now = time.monotonic()
                if self._jobs:
                    if self._jobs[0].due <= now or self._jobs[0].is_cancelled():
                        self._busy += 1
                        Thread.interrupted()  # It was meant for an earlier task.
                        return heapq.heappop(self._jobs)
                    self._changed.wait(min(self._jobs[0].due - now, _IDLE_SECONDS))
                elif self._is_shut_down or now >= idle_until:
                    self._threads.discard(Thread.currentThread())
                    self._changed.notify_all()
                    return None
                else:
                    self._changed.wait(idle_until - now)

    def shutdown(self) -> None:
        """Tasks that wait still run, apart from repeating ones."""
        with self._changed:
            self._is_shut_down = True
            jobs = list(self._jobs)
        for job in jobs:
            if job.repeats and job.future:
                job.future.cancel(False)
        with self._changed:
            self._changed.notify_all()

    def shutdownNow(self) -> list[Callable[[], object]]:
        with self._changed:
            self._is_shut_down = True
            dropped, self._jobs = sorted(self._jobs), []
            threads = list(self._threads)
            self._changed.notify_all()
        for thread in threads:
            thread.interrupt()
        return [job.run for job in dropped]

    def isShutdown(self) -> bool:
        return self._is_shut_down

    def isTerminated(self) -> bool:
        return self._is_shut_down and not self._threads

    def awaitTermination(self, timeout: int, unit: TimeUnit, /) -> bool:
        with self._changed:
            return wait_for(self._changed, self.isTerminated, seconds(timeout, unit))


def _after(delay: int, unit: TimeUnit) -> float:
    return time.monotonic() + max(unit.toNanos(delay), 0) / 1e9


def _positive(period: int) -> int:
    if period <= 0:
        raise IllegalArgumentException("The period must be positive")
    return period


class Executors:
    @staticmethod
    def newFixedThreadPool(threads: int, /) -> ExecutorService:
        return ExecutorService(threads)

    @staticmethod
    def newScheduledThreadPool(threads: int, /) -> ExecutorService:
        return ExecutorService(threads or 1)

    @staticmethod
    def newSingleThreadExecutor() -> ExecutorService:
        return ExecutorService(1)

    @staticmethod
    def newSingleThreadScheduledExecutor() -> ExecutorService:
        return ExecutorService(1)

    @staticmethod
    def newCachedThreadPool() -> ExecutorService:
        return ExecutorService(sys.maxsize)


class MoreExecutors:
    @staticmethod
    def directExecutor() -> Executor:
        return DirectExecutor()

    @staticmethod
    def listeningDecorator(service: ExecutorService, /) -> ExecutorService:
        return service
