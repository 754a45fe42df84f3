"""Parses bytes: with upb wherever that gives Java's result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, BinaryIO, TypeAlias

from jproto._core import merging, required, traits
from jproto._lang import NullPointerException
from jproto._reflect.registry import ExtensionRegistryLite
from jproto._wire import checks, errors, io
from jproto._wire.bytestring import ByteString
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.errors import (
    InvalidProtocolBufferException,
    UninitializedMessageException,
)

if TYPE_CHECKING:
    from jproto._core.builder import Builder
    from jproto._core.message import Message
    from jproto._core.message_type import MessageType

Buffer: TypeAlias = bytes | bytearray | memoryview
Source: TypeAlias = Buffer | ByteString | BinaryIO | CodedInputStream
Registry: TypeAlias = ExtensionRegistryLite | None

# Java's default, and upb's only one.
_RECURSION_LIMIT = 100


def checked_registry(registry: object) -> Registry:
    """None for a registry without extensions."""
    if registry is None:
        return None
    if not isinstance(registry, ExtensionRegistryLite):
        raise TypeError(
            f"Expected an ExtensionRegistry, not {type(registry).__qualname__}"
        )
    return registry if registry._by_number else None


def source_and_registry(
    source: Any, arguments: tuple[Any, ...]
) -> tuple[bytes | CodedInputStream, Registry]:
    """Sort out `(source[, registry])` and `(buffer, offset, length[, registry])`."""
    if len(arguments) > 3:
        raise TypeError("Too many arguments")
    registry = checked_registry(arguments[-1]) if len(arguments) % 2 else None
    if len(arguments) < 2:
        return _readable(source), registry
    offset, length = map(checks.int32, arguments[:2])
    data = checks.readable(source)
    if length < 0:
        raise errors.negative_size()
    if offset < 0 or offset + length > len(data):
        raise errors.truncated()
    return bytes(data[offset : offset + length]), registry


def _readable(source: Any) -> bytes | CodedInputStream:
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if isinstance(source, ByteString):
        return source.toByteArray()
    if isinstance(source, CodedInputStream):
        return source
    if source is None:
        raise NullPointerException("There is nothing to parse: the input is None")
    if hasattr(source, "read"):
        return io.read_all(source)
    raise TypeError(
        "Expected bytes, a ByteString, a binary stream or a CodedInputStream, "
        f"not {type(source).__qualname__}"
    )


def _by_upb(message_type: MessageType, data: bytes) -> Any:
    """None if upb refuses the bytes. The decoder then names the fault, if Java sees one."""
    if message_type.is_entry or not (message_type.native or traits.has_upb()):
        return None
    try:
        return message_type.upb.FromString(data)
    except refusals():
        return None


def refusals() -> tuple[type[Exception], ...]:
    from google.protobuf.message import DecodeError

    # The second comes from protobuf's pure-Python back end.
    return DecodeError, UnicodeDecodeError


def upb_suffices(message_type: MessageType, registry: Registry) -> bool:
    return message_type.native and not (registry and message_type.has_extensions)


def merge(
    builder: Builder, source: bytes | CodedInputStream, registry: Registry
) -> Message | None:
    """Parse into a builder. If upb read all of it, also return what upb read."""
    outer = source if isinstance(source, CodedInputStream) else None
    if isinstance(source, CodedInputStream):
        if source._depth or source._recursion_limit < _RECURSION_LIMIT:
            _decode(builder, source, registry, valid=False)
            return None
        source = source._read_rest()
    message_type = builder._type
    parsed = _by_upb(message_type, source)
    # Merging a parsed message would lose the zeros that the bytes spell out.
    if parsed is not None and builder._is_empty():
        if upb_suffices(message_type, registry):
            message = message_type.wrap_upb(parsed)
            merging.merge(builder, message)
            return message
    stream = CodedInputStream.newInstance(source)
    if outer is not None:
        stream.setRecursionLimit(outer._recursion_limit)
    _decode(builder, stream, registry, valid=parsed is not None)
    return None


def _decode(
    builder: Builder, stream: CodedInputStream, registry: Registry, valid: bool
) -> None:
    from jproto._core.decoder import Decoder

    Decoder(stream, registry, valid).merge(builder)
    stream.checkValidEndTag()


def parse_partial(
    message_type: MessageType, source: bytes | CodedInputStream, registry: Registry
) -> Any:
    if isinstance(source, bytes) and upb_suffices(message_type, registry):
        parsed = _by_upb(message_type, source)
        if parsed is not None:
            return message_type.wrap_upb(parsed)
    builder = message_type.default._edited()
    try:
        return merge(builder, source, registry) or builder.buildPartial()
    except InvalidProtocolBufferException as error:
        error.setUnfinishedMessage(builder.buildPartial())
        raise


def parse(
    message_type: MessageType, source: bytes | CodedInputStream, registry: Registry
) -> Any:
    message = parse_partial(message_type, source, registry)
    if message_type.may_be_incomplete and not required.is_complete(message):
        missing = UninitializedMessageException(required.missing_paths(message))
        raise missing.asInvalidProtocolBufferException().setUnfinishedMessage(message)
    return message
