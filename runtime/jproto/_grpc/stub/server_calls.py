"""Runs a service's methods, which speak in observers, on server calls."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from jproto._grpc import checks
from jproto._grpc.api.calls import ServerCall, ServerCallHandler
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.stub.observers import (
    ABORTED,
    COMPLETED,
    ServerCallStreamObserver,
    StreamObserver,
    checked_observer,
    handler_of,
)
from jproto._grpc.threads import Runnable
from jproto._lang import IllegalStateException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

_ALREADY_CANCELLED = Status.CANCELLED.withDescription(
    "call already cancelled. Use ServerCallStreamObserver.setOnCancelHandler() to "
    "disable this exception"
)


class _Responses(ServerCallStreamObserver[Any]):
    on_ready: Runnable | None = None
    on_cancel: Runnable | None = None
    on_close: Runnable | None = None
    auto_request = True
    in_setup = True
    raises_cancelled = False
    _headers_sent = False
    _ended: str | None = None

    def __init__(self, call: ServerCall[Any, Any]) -> None:
        self._call = call

    def onNext(self, value: Any, /) -> None:
        if self.raises_cancelled:
            raise _ALREADY_CANCELLED.asRuntimeException()
        if self._ended is not None:
            raise IllegalStateException(self._ended)
        if not self._headers_sent:
            self._call.sendHeaders(Metadata())
            self._headers_sent = True
        self._call.sendMessage(value)

    def onError(self, error: BaseException, /) -> None:
        trailers = Status.trailersFromThrowable(error) or Metadata()
        self._call.close(Status.fromThrowable(error), trailers)
        self._ended = ABORTED

    def onCompleted(self) -> None:
        self._call.close(Status.OK, Metadata())
        self._ended = COMPLETED

    def isReady(self) -> bool:
        return self._call.isReady()

    def isCancelled(self) -> bool:
        return self._call.isCancelled()

    def request(self, count: int, /) -> None:
        self._call.request(count)

    def setCompression(self, compressor: str, /) -> None:
        self._call.setCompression(compressor)

    def setMessageCompression(self, enable: bool, /) -> None:
        self._call.setMessageCompression(enable)

    def _check_setup(self, setting: str) -> None:
        checks.state(
            self.in_setup,
            f"Cannot alter {setting} after initialization. May only be called during "
            "the initial call to the application, before the service returns its "
            "StreamObserver",
        )

    def setOnReadyHandler(self, handler: Runnable, /) -> None:
        self._check_setup("onReadyHandler")
        self.on_ready = handler_of(handler)

    def setOnCancelHandler(self, handler: Runnable, /) -> None:
        self._check_setup("onCancelHandler")
        self.on_cancel = handler_of(handler)

    def setOnCloseHandler(self, handler: Runnable, /) -> None:
        self._check_setup("onCloseHandler")
        self.on_close = handler_of(handler)

    def setOnReadyThreshold(self, size: int, /) -> None:
        self._check_setup("setOnReadyThreshold")
        self._call.setOnReadyThreshold(size)

    def disableAutoRequest(self) -> None:
        checks.state(
            self.in_setup, "Cannot disable auto flow control after initialization"
        )
        self.auto_request = False

    disableAutoInboundFlowControl = disableAutoRequest


class _Listener(ServerCall.Listener[Any]):
    def __init__(self, call: ServerCall[Any, Any]) -> None:
        self._call = call
        self._responses = _Responses(call)

    def onReady(self) -> None:
        if self._responses.on_ready is not None:
            self._responses.on_ready()

    def onCancel(self) -> None:
        if self._responses.on_cancel is not None:
            self._responses.on_cancel()
        elif not self._call.getMethodDescriptor()._one_response:
            # Stops a loop that would go on producing for nobody.
            self._responses.raises_cancelled = True

    def onComplete(self) -> None:
        if self._responses.on_close is not None:
            self._responses.on_close()

    def _ignores_completion(self) -> bool:
        return self._responses.on_close is None


class _OneRequest(_Listener):
    """Calls the method once its request is complete."""

    def __init__(self, call: ServerCall[Any, Any], method: Callable[..., Any]) -> None:
        super().__init__(call)
        self._method = method
        self._requests: list[Any] = []
        # Two, so that one too many is noticed.
        call.request(2)

    def onMessage(self, message: Any, /) -> None:
        if len(self._requests) == 1:
            # At once, as the client may never half-close.
            status = Status.INTERNAL.withDescription("Too many requests")
            self._call.close(status, Metadata())
        self._requests.append(message)

    def onHalfClose(self) -> None:
        if not self._requests:
            status = Status.INTERNAL.withDescription("Half-closed without a request")
            self._call.close(status, Metadata())
        if len(self._requests) != 1:
            return
        try:
            result = self._method(self._requests.pop(), self._responses)
        finally:
            self._responses.in_setup = False
        if result is not None:
            _refuse_result(result)


def _refuse_result(result: object) -> None:
    """A method in grpcio's style would otherwise leave its client waiting for ever."""
    lazy = hasattr(result, "send") and hasattr(result, "close")
    if lazy or hasattr(result, "toByteArray"):
        if lazy:
            result.close()  # type: ignore[attr-defined]
        raise TypeError(
            f"The method returned a {type(result).__qualname__}. It must be a plain "
            "function that answers through responseObserver.onNext() and onCompleted()"
        )


