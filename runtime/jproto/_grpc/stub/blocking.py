"""Streams that the caller reads by waiting, or with `async for`."""

from __future__ import annotations

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, Self, TypeVar, overload

from jproto._grpc import checks
from jproto._grpc.api.calls import ClientCall
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.status import Status
from jproto._grpc.callbacks import CallerThread
from jproto._grpc.threads import seconds
from jproto._grpc.workers import when_freed
from jproto._java.concurrent import TimeoutException
from jproto._java.iterators import JavaIterator
from jproto._java.time_unit import TimeUnit
from jproto._lang import NoSuchElementException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


class _Inbox(ClientCall.Listener[RespT]):
    """What has arrived of a call. It holds one message, as one is asked for at a time."""

    def __init__(
        self, reader: object, call: ClientCall[Any, RespT], caller: CallerThread | None
    ) -> None:
        self.call = call
        self.changed = threading.Condition()
        self.messages: deque[RespT] = deque()
        self.outcome: tuple[Status, Metadata] | None = None
        self._caller = caller
        self._awaited: list[asyncio.Future[None]] = []
        self._reader_freed = when_freed(reader, self._abandon)
        call.start(self, Metadata())
        call.request(1)

    def _abandon(self) -> None:
        self._do_without_caller()
        self.call._abandon()

    def _do_without_caller(self) -> None:
        caller, self._caller = self._caller, None
        if caller is not None:
            caller.leave()

    def has_news(self) -> bool:
        return bool(self.messages) or self.outcome is not None

    def wait_for(self, condition: Callable[[], bool], timeout: float | None) -> None:
        if condition():
            return
        self.call._check_may_wait()
        if self._caller is not None:
            while not condition():
                self._caller.run_next()
            return
        with self.changed:
            if not self.changed.wait_for(condition, timeout):
                raise TimeoutException()

    async def await_news(self) -> None:
        self._do_without_caller()
        while True:
            with self.changed:
                if self.has_news():
                    return
                self._awaited.append(news := asyncio.get_running_loop().create_future())
            try:
                await news
            finally:
                with self.changed:
                    self._awaited.remove(news)

    def _announce(self) -> None:
        self.changed.notify_all()
        for news in self._awaited:
            with suppress(RuntimeError):  # Its loop is closed.
                news.get_loop().call_soon_threadsafe(_wake, news)

    def take(self) -> RespT:
        message = self.messages.popleft()
        self.call.request(1)
        return message

    def onMessage(self, message: RespT, /) -> None:
        with self.changed:
            self.messages.append(message)
            self._announce()

    def onClose(self, status: Status, trailers: Metadata, /) -> None:
        self._reader_freed.detach()
        with self.changed:
            self.outcome = status, trailers
            self._announce()

    def onReady(self) -> None:
        with self.changed:
            self.changed.notify_all()

    def raise_failure(self, wrap: Callable[[Status, Metadata], Exception]) -> None:
        if self.outcome is not None and not self.outcome[0].isOk():
            raise wrap(*self.outcome)


def _wake(news: asyncio.Future[None]) -> None:
    if not news.done():
        news.set_result(None)


class _AsyncResponses(Generic[RespT]):
    """`async for` over a stream that has `hasNext`."""

    _inbox: _Inbox[RespT]

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> RespT:
        await self._inbox.await_news()
        if not self.hasNext():  # type: ignore[attr-defined]
            raise StopAsyncIteration
        return self._inbox.take()


class ResponseIterator(JavaIterator[RespT], _AsyncResponses[RespT]):
    """The iterator of a blocking stub. A failed call raises from `hasNext` and `next`."""

    def __init__(
        self, call: ClientCall[Any, RespT], caller: CallerThread | None
    ) -> None:
        super().__init__(())
        self._inbox = _Inbox(self, call, caller)

    def hasNext(self) -> bool:
        inbox = self._inbox
        try:
            inbox.wait_for(inbox.has_news, None)
        except BaseException as interrupt:
            inbox.call.cancel("Thread interrupted", interrupt)
            raise
        if inbox.messages:
            return True
        inbox.raise_failure(Status.asRuntimeException)
        return False

    def next(self) -> RespT:
        if not self.hasNext():
            raise NoSuchElementException()
        return self._inbox.take()


class BlockingClientCall(_AsyncResponses[RespT], Generic[ReqT, RespT]):
    """A stream of the V2 blocking stub. One thread may read while another writes."""

    def __init__(self, call: ClientCall[ReqT, RespT], /) -> None:
        self._call = call
        self._inbox = _Inbox(self, call, None)
        self._can_write = True

    def _has_next(self, timeout: float | None) -> bool:
        self._inbox.wait_for(self._inbox.has_news, timeout)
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
        return self._inbox.take() if self._has_next(seconds(timeout, unit)) else None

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
        inbox.wait_for(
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
