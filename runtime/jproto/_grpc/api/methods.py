"""Descriptions of methods and services, and how their messages become bytes."""

from __future__ import annotations

import copy
from abc import abstractmethod
from collections.abc import Callable, Iterable
from io import BytesIO
from typing import Any, BinaryIO, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from jproto._grpc import checks
from jproto._java.enums import JavaEnum, new_constant
from jproto._java.lists import FrozenList, JavaList
from jproto._java.objects import not_none
from jproto._lang import IllegalArgumentException
from jproto._wire.io import read_all

T = TypeVar("T")
ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")


class MethodType(JavaEnum):
    """Which sides of a call send a stream."""

    UNARY: ClassVar[MethodType]
    CLIENT_STREAMING: ClassVar[MethodType]
    SERVER_STREAMING: ClassVar[MethodType]
    BIDI_STREAMING: ClassVar[MethodType]
    UNKNOWN: ClassVar[MethodType]

    def clientSendsOneMessage(self) -> bool:
        return self is MethodType.UNARY or self is MethodType.SERVER_STREAMING

    def serverSendsOneMessage(self) -> bool:
        return self is MethodType.UNARY or self is MethodType.CLIENT_STREAMING


for _name in MethodType.__annotations__:
    setattr(MethodType, _name, new_constant(MethodType, _name))

_MethodType = MethodType


class Marshaller(Protocol[T]):
    """Converts messages to and from binary streams."""

    @abstractmethod
    def stream(self, value: T, /) -> BinaryIO: ...
    @abstractmethod
    def parse(self, stream: BinaryIO, /) -> T: ...


_Marshaller = Marshaller


class Codec(Generic[T]):
    """A marshaller that the transport can use without making streams."""

    def __init__(self, encode: Callable[[T], bytes], decode: Callable[[bytes], T]):
        self._encode = encode
        self._decode = decode

    def stream(self, value: T, /) -> BinaryIO:
        return BytesIO(self._encode(value))

    def parse(self, stream: BinaryIO, /) -> T:
        return self._decode(read_all(stream))


def _codec(marshaller: Marshaller[T]) -> Codec[T]:
    if isinstance(marshaller, Codec):
        return marshaller
    return Codec(
        lambda value: read_all(marshaller.stream(not_none(value, "The message"))),
        lambda data: marshaller.parse(BytesIO(data)),
    )


class _Settings:
    """What a method descriptor and its builder both hold."""

    _type: Any = None
    _full_name: Any = None
    _request_marshaller: Any = None
    _response_marshaller: Any = None
    _schema: Any = None
    _idempotent = False
    _safe = False
    _sampled = False


