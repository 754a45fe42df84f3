"""The two ends of a call, as interceptors and stubs see them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from jproto._grpc.api.attributes import Attributes, SecurityLevel
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.metadata import Metadata, Pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status

T = TypeVar("T")
ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


class ClientCall(ABC, Generic[ReqT, RespT]):
    """The client's end of a call."""

    __slots__ = ()

    class Listener(Generic[T]):
        """Hears what the server sends, one event at a time. `onClose` comes last."""

        def onHeaders(self, headers: Metadata, /) -> None: ...
        def onMessage(self, message: T, /) -> None: ...
        def onClose(self, status: Status, trailers: Metadata, /) -> None: ...
        def onReady(self) -> None: ...

        def _run_if_passive(self, deliver: Callable[[], None]) -> bool:
            """Call `deliver` if the events that it brings run no code of the user's."""
            return False

    @abstractmethod
    def start(
        self, listener: ClientCall.Listener[RespT], headers: Metadata, /
    ) -> None: ...

    @abstractmethod
    def request(self, count: int, /) -> None:
        """Let the listener have `count` more messages."""

    @abstractmethod
    def sendMessage(self, message: ReqT, /) -> None: ...

    @abstractmethod
    def halfClose(self) -> None:
        """Say that no more messages follow."""

    @abstractmethod
    def cancel(self, message: str | None, cause: BaseException | None, /) -> None: ...

    def isReady(self) -> bool:
        """Whether a message can be sent without piling up."""
        return True

    def setMessageCompression(self, enable: bool, /) -> None:
        """A hint that grpcio's client cannot take: it compresses all of a call or none."""

    def getAttributes(self) -> Attributes:
        """Empty, since grpcio does not tell a client whom it has reached."""
        return Attributes.EMPTY

    def _check_may_wait(self) -> None:
        """Raise if this thread would wait for the call for ever."""

    def _abandon(self) -> None:
        """Note that nothing can read the responses any more."""


class ServerCall(ABC, Generic[ReqT, RespT]):
    """The server's end of a call."""

    __slots__ = ()

    class Listener(Generic[T]):
        """Hears what the client sends. `onComplete` or `onCancel` comes last."""

        def onMessage(self, message: T, /) -> None: ...
        def onHalfClose(self) -> None: ...
        def onCancel(self) -> None: ...
        def onComplete(self) -> None: ...
        def onReady(self) -> None: ...

        def _ignores_completion(self) -> bool:
            """Lets the server save the switch of threads that `onComplete` costs."""
            return False

    @abstractmethod
    def request(self, count: int, /) -> None:
        """Let the listener have `count` more messages."""

    @abstractmethod
    def sendHeaders(self, headers: Metadata, /) -> None: ...
    @abstractmethod
    def sendMessage(self, message: RespT, /) -> None: ...
    @abstractmethod
    def close(self, status: Status, trailers: Metadata, /) -> None: ...
    @abstractmethod
    def isCancelled(self) -> bool: ...
    @abstractmethod
    def getMethodDescriptor(self) -> MethodDescriptor[ReqT, RespT]: ...

    def isReady(self) -> bool:
        """Whether a message can be sent without piling up."""
        return True

    def setCompression(self, compressor: str, /) -> None:
        """Compress the responses. It must precede the headers."""

    def setMessageCompression(self, enable: bool, /) -> None:
        """Whether the compressor, if one is set, applies to the following messages."""

    def getAttributes(self) -> Attributes:
        """The client's address and TLS session, under the keys that `Grpc` has."""
        return Attributes.EMPTY

    def getSecurityLevel(self) -> SecurityLevel:
        return SecurityLevel.NONE

    def setOnReadyThreshold(self, size: int, /) -> None:
        """Set how many unsent bytes make `isReady` false."""


class Channel(ABC):
    """Something that calls can be made on."""

    @abstractmethod
    def newCall(
        self, method: MethodDescriptor[ReqT, RespT], options: CallOptions, /
    ) -> ClientCall[ReqT, RespT]: ...

    @abstractmethod
    def authority(self) -> str: ...

    def _call_directly(
        self,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        headers: Pairs,
    ) -> tuple[RespT] | None:
        """A blocking unary call on this thread alone, or None if it takes a ClientCall."""
        return None


class ServerCallHandler(Protocol[ReqT, RespT]):
    """Starts the calls of one method."""

    @abstractmethod
    def startCall(
        self, call: ServerCall[ReqT, RespT], headers: Metadata, /
    ) -> ServerCall.Listener[ReqT]: ...


class ClientInterceptor(Protocol):
    """Sees each call before the channel does."""

    @abstractmethod
    def interceptCall(
        self, method: MethodDescriptor[Any, Any], options: CallOptions, next: Channel, /
    ) -> ClientCall[Any, Any]: ...


class ServerInterceptor(Protocol):
    """Sees each call before its handler does."""

    @abstractmethod
    def interceptCall(
        self,
        call: ServerCall[Any, Any],
        headers: Metadata,
        next: ServerCallHandler[Any, Any],
        /,
    ) -> ServerCall.Listener[Any]: ...
