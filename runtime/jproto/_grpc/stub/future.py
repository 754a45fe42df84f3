"""The future of a unary call."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable, Generator
from concurrent import futures
from typing import Any, TypeVar, overload

from jproto._grpc.api.calls import ClientCall
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.status import Status
from jproto._grpc.stub.observed_call import send_only
from jproto._grpc.threads import Executor, Runnable, execute_with, seconds
from jproto._grpc.transport.client_call import NO_VALUE
from jproto._java.concurrent import (
    CancellationException,
    ExecutionException,
    TimeoutException,
)
from jproto._java.time_unit import TimeUnit

T = TypeVar("T")


class ListenableFuture(futures.Future[T]):
    """A `concurrent.futures.Future` that also has Java's methods, and can be awaited."""

    def __init__(self, call: ClientCall[Any, T], request: object, /) -> None:
        super().__init__()
        self._call = call
        self._first_to_cancel = threading.Lock()
        self._callbacks_lock = threading.Lock()
        self._has_callbacks = False
        call.start(_Listener(self), Metadata())
        call.request(2)
        send_only(call, request)

    @overload
    def get(self, /) -> T: ...
    @overload
    def get(self, timeout: int, unit: TimeUnit, /) -> T: ...
    def get(self, timeout: Any = None, unit: Any = None, /) -> T:
        """Like `result()`, but a failure is the cause of an ExecutionException.

        Overloads:
            get()
            get(timeout, unit)
        """
        limit = seconds(timeout, unit)
        try:
            error = self.exception(limit)
        except futures.CancelledError:
            raise CancellationException("Task was cancelled.") from None
        except TimeoutError:
            raise TimeoutException(f"Waited {limit} seconds for the call") from None
        if error is not None:
            raise ExecutionException(error) from error
        return self.result()

    def result(self, timeout: float | None = None) -> T:
        self._check_may_wait(timeout)
        return super().result(timeout)

    def exception(self, timeout: float | None = None) -> BaseException | None:
        self._check_may_wait(timeout)
        return super().exception(timeout)

    def _check_may_wait(self, timeout: float | None) -> None:
        if timeout != 0 and not self.done():
            self._call._check_may_wait()

    def __await__(self) -> Generator[Any, None, T]:
        """Like `result()`. Cancelling the task that waits cancels the call."""
        return asyncio.wrap_future(self).__await__()

    def cancel(self, mayInterruptIfRunning: bool = True, /) -> bool:
        """With False, as in Java, the server is left to finish the call."""
        if not super().cancel() or not self._first_to_cancel.acquire(blocking=False):
            return False
        # Wakes `futures.wait`, which is an executor's job for other futures.
        self.set_running_or_notify_cancel()
        if mayInterruptIfRunning:
            self._call.cancel("GrpcFuture was cancelled", None)
        return True

    def add_done_callback(self, fn: Callable[[futures.Future[T]], object]) -> None:
        with self._callbacks_lock:
            self._has_callbacks = True
        super().add_done_callback(fn)

    def isDone(self) -> bool:
        return self.done()

    def isCancelled(self) -> bool:
        return self.cancelled()

    def addListener(self, listener: Runnable, executor: Executor, /) -> None:
        execute = execute_with(executor)
        self.add_done_callback(lambda _: execute(listener))


class _Listener(ClientCall.Listener[T]):
    def __init__(self, future: ListenableFuture[T]) -> None:
        self._future = future
        self._responses: list[T] = []

    def _run_if_passive(self, deliver: Callable[[], None]) -> bool:
        with self._future._callbacks_lock:
            if self._future._has_callbacks:
                return False
            deliver()
            return True

    def onMessage(self, message: T, /) -> None:
        if self._responses:
            reason = "More than one value received for unary call"
            raise Status.INTERNAL.withDescription(reason).asRuntimeException()
        self._responses.append(message)

    def onClose(self, status: Status, trailers: Metadata, /) -> None:
        if status.isOk() and not self._responses:
            status = NO_VALUE
        try:
            if status.isOk():
                self._future.set_result(self._responses[0])
            else:
                self._future.set_exception(status.asRuntimeException(trailers))
        except futures.InvalidStateError:
            pass  # It was cancelled.
