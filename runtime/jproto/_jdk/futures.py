"""Futures, with the methods of Guava's `ListenableFuture`."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from jproto._java.concurrent import (
    CancellationException,
    ExecutionException,
    TimeoutException,
)
from jproto._java.lists import FixedList, JavaList
from jproto._java.time_unit import TimeUnit
from jproto._jdk.threads import Thread, seconds, wait_for
from jproto._lang import JavaObject

T = TypeVar("T")
U = TypeVar("U")
T_co = TypeVar("T_co", covariant=True)


class Executor(Protocol):
    def execute(self, task: Callable[[], object], /) -> None: ...


class DirectExecutor(JavaObject):
    def execute(self, task: Callable[[], object], /) -> None:
        task()


class Future(Protocol[T_co]):
    """What the futures of executors and those of gRPC share."""

    def get(self, timeout: Any = None, unit: Any = None, /) -> T_co: ...
    def cancel(self, mayInterruptIfRunning: bool, /) -> bool: ...
    def isDone(self) -> bool: ...
    def isCancelled(self) -> bool: ...
    def addListener(
        self, listener: Callable[[], object], executor: Executor, /
    ) -> None: ...


class SettableFuture(JavaObject, Generic[T]):
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._outcome: Callable[[], T] | None = None
        self._cancelled = False
        self._listeners: list[tuple[Callable[[], object], Executor]] = []
        self._runner: Thread | None = None

    @staticmethod
    def create() -> SettableFuture[Any]:
        return SettableFuture()

    def set(self, value: T, /) -> bool:
        return self._complete(lambda: value)

    def setException(self, error: BaseException, /) -> bool:
        def fail() -> T:
            raise ExecutionException(error)

        return self._complete(fail)

    def cancel(self, mayInterruptIfRunning: bool, /) -> bool:
        def fail() -> T:
            raise CancellationException("Task was cancelled.")

        runner = self._runner
        cancelled = self._complete(fail, cancelled=True)
        if cancelled and mayInterruptIfRunning and runner and runner is self._runner:
            runner.interrupt()
        return cancelled

    def _complete(self, outcome: Callable[[], T], *, cancelled: bool = False) -> bool:
        with self._changed:
            if self._outcome is not None:
                return False
            self._cancelled, self._outcome = cancelled, outcome
            listeners, self._listeners = self._listeners, []
            self._changed.notify_all()
        for pair in listeners:
            _notify(*pair)
        return True

    def _run(self, task: Callable[[], T], *, completes: bool = True) -> None:
        """Runs `task` unless this has been cancelled, and keeps what it gives."""
        self._runner = Thread.currentThread()
        try:
            if not self.isDone():
                value = task()
                if completes:
                    self.set(value)
        except Exception as error:
            self.setException(error)
        finally:
            self._runner = None

    def get(self, timeout: int | None = None, unit: TimeUnit | None = None, /) -> T:
        if self._outcome is None:
            with self._changed:
                wait_for(self._changed, self.isDone, seconds(timeout, unit))
        if self._outcome is None:
            raise TimeoutException()
        return self._outcome()

    def isDone(self) -> bool:
        return self._outcome is not None

    def isCancelled(self) -> bool:
        return self._cancelled

    def addListener(
        self, listener: Callable[[], object], executor: Executor, /
    ) -> None:
        with self._changed:
            if not self.isDone():
                self._listeners.append((listener, executor))
                return
        _notify(listener, executor)


def _notify(listener: Callable[[], object], executor: Executor) -> None:
    try:
        executor.execute(listener)
    except Exception:
        logging.getLogger("jproto").exception("A future's listener failed")


class FutureCallback(Generic[T]):
    def onSuccess(self, result: T, /) -> None:
        raise NotImplementedError

    def onFailure(self, error: BaseException, /) -> None:
        raise NotImplementedError


def _when_done(
    future: Future[T],
    success: Callable[[T], object],
    failure: Callable[[BaseException], object],
    executor: Executor,
) -> None:
    def deliver() -> None:
        try:
            value = future.get()
        except ExecutionException as error:
            failure(error.getCause() or error)
        except CancellationException as error:
            failure(error)
        else:
            success(value)

    future.addListener(deliver, executor)


def _depend(result: SettableFuture[Any], source: Future[Any]) -> None:
    """Cancelling either cancels the other."""
    direct = DirectExecutor()
    result.addListener(lambda: result.isCancelled() and source.cancel(False), direct)
    source.addListener(lambda: source.isCancelled() and result.cancel(False), direct)


class Futures:
    @staticmethod
    def immediateFuture(value: T, /) -> Future[T]:
        future: SettableFuture[T] = SettableFuture()
        future.set(value)
        return future

    @staticmethod
    def immediateFailedFuture(error: BaseException, /) -> Future[Any]:
        future: SettableFuture[Any] = SettableFuture()
        future.setException(error)
        return future

    @staticmethod
    def addCallback(
        future: Future[T], callback: FutureCallback[T], executor: Executor, /
    ) -> None:
        _when_done(future, callback.onSuccess, callback.onFailure, executor)

    @staticmethod
    def transform(
        future: Future[T], function: Callable[[T], U], executor: Executor, /
    ) -> Future[U]:
        result: SettableFuture[U] = SettableFuture()
        _depend(result, future)

        def apply(value: T) -> None:
            result._run(lambda: function(value))

        _when_done(future, apply, result.setException, executor)
        return result

    @staticmethod
    def allAsList(futures: Iterable[Future[T]], /) -> Future[JavaList[T]]:
        sources = list(futures)
        result: SettableFuture[JavaList[T]] = SettableFuture()
        arrived: list[object] = []

        def arrive(value: object) -> None:
            arrived.append(value)
            if len(arrived) > len(sources):
                result.set(FixedList(source.get() for source in sources))

        for source in sources:
            _depend(result, source)
            _when_done(source, arrive, result.setException, DirectExecutor())
        arrive(None)
        return result
