"""An immutable message."""

from __future__ import annotations

from typing import IO, NoReturn, Self, TypeAlias

from jproto._core import equality, sizes, storage, writer
from jproto._lang import NullPointerException
from jproto._message import builder
from jproto._message.parser import Parser
from jproto._message.reading import MessageOrBuilder
from jproto._wire import bytestring, io, varint
from jproto._wire.bytestring import ByteString
from jproto._wire.coded_output import CodedOutputStream, is_deterministic


class Message(MessageOrBuilder):
    """An immutable message: hashable, comparable and safe to share between threads."""

    __slots__ = ()

    Builder: TypeAlias = builder.Builder

    def __new__(cls, /, *_: NoReturn, **__: NoReturn) -> Self:
        name = cls.__qualname__
        raise TypeError(f"Use {name}.newBuilder() or {name}.parseFrom() to get one")

    def toBuilder(self) -> builder.Builder:
        """A builder that starts from this message."""
        return storage.to_builder(self)  # type: ignore[no-any-return]

    def newBuilderForType(self) -> builder.Builder:
        return storage.new_builder(self._type)  # type: ignore[no-any-return]

    def getDefaultInstanceForType(self) -> Self:
        return self._type.default  # type: ignore[no-any-return]

    def getParserForType(self) -> Parser[Self]:
        return self._type.parser

    def toByteArray(self) -> bytes:
        return writer.to_bytes(self, False)

    def toByteString(self) -> ByteString:
        return bytestring.wrap(writer.to_bytes(self, False))

    def getSerializedSize(self) -> int:
        return sizes.size_of(self, 0)

    def writeTo(self, output: IO[bytes] | CodedOutputStream, /) -> None:
        if isinstance(output, CodedOutputStream):
            output.writeRawBytes(writer.to_bytes(self, is_deterministic(output)))
        else:
            _write(output, writer.to_bytes(self, False))

    def writeDelimitedTo(self, output: IO[bytes], /) -> None:
        """Write the size, then the message."""
        data = writer.to_bytes(self, False)
        _write(output, varint.encode(len(data)) + data)

    def equals(self, other: object, /) -> bool:
        return isinstance(other, Message) and equality.equal(self, other)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return equality.equal(self, other)

    def hashCode(self) -> int:
        return equality.hash_of(self)

    __hash__ = hashCode

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _write(output: IO[bytes], data: bytes) -> None:
    if output is None:
        raise NullPointerException("The output stream is None")
    io.write_all(output, data)