class _ManyRequests(_Listener):
    """Calls the method at once, and feeds the observer that it returns."""

    def __init__(self, call: ServerCall[Any, Any], method: Callable[..., Any]) -> None:
        super().__init__(call)
        self._half_closed = False
        requests = method(self._responses)
        self._requests = checked_observer(
            requests, "The observer that the method returned"
        )
        self._responses.in_setup = False
        self._ask_for_more()

    def _ask_for_more(self) -> None:
        if self._responses.auto_request:
            self._call.request(1)

    def onMessage(self, message: Any, /) -> None:
        self._requests.onNext(message)
        self._ask_for_more()

    def onHalfClose(self) -> None:
        self._half_closed = True
        self._requests.onCompleted()

    def onCancel(self) -> None:
        super().onCancel()
        if not self._half_closed:
            cancelled = Status.CANCELLED.withDescription("client cancelled")
            self._requests.onError(cancelled.asRuntimeException())


class _Handler:
    def __init__(
        self, listener: type[_OneRequest | _ManyRequests], method: Any
    ) -> None:
        self._listener = listener
        self._method = getattr(method, "invoke", method)
        checks.implements(self._method, "The method", "__call__")

    def startCall(
        self, call: ServerCall[Any, Any], headers: Metadata, /
    ) -> ServerCall.Listener[Any]:
        return self._listener(call, self._method)


class _Discard:
    def onNext(self, value: object, /) -> None: ...
    def onError(self, error: BaseException, /) -> None: ...
    def onCompleted(self) -> None: ...


class ServerCalls:
    """Makes handlers from functions that speak in observers."""

    @staticmethod
    def asyncUnaryCall(
        method: Callable[[ReqT, StreamObserver[RespT]], object], /
    ) -> ServerCallHandler[ReqT, RespT]:
        return _Handler(_OneRequest, method)

    @staticmethod
    def asyncClientStreamingCall(
        method: Callable[[StreamObserver[RespT]], StreamObserver[ReqT]], /
    ) -> ServerCallHandler[ReqT, RespT]:
        return _Handler(_ManyRequests, method)

    asyncServerStreamingCall = asyncUnaryCall
    asyncBidiStreamingCall = asyncClientStreamingCall

    @staticmethod
    def asyncUnimplementedUnaryCall(
        method: MethodDescriptor[Any, Any], responseObserver: StreamObserver[Any], /
    ) -> None:
        reason = f"Method {method.getFullMethodName()} is unimplemented"
        status = Status.UNIMPLEMENTED.withDescription(reason)
        responseObserver.onError(status.asRuntimeException())

    @staticmethod
    def asyncUnimplementedStreamingCall(
        method: MethodDescriptor[ReqT, Any], responseObserver: StreamObserver[Any], /
    ) -> StreamObserver[ReqT]:
        ServerCalls.asyncUnimplementedUnaryCall(method, responseObserver)
        return _Discard()
