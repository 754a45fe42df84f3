"""`StreamRecorder`: an observer that keeps what it gets, for tests."""

from __future__ import annotations

import threading
from concurrent.futures import InvalidStateError
from contextlib import suppress
from typing import Any, TypeVar, overload

from io_.grpc import ClientCall, Metadata
from io_.grpc.stub import ClientCalls, ListenableFuture, StreamObserver
from jproto._grpc.threads import seconds
from jproto._java.lists import JavaList, ListView
from jproto._java.time_unit import TimeUnit
from jproto._lang import IllegalStateException

T = TypeVar("T")


class _NoCall(ClientCall[Any, Any]):
    """A ListenableFuture belongs to a call. That of this one is completed by hand."""

    def start(
        self, listener: ClientCall.Listener[Any], headers: Metadata, /
    ) -> None: ...
    def request(self, count: int, /) -> None: ...
    def sendMessage(self, message: Any, /) -> None: ...
    def halfClose(self) -> None: ...
    def cancel(self, message: str | None, cause: BaseException | None, /) -> None: ...


class StreamRecorder(StreamObserver[T]):
    """Records the values and the outcome of a stream."""

    def __init__(self) -> None:
        self._values: list[T] = []
        self._error: BaseException | None = None
        self._ended = threading.Event()
        self._first: ListenableFuture[T] = ClientCalls.futureUnaryCall(_NoCall(), None)

    @staticmethod
    def create() -> StreamRecorder[Any]:
        return StreamRecorder()

    def onNext(self, value: T, /) -> None:
        self._values.append(value)
        with suppress(InvalidStateError):
            self._first.set_result(value)

    def onError(self, error: BaseException, /) -> None:
        self._error = error
        self._end(error)

    def onCompleted(self) -> None:
        self._end(IllegalStateException("No first value provided"))

    def _end(self, if_empty: BaseException) -> None:
        with suppress(InvalidStateError):
            self._first.set_exception(if_empty)
        self._ended.set()

    @overload
    def awaitCompletion(self, /) -> None: ...
    @overload
    def awaitCompletion(self, timeout: int, unit: TimeUnit, /) -> bool: ...
    def awaitCompletion(self, timeout: Any = None, unit: Any = None, /) -> bool | None:
        """Wait until the stream has completed or failed, or the time is up.

        Overloads:
            awaitCompletion()
            awaitCompletion(timeout, unit)
        """
        ended = self._ended.wait(seconds(timeout, unit))
        return None if timeout is None else ended

    def getValues(self) -> JavaList[T]:
        """A read-only view, which also shows later values."""
        return ListView(lambda: self._values)

    def getError(self) -> BaseException | None:
        return self._error

    def firstValue(self) -> ListenableFuture[T]:
        """It fails if the stream ends without a value."""
        return self._first
