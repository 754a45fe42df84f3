"""`StreamObserver` and its richer forms."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from jproto._grpc import checks
from jproto._grpc.threads import Runnable, runnable

T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)
ReqT = TypeVar("ReqT")

ABORTED = "Stream was terminated by error, no further calls are allowed"
COMPLETED = "Stream is already completed, no further calls are allowed"


class StreamObserver(Protocol[T_contra]):
    """Receives messages, and then either `onError` or `onCompleted`."""

    @abstractmethod
    def onNext(self, value: T_contra, /) -> None: ...
    @abstractmethod
    def onError(self, error: BaseException, /) -> None: ...
    @abstractmethod
    def onCompleted(self) -> None: ...


class CallStreamObserver(StreamObserver[T_contra]):
    """The sending side of a call, with flow control."""

    @abstractmethod
    def isReady(self) -> bool:
        """Whether a message can be sent without piling up."""

    @abstractmethod
    def setOnReadyHandler(self, handler: Runnable, /) -> None:
        """Have `handler` run whenever `isReady()` has become true."""

    @abstractmethod
    def disableAutoInboundFlowControl(self) -> None:
        """Receive messages only after `request`."""

    @abstractmethod
    def request(self, count: int, /) -> None:
        """Ask for `count` more messages."""

    def setMessageCompression(self, enable: bool, /) -> None:
        """Whether the call's compressor, if it has one, applies to the next messages."""


class ClientCallStreamObserver(CallStreamObserver[T_contra]):
    """What a client sends its requests to."""

    @abstractmethod
    def cancel(self, message: str | None, cause: BaseException | None, /) -> None: ...

    @abstractmethod
    def disableAutoRequestWithInitial(self, count: int, /) -> None:
        """Receive `count` messages, and more only after `request`."""


class ServerCallStreamObserver(CallStreamObserver[T_contra]):
    """What a handler sends its responses to. Set it up before the handler returns."""

    @abstractmethod
    def isCancelled(self) -> bool: ...

    @abstractmethod
    def setOnCancelHandler(self, handler: Runnable, /) -> None:
        """With a handler, `onNext` does not raise on a cancelled call."""

    @abstractmethod
    def setOnCloseHandler(self, handler: Runnable, /) -> None:
        """Have `handler` run once the status has been sent."""

    @abstractmethod
    def setOnReadyThreshold(self, size: int, /) -> None: ...
    @abstractmethod
    def setCompression(self, compressor: str, /) -> None: ...

    @abstractmethod
    def disableAutoRequest(self) -> None:
        """Receive messages only after `request`."""


class ClientResponseObserver(StreamObserver[T_contra], Protocol[ReqT, T_contra]):  # type: ignore[misc]
    """A client's observer that is shown the call before it starts."""

    @abstractmethod
    def beforeStart(self, requestStream: ClientCallStreamObserver[ReqT], /) -> None: ...


class StreamObservers:
    """Common ways to feed an observer."""

    @staticmethod
    def nextAndComplete(observer: StreamObserver[T], value: T, /) -> None:
        observer.onNext(value)
        observer.onCompleted()

    @staticmethod
    def copyWithFlowControl(
        source: Iterable[T], target: CallStreamObserver[T], /
    ) -> None:
        """Send `source` as fast as the other side reads it, then complete."""
        remaining = iter(source)
        done = False

        def send_while_ready() -> None:
            nonlocal done
            while not done and target.isReady():
                try:
                    value = next(remaining)
                except StopIteration:
                    done = True
                    target.onCompleted()
                else:
                    target.onNext(value)

        target.setOnReadyHandler(send_while_ready)


def checked_observer(observer: Any, what: str) -> StreamObserver[Any]:
    checks.implements(observer, what, "onNext", "onError", "onCompleted")
    return observer  # type: ignore[no-any-return]


def handler_of(handler: Runnable | None) -> Runnable | None:
    return None if handler is None else runnable(handler, "The handler")
