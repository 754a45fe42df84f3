"""The behaviour that generated `FooGrpc` classes share."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from jproto._grpc import checks, extensions
from jproto._grpc.api.methods import (
    Codec,
    MethodDescriptor,
    MethodType,
    ServiceDescriptor,
)
from jproto._grpc.api.services import ServerServiceDefinition
from jproto._grpc.api.status import Status
from jproto._grpc.stub.server_calls import ServerCalls
from jproto._grpc.stub.stubs import AbstractStub
from jproto._java.lazy import lazy
from jproto._message.files import GeneratedFile
from jproto._message.generated import GeneratedMessage
from jproto._message.message import Message
from jproto._reflect import descriptors
from jproto._wire.errors import InvalidProtocolBufferException

ReqT = TypeVar("ReqT", bound=GeneratedMessage[Any])
RespT = TypeVar("RespT", bound=GeneratedMessage[Any])
F = TypeVar("F", bound=Callable[..., Any])

_INVALID = Status.INTERNAL.withDescription("Invalid protobuf byte sequence")


class _MessageCodec(Codec[Any]):
    def __init__(
        self, find_class: Callable[[], type[GeneratedMessage[Any]]], what: str
    ) -> None:
        super().__init__(self._to_bytes, self._from_bytes)
        self._find_class = find_class
        self._what = what

    @lazy
    def _class(self) -> type[GeneratedMessage[Any]]:
        return self._find_class()

    def _to_bytes(self, message: Any) -> bytes:
        if type(message) is not self._class:
            checks.instance(message, self._class, self._what)
        data: bytes = message.toByteArray()
        return data

    def _from_bytes(self, data: bytes) -> Any:
        try:
            if extensions.registry is None:
                return self._class.parseFrom(data)
            return self._class.parseFrom(data, extensions.registry)
        except InvalidProtocolBufferException as error:
            raise _INVALID.withCause(error).asRuntimeException() from error

    def getMessageClass(self) -> type[Message]:
        return self._class

    def getMessagePrototype(self) -> Message:
        return self._class.getDefaultInstance()


class _ServiceSchema:
    """What `getSchemaDescriptor()` gives: the way to protobuf's descriptors."""

    def __init__(self, outer: type[GeneratedFile], service: str) -> None:
        self._outer = outer
        self._service = service

    def getFileDescriptor(self) -> descriptors.FileDescriptor:
        return self._outer.getDescriptor()

    def getServiceDescriptor(self) -> Any:
        name = self._service.rpartition(".")[2]
        return self.getFileDescriptor().findServiceByName(name)


class _MethodSchema(_ServiceSchema):
    def __init__(self, outer: type[GeneratedFile], service: str, method: str) -> None:
        super().__init__(outer, service)
        self._method = method

    def getMethodDescriptor(self) -> Any:
        return self.getServiceDescriptor().findMethodByName(self._method)


class Service:
    """A generated module's service. The module adds the methods as it loads."""

    def __init__(self, name: str, outer: type[GeneratedFile]) -> None:
        self._name = name
        self._outer = outer
        self.descriptor = ServiceDescriptor(name)
        self.descriptor._schema = _ServiceSchema(outer, name)

    def method(
        self,
        name: str,
        kind: str,
        request: type[ReqT],
        response: type[RespT],
        **traits: bool,
    ) -> MethodDescriptor[ReqT, RespT]:
        """`rpc` for level 1, whose modules import their messages."""
        return self.rpc(name, kind, lambda: request, lambda: response, **traits)

    def rpc(
        self,
        name: str,
        kind: str,
        request: Callable[[], type[ReqT]],
        response: Callable[[], type[RespT]],
        *,
        idempotent: bool = False,
        safe: bool = False,
    ) -> MethodDescriptor[ReqT, RespT]:
        """Add a method. Its messages' classes are asked for when it is first used."""
        method = (
            MethodDescriptor.newBuilder()
            .setType(MethodType.valueOf(kind))
            .setFullMethodName(f"{self._name}/{name}")
            .setRequestMarshaller(_MessageCodec(request, f"The request of {name}"))
            .setResponseMarshaller(_MessageCodec(response, f"The response of {name}"))
            .setSchemaDescriptor(_MethodSchema(self._outer, self._name, name))
            .setSampledToLocalTracing(True)
            .setIdempotent(idempotent)
            .setSafe(safe)
            .build()
        )
        self.descriptor._methods[method._name] = method
        return method

    def bind(self, *functions: Callable[..., Any]) -> ServerServiceDefinition:
        """Bind one function to each method, in their order."""
        builder = ServerServiceDefinition.builder(self.descriptor)
        for method, function in zip(
            self.descriptor.getMethods(), functions, strict=True
        ):
            if method._one_request:
                builder.addMethod(method, ServerCalls.asyncUnaryCall(function))
            else:
                builder.addMethod(method, ServerCalls.asyncBidiStreamingCall(function))
        return builder.build()


def overloads_inherited(call: F) -> F:
    """For a method such as `getChannel(request)`, which leaves `getChannel()` in place."""
    inherited = getattr(AbstractStub, call.__name__)
    takes_nothing = call.__code__.co_argcount == 1

    @functools.wraps(call)
    def either(stub: AbstractStub, /, *arguments: Any) -> Any:
        if arguments:
            first = arguments[0]
            is_call = isinstance(first, Message) or hasattr(first, "onNext")
        else:
            is_call = takes_nothing
        return (call if is_call else inherited)(stub, *arguments)

    return either  # type: ignore[return-value]
