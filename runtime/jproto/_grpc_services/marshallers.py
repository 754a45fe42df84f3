"""`ProtoUtils`: messages as the payloads of calls, and as the values of headers."""

from __future__ import annotations

import operator
from io import BytesIO
from typing import BinaryIO, Generic, TypeVar

from io_.grpc import Metadata, Status
from jproto._grpc import checks, extensions
from jproto._lang import IllegalArgumentException
from jproto._message.message import Message
from jproto._reflect.registry import ExtensionRegistry, ExtensionRegistryLite
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.io import read_all

M = TypeVar("M", bound=Message)

_INVALID = Status.INTERNAL.withDescription("Invalid protobuf byte sequence")


class _OfOneType(Generic[M]):
    def __init__(self, prototype: M) -> None:
        self._prototype = checks.instance(prototype, Message, "The default instance")

    def _encode(self, message: M) -> bytes:
        return checks.instance(message, Message, "The message").toByteArray()

    def _decode(self, source: bytes | CodedInputStream) -> M:
        parser = self._prototype.getParserForType()
        registry = extensions.registry or ExtensionRegistry.getEmptyRegistry()
        return parser.parseFrom(source, registry)


class MessageMarshaller(_OfOneType[M]):
    """The marshaller of a method's requests or responses."""

    def __init__(self, prototype: M, depth: int) -> None:
        super().__init__(prototype)
        self._depth = operator.index(depth)

    def getMessageClass(self) -> type[M]:
        return type(self._prototype)

    def getMessagePrototype(self) -> M:
        return self._prototype

    def stream(self, value: M, /) -> BinaryIO:
        return BytesIO(self._encode(value))

    def parse(self, stream: BinaryIO, /) -> M:
        data = read_all(stream)
        try:
            if self._depth < 0:
                return self._decode(data)
            coded = CodedInputStream.newInstance(data)
            coded.setRecursionLimit(self._depth)
            message = self._decode(coded)
            coded.checkLastTagWas(0)
            return message
        except InvalidProtocolBufferException as error:
            raise _INVALID.withCause(error).asRuntimeException() from error


class _HeaderMarshaller(_OfOneType[M]):
    def toBytes(self, value: M, /) -> bytes:
        return self._encode(value)

    def parseBytes(self, serialized: bytes, /) -> M:
        try:
            return self._decode(serialized)
        except InvalidProtocolBufferException as error:
            raise IllegalArgumentException(error) from error


class ProtoLiteUtils:
    """Makes marshallers from a default instance."""

    @staticmethod
    def setExtensionRegistry(registry: ExtensionRegistryLite, /) -> None:
        """Set the extensions that all calls and headers are parsed with."""
        checks.instance(registry, ExtensionRegistryLite, "The registry")
        extensions.registry = registry

    @staticmethod
    def marshaller(defaultInstance: M, /) -> MessageMarshaller[M]:
        return MessageMarshaller(defaultInstance, -1)

    @staticmethod
    def marshallerWithRecursionLimit(
        defaultInstance: M, recursionLimit: int, /
    ) -> MessageMarshaller[M]:
        """A negative limit stands for the default."""
        return MessageMarshaller(defaultInstance, recursionLimit)

    @staticmethod
    def metadataMarshaller(instance: M, /) -> Metadata.BinaryMarshaller[M]:
        return _HeaderMarshaller(instance)


class ProtoUtils(ProtoLiteUtils):
    """Makes marshallers and keys from a default instance."""

    @staticmethod
    def keyForProto(instance: M, /) -> Metadata.Key[M]:
        """A key named after the message's type."""
        marshaller = _HeaderMarshaller(instance)
        name = instance.getDescriptorForType().getFullName()
        return Metadata.Key.of(name + Metadata.BINARY_HEADER_SUFFIX, marshaller)
