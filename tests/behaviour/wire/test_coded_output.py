import io
import math

import pytest

from com.google.protobuf import (
    ByteString,
    CodedOutputStream,
    UnknownFieldSet,
    WireFormat,
)
from support.sides import Trickle, by_side, raises, raises_by_side

MESSAGE = UnknownFieldSet.parseFrom(b"\x08\x01")
AB = ByteString.copyFromUtf8("ab")


def written(method, *arguments):
    sink = Trickle(step=3)
    output = CodedOutputStream.newInstance(sink)
    getattr(output, method)(*arguments)
    output.flush()
    assert output.getTotalBytesWritten() == len(sink.getvalue())
    return sink.getvalue().hex()


@pytest.mark.parametrize(
    "kind, wire_type, value, digits",
    [
        ("Int32", 0, 0, "00"),
        ("Int32", 0, 128, "8001"),
        ("Int32", 0, -1, "ffffffffffffffffff01"),
        ("Enum", 0, -2, "feffffffffffffffff01"),
        ("UInt32", 0, -1, "ffffffff0f"),
        ("SInt32", 0, -(2**31), "ffffffff0f"),
        ("Int64", 0, 2**63 - 1, "ffffffffffffffff7f"),
        ("UInt64", 0, -1, "ffffffffffffffffff01"),
        ("SInt64", 0, -65, "8101"),
        ("Bool", 0, True, "01"),
        ("Bool", 0, False, "00"),
        ("Fixed32", 5, -2, "feffffff"),
        ("SFixed32", 5, -2, "feffffff"),
        ("Fixed64", 1, -2, "feffffffffffffff"),
        ("SFixed64", 1, 258, "0201000000000000"),
        ("Float", 5, 0.1, "cdcccc3d"),
        ("Float", 5, -math.inf, "000080ff"),
        ("Double", 1, -0.0, "0000000000000080"),
        ("String", 2, "é\ud800", "03c3a93f"),
        ("String", 2, "a" * 128, "8001" + "61" * 128),
        ("Bytes", 2, AB, "026162"),
        ("ByteArray", 2, b"", "00"),
        ("Message", 2, MESSAGE, "020801"),
    ],
    ids=lambda value: ascii(value)[:20] if isinstance(value, str | int) else "",
)
def test_values_and_their_sizes(kind, wire_type, value, digits):
    size = len(digits) // 2
    assert written(f"write{kind}NoTag", value) == digits
    assert written(f"write{kind}", 16, value) == f"8{wire_type}01{digits}"
    assert getattr(CodedOutputStream, f"compute{kind}SizeNoTag")(value) == size
    assert getattr(CodedOutputStream, f"compute{kind}Size")(16, value) == size + 2


@pytest.mark.parametrize(
    "kind, value, digits",
    [
        ("Group", MESSAGE, "e3120801e412"),
        ("ByteBuffer", memoryview(b"ab"), "e212026162"),
        ("MessageSetExtension", MESSAGE, "0b10ac021a0208010c"),
        ("RawMessageSetExtension", AB, "0b10ac021a0261620c"),
    ],
)
def test_framed_values_and_their_sizes(kind, value, digits):
    assert written(f"write{kind}", 300, value) == digits
    size_of = getattr(CodedOutputStream, f"compute{kind}Size")
    assert size_of(300, value) == len(digits) // 2


@pytest.mark.parametrize(
    "method, arguments, digits",
    [
        ("writeTag", (2**29 - 1, 5), "fdffffff0f"),
        ("writeGroupNoTag", (MESSAGE,), "0801"),
        ("writeByteArray", (1, b"abcd", 1, 2), "0a026263"),
        ("writeRawByte", (0x7F,), "7f"),
        ("writeRawByte", (-2,), "fe"),
        ("writeRawBytes", (b"ab",), "6162"),
        ("writeRawBytes", (b"abc", 1, 1), "62"),
        ("writeRawBytes", (AB,), "6162"),
        ("writeRawBytes", (memoryview(b"ab"),), "6162"),
        ("writeRawVarint32", (-1,), "ffffffff0f"),
        ("writeRawVarint64", (-1,), "ffffffffffffffffff01"),
        ("writeRawLittleEndian32", (1,), "01000000"),
        ("writeRawLittleEndian64", (1,), "0100000000000000"),
        ("write", (-1,), "ff"),
        ("write", (b"abc", 2, 1), "63"),
        ("writeLazy", (memoryview(b"a"),), "61"),
    ],
)
def test_raw_writes(method, arguments, digits):
    assert written(method, *arguments) == digits


def test_other_sizes():
    numbers = (1, 15, 16, 2047, 2048, 2**29 - 1)
    assert [CodedOutputStream.computeTagSize(n) for n in numbers] == [1, 1, 2, 2, 3, 5]
    assert CodedOutputStream.computeRawVarint32Size(-1) == 5
    assert CodedOutputStream.computeRawVarint64Size(-1) == 10
    assert CodedOutputStream.computeGroupSizeNoTag(MESSAGE) == 2
    assert CodedOutputStream.computeByteBufferSizeNoTag(memoryview(b"ab")) == 3
    assert CodedOutputStream.DEFAULT_BUFFER_SIZE == 4096
    assert CodedOutputStream.LITTLE_ENDIAN_32_SIZE == 4


