"""The threads on which users' callbacks run."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent import futures
from datetime import timedelta
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeAlias

from jproto._java.objects import not_none
from jproto._java.time_unit import TimeUnit, exact_nanos

log = logging.getLogger("io_.grpc")

Runnable: TypeAlias = Callable[[], object]
Execute: TypeAlias = Callable[[Runnable], object]


class _JavaExecutor(Protocol):
    def execute(self, task: Runnable, /) -> object: ...


Executor: TypeAlias = futures.Executor | _JavaExecutor | Execute

# Long enough for the last callbacks, yet a stuck handler cannot hold up termination.
_CLOSING_SECONDS = 1.0


def execute_with(executor: Any) -> Execute:
    """The function that hands a task to an `Executor`."""
    not_none(executor, "The executor")
    for name in ("execute", "submit"):
        if hasattr(executor, name):
            return getattr(executor, name)  # type: ignore[no-any-return]
    if callable(executor):
        return executor  # type: ignore[no-any-return]
    raise TypeError(f"Expected an executor, not {type(executor).__qualname__}")


def seconds(timeout: int | timedelta | None, unit: TimeUnit | None) -> float | None:
    """A timeout in the range that locks accept. None is for ever."""
    if timeout is None and unit is None:
        return None
    nanos = exact_nanos(not_none(timeout, "The timeout"), unit)
    return min(max(nanos, 0) / 1e9, threading.TIMEOUT_MAX / 2)


def run_logged(task: Runnable) -> None:
    try:
        task()
    except BaseException:
        log.exception("Exception while running %r", task)


def start_timer(delay: float, task: Runnable) -> threading.Timer:
    timer = threading.Timer(min(delay, threading.TIMEOUT_MAX / 2), task)
    timer.daemon = True
    timer.start()
    return timer


class Workers(futures.Executor):
    """A pool without an upper bound, so that blocked handlers never starve others."""

    def __init__(self, idle_seconds: float = 60.0) -> None:
        self._idle_seconds = idle_seconds
        self._lock = threading.Lock()
        # Used as a stack, so that the threads of a past burst stay idle and expire.
        self._idle: list[SimpleQueue[Runnable | None]] = []
        self._threads: set[threading.Thread] = set()
        self._closed = False

    def execute(self, task: Runnable, /) -> None:
        with self._lock:
            if self._idle:
                self._idle.pop().put(task)
                return
        inbox: SimpleQueue[Runnable | None] = SimpleQueue()
        inbox.put(task)
        thread = threading.Thread(
            target=self._work, args=(inbox,), name="grpc-default-executor", daemon=True
        )
        thread.start()

    def submit(
        self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> futures.Future[Any]:
        future: futures.Future[Any] = futures.Future()

        def task() -> None:
            try:
                future.set_result(fn(*args, **kwargs))
            except BaseException as error:
                future.set_exception(error)

        self.execute(task)
        return future

    def _work(self, inbox: SimpleQueue[Runnable | None]) -> None:
        with self._lock:
            self._threads.add(threading.current_thread())
        task = inbox.get()
        while task is not None:
            run_logged(task)
            # An idle thread must not keep its last call alive.
            del task
            task = self._next_task(inbox)
        with self._lock:
            self._threads.remove(threading.current_thread())

    def _next_task(self, inbox: SimpleQueue[Runnable | None]) -> Runnable | None:
        with self._lock:
            if self._closed:
                return None
            self._idle.append(inbox)
        try:
            return inbox.get(timeout=self._idle_seconds)
        except Empty:
            with self._lock:
                if inbox in self._idle:
                    self._idle.remove(inbox)
                    return None
            return inbox.get()

    def close(self) -> None:
        """End the threads. A later task still runs, on a thread that ends with it."""
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop().put(None)
            threads = list(self._threads)
        end = time.monotonic() + _CLOSING_SECONDS
        for thread in threads:
            thread.join(max(end - time.monotonic(), 0))


shared_workers = Workers(idle_seconds=0.25)
"""For plain grpcio channels and servers, whose shutdown nobody tells us of."""


class Callbacks:
    """Runs one call's callbacks in order and never two at once.

    They run on the user's executor if there is one, and else on a worker.
    """

    __slots__ = ("_execute", "_lock", "_queue", "_running", "_workers")

    def __init__(self, workers: Workers, execute: Execute | None) -> None:
        self._workers = workers
        self._execute = execute
        self._lock = threading.Lock()
        self._queue: deque[Runnable] = deque()
        self._running = False

    def post(self, task: Runnable, *, from_worker: bool = False) -> None:
        """Queue `task`. A worker that can afford to wait saves a switch of threads."""
        with self._lock:
            self._queue.append(task)
            if self._running:
                return
            self._running = True
        if from_worker and self._execute is None:
            self._drain()
        elif from_worker:
            self._dispatch()
        elif self._execute is None:
            self._workers.execute(self._drain)
        elif isinstance(self._execute, CallerThread):
            self._execute(self._drain)
        else:
            # It may be a direct executor, which must not block grpcio's own thread.
            self._workers.execute(self._dispatch)

    def is_idle(self) -> bool:
        return not self._running

    def _dispatch(self) -> None:
        if self._execute is not None:
            try:
                self._execute(self._drain)
                return
            except Exception:
                log.exception("The executor refused a task, which runs without it")
        self._drain()

    def _drain(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._running = False
                    return
                task = self._queue.popleft()
            try:
                task()
            except Exception:
                log.exception("Exception in a gRPC callback")
            except BaseException:
                # Ctrl-C in a blocking call: the rest waits for the next read.
                (self._execute or self._workers.execute)(self._drain)
                raise


class CallerThread:
    """An executor whose tasks are run by the thread that waits in a blocking call."""

    def __init__(self) -> None:
        self._tasks: SimpleQueue[Runnable] = SimpleQueue()

    def __call__(self, task: Runnable, /) -> None:
        self._tasks.put(task)

    def run_next(self) -> None:
        self._tasks.get()()
