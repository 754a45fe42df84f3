"""The order in which one call's callbacks run, and the thread that they run on."""

from __future__ import annotations

import threading
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue

from jproto._grpc.threads import Execute, Runnable, log
from jproto._grpc.workers import Workers, shared_workers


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

    def post(
        self, task: Runnable, inline: bool = False, refuse: Runnable | None = None
    ) -> None:
        """Queue `task`. A thread that can afford to run it `inline` saves a switch.

        If no worker can be had, `refuse` is called, and no callback ever runs.
        """
        with self._lock:
            self._queue.append(task)
            if self._running:
                return
            self._running = True
        if inline or isinstance(self._execute, CallerThread):
            self._dispatch()
        else:
            # Also for the user's executor, which may be direct and block this thread.
            self._workers.execute(self._dispatch, refuse)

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
        self._has_left = False

    def __call__(self, task: Runnable, /) -> None:
        self._tasks.put(task)
        if self._has_left:
            self.leave()

    def run_next(self) -> None:
        self._tasks.get()()

    def leave(self) -> None:
        """From now on, workers run the tasks."""
        self._has_left = True
        with suppress(Empty):
            while True:
                shared_workers.execute(self._tasks.get_nowait())
