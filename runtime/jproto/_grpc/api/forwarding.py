"""Calls and listeners that pass everything on, for interceptors to subclass."""

from __future__ import annotations

from abc import abstractmethod
from typing import TypeAlias, TypeVar

from jproto._grpc.api.attributes import Attributes, SecurityLevel
from jproto._grpc.api.calls import ClientCall, ServerCall
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status

T = TypeVar("T")
ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")
# For the aliases of the nested classes, which cannot use their owners' variables.
_A = TypeVar("_A")
_B = TypeVar("_B")


class ForwardingClientCall(ClientCall[ReqT, RespT]):
    """A client call that passes everything to `delegate()`."""

    SimpleForwardingClientCall: TypeAlias = "_SimpleForwardingClientCall[_A, _B]"

    @abstractmethod
    def delegate(self) -> ClientCall[ReqT, RespT]: ...

    def start(self, listener: ClientCall.Listener[RespT], headers: Metadata, /) -> None:
        self.delegate().start(listener, headers)

    def request(self, count: int, /) -> None:
        self.delegate().request(count)

    def sendMessage(self, message: ReqT, /) -> None:
        self.delegate().sendMessage(message)

    def halfClose(self) -> None:
        self.delegate().halfClose()

    def cancel(self, message: str | None, cause: BaseException | None, /) -> None:
        self.delegate().cancel(message, cause)

    def isReady(self) -> bool:
        return self.delegate().isReady()

    def setMessageCompression(self, enable: bool, /) -> None:
        self.delegate().setMessageCompression(enable)

    def getAttributes(self) -> Attributes:
        return self.delegate().getAttributes()

    def _check_may_wait(self) -> None:
        # An interceptor may make its delegate late.
        if isinstance(delegate := self.delegate(), ClientCall):
            delegate._check_may_wait()

    def _abandon(self) -> None:
        if isinstance(delegate := self.delegate(), ClientCall):
            delegate._abandon()


class _SimpleForwardingClientCall(ForwardingClientCall[ReqT, RespT]):
    def __init__(self, delegate: ClientCall[ReqT, RespT], /) -> None:
        self.__delegate = delegate

    def delegate(self) -> ClientCall[ReqT, RespT]:
        return self.__delegate


ForwardingClientCall.SimpleForwardingClientCall = _SimpleForwardingClientCall


class ForwardingClientCallListener(ClientCall.Listener[T]):
    """A client's listener that passes everything to `delegate()`."""

    SimpleForwardingClientCallListener: TypeAlias = (
        "_SimpleForwardingClientCallListener[_A]"
    )

    @abstractmethod
    def delegate(self) -> ClientCall.Listener[T]: ...

    def onHeaders(self, headers: Metadata, /) -> None:
        self.delegate().onHeaders(headers)

    def onMessage(self, message: T, /) -> None:
        self.delegate().onMessage(message)

    def onClose(self, status: Status, trailers: Metadata, /) -> None:
        self.delegate().onClose(status, trailers)

    def onReady(self) -> None:
        self.delegate().onReady()


class _SimpleForwardingClientCallListener(ForwardingClientCallListener[T]):
    def __init__(self, delegate: ClientCall.Listener[T], /) -> None:
        self.__delegate = delegate

    def delegate(self) -> ClientCall.Listener[T]:
        return self.__delegate


ForwardingClientCallListener.SimpleForwardingClientCallListener = (
    _SimpleForwardingClientCallListener
)


class ForwardingServerCall(ServerCall[ReqT, RespT]):
    """A server call that passes everything to `delegate()`."""

    SimpleForwardingServerCall: TypeAlias = "_SimpleForwardingServerCall[_A, _B]"

    @abstractmethod
    def delegate(self) -> ServerCall[ReqT, RespT]: ...

    def request(self, count: int, /) -> None:
        self.delegate().request(count)

    def sendHeaders(self, headers: Metadata, /) -> None:
        self.delegate().sendHeaders(headers)

    def sendMessage(self, message: RespT, /) -> None:
        self.delegate().sendMessage(message)

    def close(self, status: Status, trailers: Metadata, /) -> None:
        self.delegate().close(status, trailers)

    def isCancelled(self) -> bool:
        return self.delegate().isCancelled()

    def getMethodDescriptor(self) -> MethodDescriptor[ReqT, RespT]:
        return self.delegate().getMethodDescriptor()

    def isReady(self) -> bool:
        return self.delegate().isReady()

    def setCompression(self, compressor: str, /) -> None:
        self.delegate().setCompression(compressor)

    def setMessageCompression(self, enable: bool, /) -> None:
        self.delegate().setMessageCompression(enable)

    def getAttributes(self) -> Attributes:
        return self.delegate().getAttributes()

    def getSecurityLevel(self) -> SecurityLevel:
        return self.delegate().getSecurityLevel()

    def setOnReadyThreshold(self, size: int, /) -> None:
        self.delegate().setOnReadyThreshold(size)


class _SimpleForwardingServerCall(ForwardingServerCall[ReqT, RespT]):
    def __init__(self, delegate: ServerCall[ReqT, RespT], /) -> None:
        self.__delegate = delegate

    def delegate(self) -> ServerCall[ReqT, RespT]:
        return self.__delegate


ForwardingServerCall.SimpleForwardingServerCall = _SimpleForwardingServerCall


class ForwardingServerCallListener(ServerCall.Listener[T]):
    """A server's listener that passes everything to `delegate()`."""

    SimpleForwardingServerCallListener: TypeAlias = (
        "_SimpleForwardingServerCallListener[_A]"
    )

    @abstractmethod
    def delegate(self) -> ServerCall.Listener[T]: ...

    def onMessage(self, message: T, /) -> None:
        self.delegate().onMessage(message)

    def onHalfClose(self) -> None:
        self.delegate().onHalfClose()

    def onCancel(self) -> None:
        self.delegate().onCancel()

    def onComplete(self) -> None:
        self.delegate().onComplete()

    def onReady(self) -> None:
        self.delegate().onReady()


class _SimpleForwardingServerCallListener(ForwardingServerCallListener[T]):
    def __init__(self, delegate: ServerCall.Listener[T], /) -> None:
        self.__delegate = delegate

    def delegate(self) -> ServerCall.Listener[T]:
        return self.__delegate


ForwardingServerCallListener.SimpleForwardingServerCallListener = (
    _SimpleForwardingServerCallListener
)
