"""`UnknownFieldSet.Parser`, and the sources that a set can be read from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias, final, overload

from jproto._lang import JavaObject
from jproto._wire import checks, io
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import Buffer
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.errors import InvalidProtocolBufferException

if TYPE_CHECKING:
    from jproto._wire.unknown_fields import UnknownFieldSet

Source: TypeAlias = Buffer | ByteString | CodedInputStream | io.InputStream


def open_source(source: Any, rest: tuple[Any, ...]) -> CodedInputStream:
    """The input that `(source[, offset, length][, registry])` names.

    A registry is ignored, since every field of the set is unknown.
    """
    if len(rest) > 3:
        raise TypeError(f"Expected at most 4 arguments, got {len(rest) + 1}")
    if len(rest) >= 2:
        return CodedInputStream.newInstance(source, rest[0], rest[1])
    if rest and isinstance(rest[0], int):
        raise TypeError("An offset needs a length")
    if type(source) is CodedInputStream:
        return source
    if isinstance(source, Buffer | ByteString) or hasattr(source, "read"):
        return CodedInputStream.newInstance(source)
    raise checks.wrong_type(source, "bytes, a ByteString or a binary stream")


@final
class UnknownFieldSetParser(JavaObject):
    """Parses any message as unknown fields. Errors carry the fields read so far."""

    __module__ = "com.google.protobuf"
    __qualname__ = "UnknownFieldSet.Parser"
    __slots__ = ()

    @overload
    def parseFrom(
        self, source: Source, registry: object = ..., /
    ) -> UnknownFieldSet: ...
    @overload
    def parseFrom(
        self, data: Buffer, offset: int, length: int, registry: object = ..., /
    ) -> UnknownFieldSet: ...
    def parseFrom(self, source: Any, *rest: Any) -> UnknownFieldSet:
        from jproto._wire.unknown_fields import UnknownFieldSet

        coded = open_source(source, rest)
        builder = UnknownFieldSet.newBuilder()
        try:
            return builder.mergeFrom(coded).build()
        except InvalidProtocolBufferException as error:
            error.setUnfinishedMessage(builder.build())
            raise
        except OSError as error:
            wrapped = InvalidProtocolBufferException(error)
            raise wrapped.setUnfinishedMessage(builder.build()) from error

    def parseDelimitedFrom(
        self, stream: io.InputStream, registry: object = None, /
    ) -> UnknownFieldSet | None:
        """The next length-prefixed set, or None at the end of the stream."""
        try:
            data = io.read_delimited(stream)
        except InvalidProtocolBufferException:
            raise
        except OSError as error:
            raise InvalidProtocolBufferException(error) from error
        return None if data is None else self.parseFrom(data)

    # No field is required, so nothing is ever partial.
    parsePartialFrom = parseFrom
    parsePartialDelimitedFrom = parseDelimitedFrom


UnknownFieldSetParser.__name__ = "Parser"
