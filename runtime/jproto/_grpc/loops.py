"""The event loops that calls run on. No code of the user's may run on the private one."""

from __future__ import annotations

import asyncio
import contextvars
import os
import selectors
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent import futures
from typing import Any, TypeVar

from jproto._grpc.threads import Runnable, run_logged

T = TypeVar("T")

_LINGER_SECONDS = 0.1

_sparing = contextvars.ContextVar("sparing", default=False)


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


class Loop:
    """An asyncio loop that any thread may give work to."""

    def __init__(self, native: asyncio.AbstractEventLoop) -> None:
        self.native = native
        self._waiting: deque[Runnable] = deque()
        self._woken = False
        # Or long-lived tasks would keep the variables of whoever woke the loop.
        self._context = contextvars.Context()
        # asyncio refers to its tasks only weakly.
        self._tasks: set[asyncio.Task[Any]] = set()

    def is_current(self) -> bool:
        return running_loop() is self.native

    def soon(self, task: Runnable) -> None:
        """Takes no lock, so a finalizer may call it. A batch costs one wake-up."""
        self._waiting.append(task)
        if not self._woken:
            self._woken = True
            self.native.call_soon_threadsafe(self._run_waiting, context=self._context)

    def _run_waiting(self) -> None:
        self._woken = False
        for _ in range(len(self._waiting)):
            run_logged(self._waiting.popleft())

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Only on the loop's own thread."""
        task = self.native.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def sparing_tasks(self, action: Runnable) -> None:
        """Run `action` on the loop. The private one ignores its cancelling of tasks."""
        token = _sparing.set(True)
        try:
            action()
        finally:
            _sparing.reset(token)

    def submit(self, work: Callable[[], Coroutine[Any, Any, T]]) -> futures.Future[T]:
        return self._context.copy().run(
            asyncio.run_coroutine_threadsafe, work(), self.native
        )


class Gate:
    """Where one task of a loop waits until any thread opens it."""

    __slots__ = ("_loop", "_opened", "_waiter")

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._opened = False
        self._waiter: asyncio.Future[None] | None = None

    async def wait(self) -> None:
        if not self._opened:
            self._waiter = self._loop.native.create_future()
            await self._waiter
        self._opened = False

    def open(self) -> None:
        if not self._loop.native.is_closed():
            self._loop.soon(self._open)

    def _open(self) -> None:
        self._opened = True
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(None)


class _SparableTask(asyncio.Task[Any]):
    def cancel(self, msg: Any = None) -> bool:
        return not _sparing.get() and super().cancel(msg)


class PrivateLoop(Loop):
    """Has a thread for as long as something holds it.

    The loop itself is never closed, since grpcio goes on posting to any that it has seen.
    """

    def __init__(self) -> None:
        # A forked child would share, and could change, the state of an epoll.
        selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
        super().__init__(asyncio.SelectorEventLoop(selector()))
        self.native.set_task_factory(
            lambda loop, work, **settings: _SparableTask(work, loop=loop, **settings)
        )
        self._lock = threading.Lock()
        self._holders = 0
        self._running = False

    def hold(self) -> None:
        """Raises RuntimeError if no thread can be started."""
        with self._lock:
            if not self._running:
                threading.Thread(
                    target=self._run, name="grpc-loop", daemon=True
                ).start()
                self._running = True
            self._holders += 1

    def release(self) -> None:
        self.soon(self._release)

    def _release(self) -> None:
        with self._lock:
            self._holders -= 1
            if not self._holders:
                self.native.call_later(_LINGER_SECONDS, self._stop_if_unused)

    def _stop_if_unused(self) -> None:
        if self._holders:
            return
        if asyncio.all_tasks(self.native):
            self.native.call_later(_LINGER_SECONDS, self._stop_if_unused)
        else:
            self.native.stop()

    def _run(self) -> None:
        while True:
            self.native.run_forever()
            with self._lock:
                if not self._holders:
                    self._running = False
                    return


class _Process:
    """What a forked child cannot take over."""

    def __init__(self, aio_is_parents: bool) -> None:
        self.lock = threading.Lock()
        self.loop: PrivateLoop | None = None
        self.uses_aio = False
        self.aio_is_parents = aio_is_parents


_process = _Process(aio_is_parents=False)
_ancestors: list[_Process] = []


def _after_fork() -> None:
    global _process
    _ancestors.append(_process)  # Freeing its loop would close the parent's business.
    _process = _Process(_process.uses_aio or _process.aio_is_parents)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def this_process() -> object:
    """Tells a forked child from its parent, more cheaply than its id."""
    return _process


def private_loop() -> PrivateLoop:
    with _process.lock:
        if _process.loop is None:
            _process.loop = PrivateLoop()
        return _process.loop


def claim_aio() -> bool:
    """Whether grpc.aio can be used. Its one polling thread does not survive a fork."""
    _process.uses_aio = True
    return not _process.aio_is_parents
