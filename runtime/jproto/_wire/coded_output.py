"""`CodedOutputStream`: writes the values of the binary format one at a time."""

from __future__ import annotations

from typing import Any, Final, TypeAlias, cast, final, overload

from jproto._deprecation import Deprecated, deprecated
from jproto._lang import ABSENT, IllegalStateException
from jproto._wire import bytestring, checks, io, sinks, values, varint
from jproto._wire.byte_output import ByteOutput, written
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import Buffer, WritableBuffer
from jproto._wire.codes import DELIMITED, END_GROUP, I32, I64, START_GROUP, VARINT
from jproto._wire.output_sizes import OutputSizes
from jproto._wire.values import Writable
from jproto._wire.wire_format import make_tag

# A MessageSet item is group 1, holding a type id in field 2 and a message in field 3.
_ITEM, _TYPE_ID, _MESSAGE = 1, 2, 3


def _tag(number: int, wire_type: int) -> bytes:
    return varint.encode(make_tag(number, wire_type))


@final
class CodedOutputStream(OutputSizes, ByteOutput):
    """Writes tags and values to a stream, which needs `flush()`, or into a buffer."""

    __module__ = "com.google.protobuf"
    __slots__ = ("_deterministic", "_sink")

    _deterministic: bool
    _sink: sinks.StreamSink | sinks.BufferSink

    DEFAULT_BUFFER_SIZE: Final = 4096
    LITTLE_ENDIAN_32_SIZE: Final[Deprecated[int]] = cast(Any, 4)
    OutOfSpaceException: TypeAlias = sinks.OutOfSpaceException

    def __init__(self, *arguments: object) -> None:
        raise TypeError("CodedOutputStream has no constructor: use newInstance()")

    @overload
    @staticmethod
    def newInstance(
        target: io.OutputStream | WritableBuffer, bufferSize: int = ..., /
    ) -> CodedOutputStream: ...
    @overload
    @staticmethod
    def newInstance(
        target: WritableBuffer, offset: int, length: int, /
    ) -> CodedOutputStream: ...
    @staticmethod
    def newInstance(
        target: Any, offset_or_size: Any = ABSENT, length: Any = ABSENT
    ) -> CodedOutputStream:
        """Write to a stream, or into a buffer or a part of it, which never grows.

        Overloads:
            newInstance(target, bufferSize=...)
            newInstance(target, offset, length)
        """
        coded = object.__new__(CodedOutputStream)
        coded._deterministic = False
        if length is not ABSENT:
            coded._sink = sinks.BufferSink(target, offset_or_size, length)
        elif isinstance(target, Buffer):
            coded._sink = sinks.BufferSink(target)
        else:
            size = (
                coded.DEFAULT_BUFFER_SIZE
                if offset_or_size is ABSENT
                else offset_or_size
            )
            coded._sink = sinks.StreamSink(target, size)
        return coded

    def useDeterministicSerialization(self) -> None:
        """From now on, write the entries of maps in the order of their keys."""
        self._deterministic = True

    def flush(self) -> None:
        """Hand what is buffered to the stream, without flushing the stream itself."""
        self._sink.flush()

    def spaceLeft(self) -> int:
        return self._sink.space_left()

    def checkNoSpaceLeft(self) -> None:
        if self.spaceLeft():
            raise IllegalStateException("Did not write as much data as expected.")

    def getTotalBytesWritten(self) -> int:
        return self._sink.total()

    def writeTag(self, fieldNumber: int, wireType: int, /) -> None:
        self._sink.put(_tag(fieldNumber, checks.int32(wireType)))

    def writeInt32(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.int32(value))

    def writeInt32NoTag(self, value: int, /) -> None:
        self._sink.put(values.int32(value))

    def writeInt64(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.int64(value))

    def writeInt64NoTag(self, value: int, /) -> None:
        self._sink.put(values.int64(value))

    def writeUInt32(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.uint32(value))

    def writeUInt32NoTag(self, value: int, /) -> None:
        self._sink.put(values.uint32(value))

    def writeUInt64(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.uint64(value))

    def writeUInt64NoTag(self, value: int, /) -> None:
        self._sink.put(values.uint64(value))

    def writeSInt32(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.sint32(value))

    def writeSInt32NoTag(self, value: int, /) -> None:
        self._sink.put(values.sint32(value))

    def writeSInt64(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.sint64(value))

    def writeSInt64NoTag(self, value: int, /) -> None:
        self._sink.put(values.sint64(value))

    def writeFixed32(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, I32) + values.fixed32(value))

    def writeFixed32NoTag(self, value: int, /) -> None:
        self._sink.put(values.fixed32(value))

    def writeFixed64(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, I64) + values.fixed64(value))

    def writeFixed64NoTag(self, value: int, /) -> None:
        self._sink.put(values.fixed64(value))

    def writeSFixed32(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, I32) + values.sfixed32(value))

    def writeSFixed32NoTag(self, value: int, /) -> None:
        self._sink.put(values.sfixed32(value))

    def writeSFixed64(self, fieldNumber: int, value: int, /) -> None:
        self._sink.put(_tag(fieldNumber, I64) + values.sfixed64(value))

    def writeSFixed64NoTag(self, value: int, /) -> None:
        self._sink.put(values.sfixed64(value))

    def writeFloat(self, fieldNumber: int, value: float, /) -> None:
        self._sink.put(_tag(fieldNumber, I32) + values.float32(value))

    def writeFloatNoTag(self, value: float, /) -> None:
        self._sink.put(values.float32(value))

    def writeDouble(self, fieldNumber: int, value: float, /) -> None:
        self._sink.put(_tag(fieldNumber, I64) + values.float64(value))

    def writeDoubleNoTag(self, value: float, /) -> None:
        self._sink.put(values.float64(value))

    def writeBool(self, fieldNumber: int, value: bool, /) -> None:
        self._sink.put(_tag(fieldNumber, VARINT) + values.boolean(value))

    def writeBoolNoTag(self, value: bool, /) -> None:
        self._sink.put(values.boolean(value))

    writeEnum = writeInt32
    writeEnumNoTag = writeInt32NoTag

    @deprecated("Use writeUInt32NoTag.")
    def writeRawVarint32(self, value: int, /) -> None:
        self._sink.put(values.uint32(value))

    @deprecated("Use writeUInt64NoTag.")
    def writeRawVarint64(self, value: int, /) -> None:
        self._sink.put(values.uint64(value))

    @deprecated("Use writeFixed32NoTag.")
    def writeRawLittleEndian32(self, value: int, /) -> None:
        self._sink.put(values.fixed32(value))

    @deprecated("Use writeFixed64NoTag.")
    def writeRawLittleEndian64(self, value: int, /) -> None:
        self._sink.put(values.fixed64(value))

    def _put_delimited(self, tag: bytes, data: Buffer) -> None:
        self._sink.put(tag + varint.encode(len(data)))
        self._sink.put(data)

    def writeString(self, fieldNumber: int, value: str, /) -> None:
        self._put_delimited(_tag(fieldNumber, DELIMITED), values.string(value))

    def writeStringNoTag(self, value: str, /) -> None:
        self._put_delimited(b"", values.string(value))

    def writeBytes(self, fieldNumber: int, value: ByteString, /) -> None:
        self._put_delimited(_tag(fieldNumber, DELIMITED), bytestring.contents(value))

    def writeBytesNoTag(self, value: ByteString, /) -> None:
        self._put_delimited(b"", bytestring.contents(value))

    def writeByteArray(
        self,
        fieldNumber: int,
        value: Buffer,
        offset: int = ABSENT,
        length: int = ABSENT,
        /,
    ) -> None:
        data = checks.readable(value, offset, length)
        self._put_delimited(_tag(fieldNumber, DELIMITED), data)

    def writeByteBuffer(self, fieldNumber: int, value: Buffer, /) -> None:
        self.writeByteArray(fieldNumber, value)

    def writeByteArrayNoTag(self, value: Buffer, /) -> None:
        self._put_delimited(b"", checks.readable(value))

    def writeMessage(self, fieldNumber: int, value: Writable, /) -> None:
        values.message(value)
        self._put_message(_tag(fieldNumber, DELIMITED), value)

    def writeMessageNoTag(self, value: Writable, /) -> None:
        self._put_message(b"", values.message(value))

    def _put_message(self, tag: bytes, value: Writable) -> None:
        self._sink.put(tag + varint.encode(value.getSerializedSize()))
        value.writeTo(self)

    @deprecated("Groups are deprecated.")
    def writeGroup(self, fieldNumber: int, value: Writable, /) -> None:
        values.message(value)
        self.writeTag(fieldNumber, START_GROUP)
        value.writeTo(self)
        self.writeTag(fieldNumber, END_GROUP)

    @deprecated("Groups are deprecated.")
    def writeGroupNoTag(self, value: Writable, /) -> None:
        values.message(value).writeTo(self)

    def writeMessageSetExtension(self, fieldNumber: int, value: Writable, /) -> None:
        values.message(value)
        self._start_item(fieldNumber)
        self.writeMessage(_MESSAGE, value)
        self.writeTag(_ITEM, END_GROUP)

    def writeRawMessageSetExtension(
        self, fieldNumber: int, value: ByteString, /
    ) -> None:
        bytestring.checked(value)
        self._start_item(fieldNumber)
        self.writeBytes(_MESSAGE, value)
        self.writeTag(_ITEM, END_GROUP)

    def _start_item(self, type_id: int) -> None:
        tags = _tag(_ITEM, START_GROUP) + _tag(_TYPE_ID, VARINT)
        self._sink.put(tags + values.uint32(type_id))

    def writeRawByte(self, value: int, /) -> None:
        """Write the low eight bits of `value`."""
        self._sink.put(bytes((checks.int32(value) & 0xFF,)))

    def writeRawBytes(
        self, data: Buffer | ByteString, offset: int = ABSENT, length: int = ABSENT, /
    ) -> None:
        if isinstance(data, ByteString):
            data = data.toByteArray()
        self._sink.put(checks.readable(data, offset, length))

    def write(
        self, data: int | Buffer, offset: int = ABSENT, length: int = ABSENT, /
    ) -> None:
        self._sink.put(written(data, offset, length))

    def writeLazy(
        self, data: Buffer, offset: int = ABSENT, length: int = ABSENT, /
    ) -> None:
        self._sink.put(checks.readable(data, offset, length))

    @staticmethod
    def encodeZigZag32(value: int, /) -> int:
        return checks.signed32(varint.zigzag(checks.int32(value)))

    @staticmethod
    def encodeZigZag64(value: int, /) -> int:
        return checks.signed64(varint.zigzag(checks.int64(value)))


def checked(output: CodedOutputStream) -> CodedOutputStream:
    if type(output) is not CodedOutputStream:
        raise checks.wrong_type(output, "a CodedOutputStream")
    return output


def is_deterministic(output: CodedOutputStream) -> bool:
    return output._deterministic
