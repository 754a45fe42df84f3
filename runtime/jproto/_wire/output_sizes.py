"""The static half of `CodedOutputStream`: how many bytes a value takes."""

from __future__ import annotations

from jproto._deprecation import deprecated
from jproto._wire import bytestring, checks, values, varint
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import Buffer
from jproto._wire.codes import VARINT
from jproto._wire.values import Writable
from jproto._wire.wire_format import make_tag

# The item's start and end tags, and the tags of its type id and its message.
_MESSAGE_SET_TAGS = 4


def _tag(number: int) -> int:
    return varint.size(make_tag(number, VARINT))


def _delimited(size: int) -> int:
    return varint.size(size) + size


def _message_set_item(number: int, size: int) -> int:
    return _MESSAGE_SET_TAGS + len(values.uint32(number)) + _delimited(size)


class OutputSizes:
    """Each `computeXSize` is the number of bytes that `writeX` writes."""

    __slots__ = ()

    @staticmethod
    def computeTagSize(fieldNumber: int, /) -> int:
        return _tag(fieldNumber)

    @staticmethod
    def computeInt32Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.int32(value))

    @staticmethod
    def computeInt32SizeNoTag(value: int, /) -> int:
        return len(values.int32(value))

    @staticmethod
    def computeInt64Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.int64(value))

    @staticmethod
    def computeInt64SizeNoTag(value: int, /) -> int:
        return len(values.int64(value))

    @staticmethod
    def computeUInt32Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.uint32(value))

    @staticmethod
    def computeUInt32SizeNoTag(value: int, /) -> int:
        return len(values.uint32(value))

    @staticmethod
    def computeUInt64Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.uint64(value))

    @staticmethod
    def computeUInt64SizeNoTag(value: int, /) -> int:
        return len(values.uint64(value))

    @staticmethod
    def computeSInt32Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.sint32(value))

    @staticmethod
    def computeSInt32SizeNoTag(value: int, /) -> int:
        return len(values.sint32(value))

    @staticmethod
    def computeSInt64Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.sint64(value))

    @staticmethod
    def computeSInt64SizeNoTag(value: int, /) -> int:
        return len(values.sint64(value))

    @staticmethod
    def computeFixed32Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.fixed32(value))

    @staticmethod
    def computeFixed32SizeNoTag(value: int, /) -> int:
        return len(values.fixed32(value))

    @staticmethod
    def computeFixed64Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.fixed64(value))

    @staticmethod
    def computeFixed64SizeNoTag(value: int, /) -> int:
        return len(values.fixed64(value))

    @staticmethod
    def computeSFixed32Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.sfixed32(value))

    @staticmethod
    def computeSFixed32SizeNoTag(value: int, /) -> int:
        return len(values.sfixed32(value))

    @staticmethod
    def computeSFixed64Size(fieldNumber: int, value: int, /) -> int:
        return _tag(fieldNumber) + len(values.sfixed64(value))

    @staticmethod
    def computeSFixed64SizeNoTag(value: int, /) -> int:
        return len(values.sfixed64(value))

    @staticmethod
    def computeFloatSize(fieldNumber: int, value: float, /) -> int:
        return _tag(fieldNumber) + len(values.float32(value))

    @staticmethod
    def computeFloatSizeNoTag(value: float, /) -> int:
        return len(values.float32(value))

    @staticmethod
    def computeDoubleSize(fieldNumber: int, value: float, /) -> int:
        return _tag(fieldNumber) + len(values.float64(value))

    @staticmethod
    def computeDoubleSizeNoTag(value: float, /) -> int:
        return len(values.float64(value))

    @staticmethod
    def computeBoolSize(fieldNumber: int, value: bool, /) -> int:
        return _tag(fieldNumber) + len(values.boolean(value))

    @staticmethod
    def computeBoolSizeNoTag(value: bool, /) -> int:
        return len(values.boolean(value))

    @staticmethod
    def computeStringSize(fieldNumber: int, value: str, /) -> int:
        return _tag(fieldNumber) + _delimited(len(values.string(value)))

    @staticmethod
    def computeStringSizeNoTag(value: str, /) -> int:
        return _delimited(len(values.string(value)))

    @staticmethod
    def computeBytesSize(fieldNumber: int, value: ByteString, /) -> int:
        return _tag(fieldNumber) + _delimited(len(bytestring.checked(value)))

    @staticmethod
    def computeBytesSizeNoTag(value: ByteString, /) -> int:
        return _delimited(len(bytestring.checked(value)))

    @staticmethod
    def computeByteArraySize(fieldNumber: int, value: Buffer, /) -> int:
        return _tag(fieldNumber) + _delimited(len(checks.readable(value)))

    @staticmethod
    def computeByteArraySizeNoTag(value: Buffer, /) -> int:
        return _delimited(len(checks.readable(value)))

    @staticmethod
    def computeMessageSize(fieldNumber: int, value: Writable, /) -> int:
        return _tag(fieldNumber) + _delimited(values.message(value).getSerializedSize())

    @staticmethod
    def computeMessageSizeNoTag(value: Writable, /) -> int:
        return _delimited(values.message(value).getSerializedSize())

    @staticmethod
    @deprecated("Groups are deprecated.")
    def computeGroupSize(fieldNumber: int, value: Writable, /) -> int:
        return 2 * _tag(fieldNumber) + values.message(value).getSerializedSize()

    @staticmethod
    @deprecated("Groups are deprecated.")
    def computeGroupSizeNoTag(value: Writable, /) -> int:
        return values.message(value).getSerializedSize()

    @staticmethod
    def computeMessageSetExtensionSize(fieldNumber: int, value: Writable, /) -> int:
        return _message_set_item(fieldNumber, values.message(value).getSerializedSize())

    @staticmethod
    def computeRawMessageSetExtensionSize(
        fieldNumber: int, value: ByteString, /
    ) -> int:
        return _message_set_item(fieldNumber, len(bytestring.checked(value)))

    computeEnumSize = computeInt32Size
    computeEnumSizeNoTag = computeInt32SizeNoTag
    computeByteBufferSize = computeByteArraySize
    computeByteBufferSizeNoTag = computeByteArraySizeNoTag

    @staticmethod
    @deprecated("Use computeUInt32SizeNoTag.")
    def computeRawVarint32Size(value: int, /) -> int:
        return len(values.uint32(value))

    @staticmethod
    @deprecated("Use computeUInt64SizeNoTag.")
    def computeRawVarint64Size(value: int, /) -> int:
        return len(values.uint64(value))