def test_a_stream_gets_nothing_until_flush():
    sink = io.BytesIO()
    output = CodedOutputStream.newInstance(sink)
    output.writeInt32(1, 2)
    assert (sink.getvalue(), output.getTotalBytesWritten()) == (b"", 2)
    output.flush()
    output.flush()
    assert sink.getvalue() == b"\x08\x02"
    with raises("UnsupportedOperationException"):
        output.spaceLeft()


@pytest.mark.parametrize("buffer_size", [0, 30, 4096])
def test_writes_around_the_buffer_size_keep_their_order(buffer_size):
    sink = io.BytesIO()
    output = CodedOutputStream.newInstance(sink, buffer_size)
    chunks = [bytes([size % 256]) * size for size in (1, 19, 20, 21, 5000, 2, 4094, 3)]
    for chunk in chunks:
        output.writeRawBytes(chunk)
    output.flush()
    assert sink.getvalue() == b"".join(chunks)


def test_writing_into_a_buffer():
    target = bytearray(4)
    output = CodedOutputStream.newInstance(memoryview(target))
    output.writeInt32(1, 2)
    assert (output.spaceLeft(), output.getTotalBytesWritten()) == (2, 2)
    with raises("IllegalStateException", "Did not write as much data as expected."):
        output.checkNoSpaceLeft()
    output.writeBool(2, True)
    output.flush()
    output.checkNoSpaceLeft()
    assert target == b"\x08\x02\x10\x01"


def test_running_out_of_space():
    output = CodedOutputStream.newInstance(bytearray(5), 2, 3)
    with raises(
        CodedOutputStream.OutOfSpaceException,
        "CodedOutputStream was writing to a flat byte array and ran out of space.: "
        "Pos: 2, limit: 5, len: 4",
    ):
        output.writeFixed32NoTag(1)


def test_writing_past_a_part_of_an_array():
    target = bytearray(9)
    output = CodedOutputStream.newInstance(target, 2, 3)
    with raises_by_side(ours=CodedOutputStream.OutOfSpaceException):
        output.writeRawBytes(b"abcd")
    assert output.getTotalBytesWritten() == by_side(java=4, ours=0)


def test_what_is_written_of_a_field_that_does_not_fit():
    output = CodedOutputStream.newInstance(bytearray(3))
    with raises(CodedOutputStream.OutOfSpaceException):
        output.writeFixed32(1, 1)
    assert output.getTotalBytesWritten() == by_side(java=1, ours=0)


def test_invalid_targets():
    with raises(
        "IllegalArgumentException",
        "Array range is invalid. Buffer.length=1, offset=1, length=1",
    ):
        CodedOutputStream.newInstance(bytearray(1), 1, 1)
    with raises("IllegalArgumentException", "bufferSize must be >= 0"):
        CodedOutputStream.newInstance(io.BytesIO(), -1)


@pytest.mark.parametrize("kind", ["String", "Bytes", "Message"])
def test_null(kind):
    with raises("NullPointerException"):
        written(f"write{kind}", 1, None)


def test_tags():
    assert WireFormat.getTagFieldNumber(26) == 3
    assert WireFormat.getTagWireType(26) == WireFormat.WIRETYPE_LENGTH_DELIMITED
    assert WireFormat.getTagFieldNumber(-3) == 2**29 - 1
    assert WireFormat.getTagWireType(-3) == WireFormat.WIRETYPE_FIXED32
    names = "VARINT FIXED64 LENGTH_DELIMITED START_GROUP END_GROUP FIXED32".split()
    assert [getattr(WireFormat, f"WIRETYPE_{name}") for name in names] == [*range(6)]


def test_field_types():
    assert [
        (t.name(), t.getJavaType().name(), t.getWireType(), t.isPackable())
        for t in WireFormat.FieldType.values()
    ] == [
        ("DOUBLE", "DOUBLE", 1, True),
        ("FLOAT", "FLOAT", 5, True),
        ("INT64", "LONG", 0, True),
        ("UINT64", "LONG", 0, True),
        ("INT32", "INT", 0, True),
        ("FIXED64", "LONG", 1, True),
        ("FIXED32", "INT", 5, True),
        ("BOOL", "BOOLEAN", 0, True),
        ("STRING", "STRING", 2, False),
        ("GROUP", "MESSAGE", 3, False),
        ("MESSAGE", "MESSAGE", 2, False),
        ("BYTES", "BYTE_STRING", 2, False),
        ("UINT32", "INT", 0, True),
        ("ENUM", "ENUM", 0, True),
        ("SFIXED32", "INT", 5, True),
        ("SFIXED64", "LONG", 1, True),
        ("SINT32", "INT", 0, True),
        ("SINT64", "LONG", 0, True),
    ]
    names = "INT LONG FLOAT DOUBLE BOOLEAN STRING BYTE_STRING ENUM MESSAGE".split()
    assert [java_type.name() for java_type in WireFormat.JavaType.values()] == names
    assert WireFormat.FieldType.BYTES.getJavaType() is WireFormat.JavaType.BYTE_STRING