class MethodDescriptor(Generic[ReqT, RespT]):
    """A method's name, kind and message formats."""

    MethodType: TypeAlias = _MethodType
    Marshaller: TypeAlias = _Marshaller

    class Builder:
        def __init__(self, settings: _Settings, /) -> None:
            self._settings = settings

        def setType(self, method_type: _MethodType, /) -> Self:
            self._settings._type = method_type
            return self

        def setFullMethodName(self, name: str, /) -> Self:
            self._settings._full_name = name
            return self

        def setRequestMarshaller(self, marshaller: _Marshaller[Any] | None, /) -> Self:
            self._settings._request_marshaller = marshaller
            return self

        def setResponseMarshaller(self, marshaller: _Marshaller[Any] | None, /) -> Self:
            self._settings._response_marshaller = marshaller
            return self

        def setSchemaDescriptor(self, schema: object, /) -> Self:
            self._settings._schema = schema
            return self

        def setIdempotent(self, idempotent: bool, /) -> Self:
            self._settings._idempotent = idempotent
            self._settings._safe &= idempotent
            return self

        def setSafe(self, safe: bool, /) -> Self:
            self._settings._safe = safe
            self._settings._idempotent |= safe
            return self

        def setSampledToLocalTracing(self, sampled: bool, /) -> Self:
            self._settings._sampled = sampled
            return self

        def build(self) -> MethodDescriptor[Any, Any]:
            return MethodDescriptor(copy.copy(self._settings))

    def __init__(self, settings: _Settings, /) -> None:
        self._settings = settings
        self._type: MethodType = checks.instance(settings._type, MethodType, "The type")
        self._name: str = checks.instance(settings._full_name, str, "The method's name")
        for marshaller in (settings._request_marshaller, settings._response_marshaller):
            checks.implements(marshaller, "A marshaller", "stream", "parse")
        self._requests: Codec[ReqT] = _codec(settings._request_marshaller)
        self._responses: Codec[RespT] = _codec(settings._response_marshaller)
        self._one_request = self._type.clientSendsOneMessage()
        self._one_response = self._type.serverSendsOneMessage()

    @staticmethod
    def newBuilder(
        requestMarshaller: _Marshaller[Any] | None = None,
        responseMarshaller: _Marshaller[Any] | None = None,
        /,
    ) -> MethodDescriptor.Builder:
        builder = MethodDescriptor.Builder(_Settings())
        builder.setRequestMarshaller(requestMarshaller)
        return builder.setResponseMarshaller(responseMarshaller)

    def toBuilder(
        self,
        requestMarshaller: _Marshaller[Any] | None = None,
        responseMarshaller: _Marshaller[Any] | None = None,
        /,
    ) -> MethodDescriptor.Builder:
        builder = MethodDescriptor.Builder(copy.copy(self._settings))
        if requestMarshaller is not None or responseMarshaller is not None:
            builder.setRequestMarshaller(requestMarshaller)
            builder.setResponseMarshaller(responseMarshaller)
        return builder

    @staticmethod
    def generateFullMethodName(service: str, method: str, /) -> str:
        return f"{not_none(service, 'The service')}/{not_none(method, 'The method')}"

    @staticmethod
    def extractFullServiceName(full_name: str, /) -> str | None:
        service, slash, _ = not_none(full_name, "The name").rpartition("/")
        return service if slash else None

    @staticmethod
    def extractBareMethodName(full_name: str, /) -> str | None:
        _, slash, method = not_none(full_name, "The name").rpartition("/")
        return method if slash else None

    def getType(self) -> _MethodType:
        return self._type

    def getFullMethodName(self) -> str:
        return self._name

    def getServiceName(self) -> str | None:
        return self.extractFullServiceName(self._name)

    def getBareMethodName(self) -> str | None:
        return self.extractBareMethodName(self._name)

    def getRequestMarshaller(self) -> _Marshaller[ReqT]:
        return self._settings._request_marshaller  # type: ignore[no-any-return]

    def getResponseMarshaller(self) -> _Marshaller[RespT]:
        return self._settings._response_marshaller  # type: ignore[no-any-return]

    def getSchemaDescriptor(self) -> Any:
        return self._settings._schema

    def isIdempotent(self) -> bool:
        return self._settings._idempotent

    def isSafe(self) -> bool:
        return self._settings._safe

    def isSampledToLocalTracing(self) -> bool:
        return self._settings._sampled

    def streamRequest(self, request: ReqT, /) -> BinaryIO:
        return self.getRequestMarshaller().stream(request)

    def streamResponse(self, response: RespT, /) -> BinaryIO:
        return self.getResponseMarshaller().stream(response)

    def parseRequest(self, stream: BinaryIO, /) -> ReqT:
        return self.getRequestMarshaller().parse(stream)

    def parseResponse(self, stream: BinaryIO, /) -> RespT:
        return self.getResponseMarshaller().parse(stream)

    def toString(self) -> str:
        return f"MethodDescriptor{{fullMethodName={self._name}, type={self._type}}}"

    __repr__ = toString


AnyMethod: TypeAlias = MethodDescriptor[Any, Any]


class ServiceDescriptor:
    """A service's name and methods."""

    class Builder:
        def __init__(self, name: str, /) -> None:
            self._name = name
            self._methods: list[AnyMethod] = []
            self._schema: object = None

        def setName(self, name: str, /) -> Self:
            self._name = name
            return self

        def addMethod(self, method: AnyMethod, /) -> Self:
            self._methods.append(method)
            return self

        def setSchemaDescriptor(self, schema: object, /) -> Self:
            self._schema = schema
            return self

        def build(self) -> ServiceDescriptor:
            service = ServiceDescriptor(self._name, self._methods)
            service._schema = self._schema
            return service

    def __init__(self, name: str, /, *methods: AnyMethod | Iterable[AnyMethod]) -> None:
        self._name = checks.instance(name, str, "The service's name")
        self._schema: Any = None
        self._methods: dict[str, AnyMethod] = {}
        for method in flattened(methods):
            checks.instance(method, MethodDescriptor, "A method")
            if method.getServiceName() != name:
                raise IllegalArgumentException(
                    f"service names {method.getServiceName()} != {name}"
                )
            if method._name in self._methods:
                raise IllegalArgumentException(f"duplicate name {method._name}")
            self._methods[method._name] = method

    @staticmethod
    def newBuilder(name: str, /) -> ServiceDescriptor.Builder:
        return ServiceDescriptor.Builder(name)

    def getName(self) -> str:
        return self._name

    def getMethods(self) -> JavaList[AnyMethod]:
        return FrozenList(self._methods.values())

    def getSchemaDescriptor(self) -> Any:
        return self._schema

    def toString(self) -> str:
        return f"ServiceDescriptor{{name={self._name}, methods={self.getMethods()}}}"

    __repr__ = toString


def flattened(arguments: tuple[Any, ...]) -> list[Any]:
    """The items of a parameter that Java overloads as varargs and as a list."""
    if len(arguments) == 1 and isinstance(arguments[0], Iterable):
        return list(arguments[0])
    return list(arguments)
