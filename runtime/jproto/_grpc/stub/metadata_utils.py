"""`MetadataUtils`: ready-made interceptors for headers."""

from __future__ import annotations

from typing import Any

from jproto._grpc import checks
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.calls import (
    Channel,
    ClientCall,
    ClientInterceptor,
    ServerCall,
    ServerCallHandler,
    ServerInterceptor,
)
from jproto._grpc.api.forwarding import (
    ForwardingClientCall,
    ForwardingClientCallListener,
    ForwardingServerCall,
)
from jproto._grpc.api.interceptors import AttachHeaders
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.methods import AnyMethod
from jproto._grpc.api.status import Status
from jproto._java.concurrent import AtomicReference


class _Capture:
    def __init__(
        self, headers: AtomicReference[Metadata], trailers: AtomicReference[Metadata]
    ) -> None:
        self.headers = checks.implements(headers, "The headers' reference", "set")
        self.trailers = checks.implements(trailers, "The trailers' reference", "set")

    def interceptCall(
        self, method: AnyMethod, options: CallOptions, next: Channel, /
    ) -> ClientCall[Any, Any]:
        return _CapturedCall(next.newCall(method, options), self)


class _CapturedCall(ForwardingClientCall.SimpleForwardingClientCall[Any, Any]):
    def __init__(self, call: ClientCall[Any, Any], capture: _Capture) -> None:
        super().__init__(call)
        self._capture = capture

    def start(self, listener: ClientCall.Listener[Any], headers: Metadata, /) -> None:
        self._capture.headers.set(None)
        self._capture.trailers.set(None)
        super().start(_Capturing(listener, self._capture), headers)


class _Capturing(ForwardingClientCallListener.SimpleForwardingClientCallListener[Any]):
    def __init__(self, listener: ClientCall.Listener[Any], capture: _Capture) -> None:
        super().__init__(listener)
        self._capture = capture

    def onHeaders(self, headers: Metadata, /) -> None:
        self._capture.headers.set(headers)
        super().onHeaders(headers)

    def onClose(self, status: Status, trailers: Metadata, /) -> None:
        self._capture.trailers.set(trailers)
        super().onClose(status, trailers)


class _AttachToResponses:
    def __init__(self, extra: Metadata) -> None:
        self._extra = checks.instance(extra, Metadata, "The metadata")

    def interceptCall(
        self,
        call: ServerCall[Any, Any],
        headers: Metadata,
        next: ServerCallHandler[Any, Any],
        /,
    ) -> ServerCall.Listener[Any]:
        return next.startCall(_CallWithExtra(call, self._extra), headers)


class _CallWithExtra(ForwardingServerCall.SimpleForwardingServerCall[Any, Any]):
    def __init__(self, call: ServerCall[Any, Any], extra: Metadata) -> None:
        super().__init__(call)
        self._unsent = extra

    def _attach(self, metadata: Metadata) -> Metadata:
        metadata.merge(self._unsent)
        self._unsent = Metadata()
        return metadata

    def sendHeaders(self, headers: Metadata, /) -> None:
        super().sendHeaders(self._attach(headers))

    def close(self, status: Status, trailers: Metadata, /) -> None:
        super().close(status, self._attach(trailers))


class MetadataUtils:
    """Makes interceptors that attach and read headers."""

    @staticmethod
    def newAttachHeadersInterceptor(headers: Metadata, /) -> ClientInterceptor:
        return AttachHeaders(headers)

    @staticmethod
    def newCaptureMetadataInterceptor(
        headers: AtomicReference[Metadata], trailers: AtomicReference[Metadata], /
    ) -> ClientInterceptor:
        """Keep the response headers and the trailers of the latest call."""
        return _Capture(headers, trailers)

    @staticmethod
    def newAttachMetadataServerInterceptor(extra: Metadata, /) -> ServerInterceptor:
        """Add to the response headers, or to the trailers of a call that has none."""
        return _AttachToResponses(extra)
