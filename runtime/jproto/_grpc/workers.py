"""The default executor: a bounded pool that grows only while its threads are blocked."""

from __future__ import annotations

import _thread
import os
import sys
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from typing import Any

from jproto._grpc.loops import private_loop, this_process
from jproto._grpc.threads import Runnable, log, run_logged

DEFAULT_THREADS = 512

# More threads than this add nothing under the GIL, unless these are blocked.
_EAGER_THREADS = 8
# A pool that takes no task for this long counts as blocked.
_BLOCKED_SECONDS = 0.0005
# How long a task that may be refused waits for a thread of a full pool.
_PATIENCE_SECONDS = 0.25
# Long enough for the last callbacks, yet a stuck handler cannot hold up termination.
_CLOSING_SECONDS = 1.0


class Workers(futures.Executor):
    """One thread at a time is summoned to the queue, and summons the next if tasks remain.

    So a blocked task starves no other, and a burst of quick ones wakes few threads.
    """

    def __init__(self, limit: int, idle_seconds: float = 60.0) -> None:
        self.limit = limit
        self._idle_seconds = idle_seconds
        self._closed = False
        self._forget_threads()
        _pools.add(self)

    def _forget_threads(self) -> None:
        self._lock = threading.Lock()
        # Each task, what to call in its place, and when it came.
        self._queue: deque[tuple[Runnable, Runnable | None, float]] = deque()
        # Used as a stack, so that the threads of a past burst stay idle and expire.
        self._idle: list[threading.Lock] = []
        self._threads: set[threading.Thread] = set()
        self._summoned = False
        self._busy = 0
        self._taken = 0

    def execute(self, task: Runnable, refuse: Runnable | None = None, /) -> None:
        """If no thread can be had for `task`, call `refuse`. Without that it waits."""
        with self._lock:
            self._queue.append((task, refuse, time.monotonic()))
            if self._summon_idle():
                return
        self._start_thread()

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

    def _summon_idle(self) -> bool:
        """False if the caller has to start the summoned thread."""
        if self._summoned:
            return True
        self._summoned = True
        if self._idle:
            self._idle.pop().release()
            return True
        return False

    def _start_thread(self) -> None:
        name = "grpc-default-executor"
        try:
            threading.Thread(target=self._work, name=name, daemon=True).start()
        except RuntimeError as error:
            log.warning("gRPC's executor could not start a thread: %s", error)
            self._do_without_thread()

    def _do_without_thread(self) -> None:
        with self._lock:
            self._summoned = False
            if self._idle:
                self._summon_idle()
                return
            left = self._refusals(time.monotonic())
            if not self._busy:
                # Or nobody would ever hear that their call has failed.
                left += [task for task, _, _ in self._queue]
                self._queue.clear()
        for task in left:
            run_logged(task)

    def _refusals(self, latest: float) -> list[Runnable]:
        """Take out the tasks that came by `latest` and may be refused."""
        refusals = []
        for _ in range(len(self._queue)):
            _, refuse, came = entry = self._queue.popleft()
            if refuse is not None and came <= latest:
                refusals.append(refuse)
            else:
                self._queue.append(entry)
        return refusals

    def _work(self) -> None:
        bell = threading.Lock()
        bell.acquire()
        with self._lock:
            self._threads.add(threading.current_thread())
        while True:
            if self._stand_by(bell):
                self._run_tasks(bell)
            if not self._rest(bell):
                break
        with self._lock:
            self._threads.discard(threading.current_thread())

    def _stand_by(self, bell: threading.Lock) -> bool:
        """Wait until this thread is needed. False if the others have done the work."""
        taken = None
        while True:
            with self._lock:
                if not self._queue:
                    self._summoned = False
                    self._idle.append(bell)
                    return False
                is_full = self._busy >= self.limit
                if not is_full and (
                    self._busy < _EAGER_THREADS or taken == self._taken
                ):
                    self._summoned = False
                    self._busy += 1
                    return True
                taken = self._taken
                overdue = time.monotonic() - _PATIENCE_SECONDS
                refusals = self._refusals(overdue) if is_full else []
            while refusals:
                run_logged(refusals.pop())
            time.sleep(_PATIENCE_SECONDS / 10 if is_full else _BLOCKED_SECONDS)

    def _run_tasks(self, bell: threading.Lock) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._busy -= 1
                    self._idle.append(bell)
                    return
                task = self._queue.popleft()[0]
                self._taken += 1
                needs_thread = self._queue and not self._summon_idle()
            if needs_thread:
                self._start_thread()
            run_logged(task)

    def _rest(self, bell: threading.Lock) -> bool:
        """Wait to be summoned. False if the thread is to end."""
        if not self._closed and bell.acquire(timeout=self._idle_seconds):
            return True
        with self._lock:
            if bell in self._idle:
                self._idle.remove(bell)
                return False
        return bell.acquire()

    def close(self) -> None:
        """End the threads. A later task still runs, on a thread that ends with it."""
        with self._lock:
            self._closed = True
            threads = list(self._threads)
            # Each wakes as if summoned, finds no task, and ends.
            while self._idle:
                self._idle.pop().release()
        end = time.monotonic() + _CLOSING_SECONDS
        for thread in threads:
            thread.join(max(end - time.monotonic(), 0))


_pools: weakref.WeakSet[Workers] = weakref.WeakSet()


def _after_fork() -> None:
    for pool in _pools:
        pool._forget_threads()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)

shared_workers = Workers(sys.maxsize, idle_seconds=0.25)
"""For what must not wait behind handlers, and for grpcio's synchronous API."""


class Timer:
    """Runs a task later, on a shared worker. It has no thread of its own."""

    def __init__(self, delay: float, task: Runnable) -> None:
        self._task: Runnable | None = task
        self._delay = delay
        self._loop = private_loop()
        self._loop.hold()
        self._loop.soon(self._schedule)

    def _schedule(self) -> None:
        self._handle = self._loop.native.call_later(self._delay, self._end, True)

    def cancel(self) -> None:
        if self._task is not None:
            self._loop.soon(self._end)

    def _end(self, is_due: bool = False) -> None:
        task, self._task = self._task, None
        if task is not None:
            self._handle.cancel()
            self._loop.release()
            if is_due:
                shared_workers.execute(task)


def when_freed(owner: object, task: Runnable) -> weakref.finalize[Any, Any]:
    """Run `task` on a thread of its own once nothing refers to `owner`."""
    finalizer = weakref.finalize(owner, _hand_over, task, this_process())
    finalizer.atexit = False
    return finalizer


def _hand_over(task: Runnable, process: object) -> None:
    # The collector may have interrupted a thread that holds any of our locks, or one of
    # `threading`'s. This way of starting a thread takes none, and does not wait.
    if process is this_process():
        with suppress(RuntimeError):
            _thread.start_new_thread(run_logged, (task,))
