"""A client call that is driven through observers."""

from __future__ import annotations

from typing import Any

from jproto._grpc import checks
from jproto._grpc.api.calls import ClientCall
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.status import Status
from jproto._grpc.stub.observers import (
    ABORTED,
    COMPLETED,
    ClientCallStreamObserver,
    StreamObserver,
    checked_observer,
    handler_of,
)
from jproto._grpc.threads import Runnable
from jproto._lang import IllegalStateException


class Requests(ClientCallStreamObserver[Any]):
    """Starts `call`, sends it what this observes, and passes on its responses."""

    def __init__(
        self,
        call: ClientCall[Any, Any],
        responses: StreamObserver[Any],
        streaming: bool,
    ) -> None:
        self._call = call
        self._responses = checked_observer(responses, "The response observer")
        self._streaming = streaming
        self._on_ready: Runnable | None = None
        self._auto_request = True
        self._initial_request = 1
        self._ended: str | None = None
        self._started = False
        if hasattr(responses, "beforeStart"):
            responses.beforeStart(self)
        self._started = True
        call.start(_Listener(self), Metadata())
        if self._initial_request:
            self.request(self._initial_request)

    def onNext(self, value: Any, /) -> None:
        if self._ended is not None:
            raise IllegalStateException(self._ended)
        self._call.sendMessage(value)

    def onError(self, error: BaseException, /) -> None:
        self._call.cancel("Cancelled by client with StreamObserver.onError()", error)
        self._ended = ABORTED

    def onCompleted(self) -> None:
        self._call.halfClose()
        self._ended = COMPLETED

    def cancel(self, message: str | None, cause: BaseException | None, /) -> None:
        self._call.cancel(message, cause)

    def isReady(self) -> bool:
        return self._call.isReady()

    def request(self, count: int, /) -> None:
        # Where one response is due, a second must get through to be noticed.
        self._call.request(2 if count == 1 and not self._streaming else count)

    def setMessageCompression(self, enable: bool, /) -> None:
        self._call.setMessageCompression(enable)

    def _check_setup(self, action: str) -> None:
        checks.state(
            not self._started,
            f"Cannot {action} after call started. Use ClientResponseObserver",
        )

    def setOnReadyHandler(self, handler: Runnable, /) -> None:
        self._check_setup("alter onReadyHandler")
        self._on_ready = handler_of(handler)

    def disableAutoRequestWithInitial(self, count: int, /) -> None:
        self._check_setup("disable auto flow control")
        self._initial_request = checks.at_least(0, count, "The number of messages")
        self._auto_request = False

    def disableAutoInboundFlowControl(self) -> None:
        self.disableAutoRequestWithInitial(1)


class _Listener(ClientCall.Listener[Any]):
    def __init__(self, requests: Requests) -> None:
        self._requests = requests
        self._answered = False

    def onMessage(self, message: Any, /) -> None:
        requests = self._requests
        if self._answered and not requests._streaming:
            raise Status.INTERNAL.withDescription(
                "More than one responses received for unary or client-streaming call"
            ).asRuntimeException()
        self._answered = True
        requests._responses.onNext(message)
        if requests._streaming and requests._auto_request:
            requests.request(1)

    def onClose(self, status: Status, trailers: Metadata, /) -> None:
        if status.isOk():
            self._requests._responses.onCompleted()
        else:
            self._requests._responses.onError(status.asRuntimeException(trailers))

    def onReady(self) -> None:
        if self._requests._on_ready is not None:
            self._requests._on_ready()


def send_only(call: ClientCall[Any, Any], request: object) -> None:
    """Send the one request of a started call, which must not linger if that fails."""
    try:
        call.sendMessage(request)
        call.halfClose()
    except BaseException as error:
        call.cancel(None, error)
        raise
