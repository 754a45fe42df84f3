"""Streams that the caller reads by waiting."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

from jproto._grpc import checks
from jproto._grpc.api.calls import ClientCall
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.status import Status
from jproto._grpc.threads import CallerThread, seconds
from jproto._java.concurrent import TimeoutException
from jproto._java.iterators import JavaIterator
from jproto._java.time_unit import TimeUnit
from jproto._lang import NoSuchElementException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


class _Inbox(ClientCall.Listener[RespT]):
    """What has arrived of a call. It holds one message, as one is asked for at a time."""

    def __init__(self, call: ClientCall[Any, RespT]) -> None:
        self.changed = threading.Condition()
        self.messages: deque[RespT] = deque()
        self.outcome: tuple[Status, Metadata] | None = None
        call.start(self, Metadata())
        call.request(1)

    def has_news(self) -> bool:
        return bool(self.messages) or self.outcome is not None

    def onMessage(self, message: RespT, /) -> None:
        with self.changed:
            self.messages.append(message)
            self.changed.notify_all()

    def onClose(self, status: Status, trailers: Metadata, /) -> None:
        with self.changed:
            self.outcome = status, trailers
            self.changed.notify_all()

    def onReady(self) -> None:
        with self.changed:
            self.changed.notify_all()

    def raise_failure(self, wrap: Callable[[Status, Metadata], Exception]) -> None:
        if self.outcome is not None and not self.outcome[0].isOk():
            raise wrap(*self.outcome)


class Responses(JavaIterator[RespT]):
    """The iterator of a blocking stub. A failed call raises from `hasNext` and `next`."""

    def __init__(
        self, call: ClientCall[Any, RespT], caller: CallerThread | None
    ) -> None:
        super().__init__(())
        self._call = call
        self._caller = caller
        self._inbox = _Inbox(call)

    def hasNext(self) -> bool:
        inbox = self._inbox
        try:
            if self._caller is None:
                with inbox.changed:
                    inbox.changed.wait_for(inbox.has_news)
            else:
                while not inbox.has_news():
                    self._caller.run_next()
        except BaseException as interrupt:
            self._call.cancel("Thread interrupted", interrupt)
            raise
        if inbox.messages:
            return True
        inbox.raise_failure(Status.asRuntimeException)
        return False

    def next(self) -> RespT:
        if not self.hasNext():
            raise NoSuchElementException()
        message = self._inbox.messages.popleft()
        self._call.request(1)
        return message


class BlockingClientCall(Generic[ReqT, RespT]):
    """A stream of the V2 blocking stub. One thread may read while another writes."""

    def __init__(self, call: ClientCall[ReqT, RespT], /) -> None:
        self._call = call
        self._inbox = _Inbox(call)
        self._can_write = True

    def _wait(self, condition: Callable[[], bool], timeout: float | None) -> None:
        with self._inbox.changed:
            if not self._inbox.changed.wait_for(condition, timeout):
                raise TimeoutException()

    def _has_next(self, timeout: float | None) -> bool:
        self._wait(self._inbox.has_news, timeout)
        if self._inbox.messages:
            return True
        self._inbox.raise_failure(Status.asException)
        return False

    def hasNext(self) -> bool:
        """Wait for a message or for the end of the call."""
        return self._has_next(None)

    @overload
    def read(self, /) -> RespT | None: ...
    @overload
    def read(self, timeout: int, unit: TimeUnit, /) -> RespT | None: ...
    def read(self, timeout: Any = None, unit: Any = None, /) -> RespT | None:
        """The next message, or None after the last.

        Overloads:
            read()
            read(timeout, unit)
        """
        if not self._has_next(seconds(timeout, unit)):
            return None
        message = self._inbox.messages.popleft()
        self._call.request(1)
        return message

    @overload
    def write(self, request: ReqT, /) -> bool: ...
    @overload
    def write(self, request: ReqT, timeout: int, unit: TimeUnit, /) -> bool: ...
    def write(self, request: ReqT, timeout: Any = None, unit: Any = None, /) -> bool:
        """Wait until `request` can be sent. False if the server has finished.

        Overloads:
            write(request)
            write(request, timeout, unit)
        """
        checks.state(
            self._can_write, "Writes cannot be done after calling halfClose or cancel"
        )
        inbox = self._inbox
        self._wait(
            lambda: inbox.outcome is not None or self._call.isReady(),
            seconds(timeout, unit),
        )
        if inbox.outcome is not None:
            inbox.raise_failure(Status.asException)
            return False
        self._call.sendMessage(request)
        return True

    def halfClose(self) -> None:
        checks.state(
            self._can_write,
            "halfClose cannot be called after already half closed or cancelled",
        )
        self._can_write = False
        self._call.halfClose()

    def cancel(self, message: str | None, cause: BaseException | None, /) -> None:
        self._can_write = False
        self._call.cancel(message, cause)
