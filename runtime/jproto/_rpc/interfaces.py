"""The interfaces between a generic service and an RPC system."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from jproto._lang import JavaObject, Throwable
from jproto._message.message import Message
from jproto._reflect.descriptors import MethodDescriptor, ServiceDescriptor

T = TypeVar("T")


class ServiceException(Throwable):
    """A blocking call failed."""


class RpcCallback(JavaObject, ABC, Generic[T]):
    """Receives the result of a call."""

    @abstractmethod
    def run(self, parameter: T, /) -> None: ...


Callback: TypeAlias = RpcCallback[T] | Callable[[T], object]
"""Where Java takes a lambda, a function will do."""


class RpcController(JavaObject, ABC):
    """The state of one call."""

    @abstractmethod
    def reset(self) -> None: ...
    @abstractmethod
    def failed(self) -> bool: ...
    @abstractmethod
    def errorText(self) -> str | None: ...
    @abstractmethod
    def startCancel(self) -> None: ...
    @abstractmethod
    def setFailed(self, reason: str, /) -> None: ...
    @abstractmethod
    def isCanceled(self) -> bool: ...
    @abstractmethod
    def notifyOnCancel(self, callback: RpcCallback[Any], /) -> None: ...


class RpcChannel(JavaObject, ABC):
    """Carries the calls of a stub."""

    @abstractmethod
    def callMethod(
        self,
        method: MethodDescriptor,
        controller: RpcController | None,
        request: Message,
        responsePrototype: Message,
        done: RpcCallback[Message],
        /,
    ) -> None: ...


class BlockingRpcChannel(JavaObject, ABC):
    """Carries the calls of a blocking stub."""

    @abstractmethod
    def callBlockingMethod(
        self,
        method: MethodDescriptor,
        controller: RpcController | None,
        request: Message,
        responsePrototype: Message,
        /,
    ) -> Message: ...


class DescribedService(JavaObject, ABC):
    """What both kinds of service tell an RPC system about themselves."""

    @abstractmethod
    def getDescriptorForType(self) -> ServiceDescriptor: ...
    @abstractmethod
    def getRequestPrototype(self, method: MethodDescriptor, /) -> Message: ...
    @abstractmethod
    def getResponsePrototype(self, method: MethodDescriptor, /) -> Message: ...


class Service(DescribedService):
    """A service that answers through a callback."""

    @abstractmethod
    def callMethod(
        self,
        method: MethodDescriptor,
        controller: RpcController | None,
        request: Message,
        done: Callback[Message],
        /,
    ) -> None: ...


class BlockingService(DescribedService):
    """A service that returns its answer."""

    @abstractmethod
    def callBlockingMethod(
        self,
        method: MethodDescriptor,
        controller: RpcController | None,
        request: Message,
        /,
    ) -> Message: ...
