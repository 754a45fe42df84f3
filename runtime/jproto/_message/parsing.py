"""Sorts out the arguments of Java's parsing methods, for the core's one parser."""

from __future__ import annotations

from io import BytesIO
from typing import IO, Any, TypeAlias

from jproto._core import building, reader, required, storage
from jproto._java.lazy import lazy
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._layout.layout import Field, Layout
from jproto._reflect.registry import ExtensionRegistryLite, snapshot_of
from jproto._wire import checks, coded_input, errors, io
from jproto._wire.bytestring import ByteString
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.coded_output import CodedOutputStream
from jproto._wire.codes import RECURSION_LIMIT
from jproto._wire.errors import (
    InvalidProtocolBufferException,
    UninitializedMessageException,
)

Buffer: TypeAlias = bytes | bytearray | memoryview
Source: TypeAlias = Buffer | ByteString | IO[bytes] | CodedInputStream
Registry: TypeAlias = ExtensionRegistryLite | None


class _OfOneType(dict[int, Field]):
    """Keeps no miss, since input decides how many there are."""

    def __init__(
        self, layout: Layout, registered: dict[Any, Any], defers: bool
    ) -> None:
        self._layout, self._registered, self._defers = layout, registered, defers

    def __missing__(self, number: int) -> Field | None:
        info = self._registered.get((self._layout.descriptor, number))
        if info is None:
            return None
        field = self._layout.field_for(info.descriptor)
        if field.is_message:
            if not hasattr(info.defaultInstance, "getParserForType"):
                raise checks.wrong_type(
                    info.defaultInstance, f"a message for {field.name}"
                )
            field = field.copy()
            field.linked = storage.layout_of(info.defaultInstance)
            field.deferred = self._defers and not field.repeated
        return self.setdefault(number, field)


class Extensions(dict[Layout, _OfOneType]):
    """A registry as it once was, since a message may be read long after its parse."""

    def __init__(self, registered: dict[Any, Any], defers: bool = True) -> None:
        self._registered, self._defers = registered, defers

    @lazy
    def eager(self) -> Extensions:
        """The same, but the items of a MessageSet are parsed at once."""
        return Extensions(self._registered, defers=False)

    def __missing__(self, layout: Layout) -> _OfOneType:
        defers = self._defers and layout.message_set
        return self.setdefault(layout, _OfOneType(layout, self._registered, defers))


def extensions_of(registry: object) -> Extensions | None:
    """None for a registry without extensions."""
    if registry is None:
        return None
    if not isinstance(registry, ExtensionRegistryLite):
        raise TypeError(
            f"Expected an ExtensionRegistry, not {type(registry).__qualname__}"
        )
    return extensions_in(registry, not registry.isEagerlyParseMessageSets())


def extensions_in(registry: ExtensionRegistryLite, defers: bool) -> Extensions | None:
    extensions = snapshot_of(registry, Extensions)
    return extensions if defers or extensions is None else extensions.eager


def source_and_registry(
    source: Any, arguments: tuple[Any, ...]
) -> tuple[bytes | CodedInputStream, Extensions | None]:
    """Sort out `(source[, registry])` and `(buffer, offset, length[, registry])`."""
    if len(arguments) > 3:
        raise TypeError("Too many arguments")
    extensions = extensions_of(arguments[-1]) if len(arguments) % 2 else None
    if len(arguments) < 2:
        return source if type(source) is bytes else _readable(source), extensions
    offset, length = map(checks.int32, arguments[:2])
    data = checks.readable(source)
    if length < 0:
        raise IllegalArgumentException(errors.negative_size())
    if offset < 0 or offset + length > len(data):
        raise errors.truncated()
    return bytes(memoryview(data)[offset : offset + length]), extensions


def _readable(source: Any) -> bytes | CodedInputStream:
    if isinstance(source, bytes | bytearray | memoryview):
        return memoryview(source).tobytes()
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


def merge(
    builder: Any, source: bytes | CodedInputStream, extensions: Extensions | None
) -> None:
    if isinstance(source, bytes):
        reader.merge(builder, source, extensions, RECURSION_LIMIT)
    elif coded_input.is_in_group(source):
        _merge_group(builder, source, extensions)
    else:
        reader.merge(
            builder,
            coded_input.take_rest(source),
            extensions,
            coded_input.room_in(source),
        )


def _merge_group(
    builder: Any, stream: CodedInputStream, extensions: Extensions | None
) -> None:
    """A group has no length, so its fields are first copied out of the stream."""
    copy = BytesIO()
    output = CodedOutputStream.newInstance(copy)
    try:
        coded_input.take_group(stream, output)
    finally:  # Fields before a fault stay, and a fault among them comes first.
        output.flush()
        reader.merge(builder, copy.getvalue(), extensions, coded_input.room_in(stream))


def parse_partial(
    layout: Layout, source: bytes | CodedInputStream, extensions: Extensions | None
) -> Any:
    if isinstance(source, bytes):
        return reader.parse(layout, source, extensions, RECURSION_LIMIT)
    builder = storage.new_builder(layout)
    try:
        if not coded_input.is_in_group(source):
            room = coded_input.room_in(source)
            return reader.parse(layout, coded_input.take_rest(source), extensions, room)
        _merge_group(builder, source, extensions)
    except InvalidProtocolBufferException as error:
        if error.getUnfinishedMessage() is None:
            error.setUnfinishedMessage(building.build_partial(builder))
        raise
    return building.build_partial(builder)


def parse(
    layout: Layout, source: bytes | CodedInputStream, extensions: Extensions | None
) -> Any:
    message = parse_partial(layout, source, extensions)
    if layout.may_be_incomplete and not required.is_complete(message):
        missing = UninitializedMessageException(required.missing_paths(message))
        raise missing.asInvalidProtocolBufferException().setUnfinishedMessage(message)
    return message
