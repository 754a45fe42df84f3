import io
import math

import pytest

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    CodedOutputStream,
    ExtensionRegistryLite,
    UnknownFieldSet,
)
from support import wire_errors as errors
from support.sides import ON_JAVA, Trickle, by_side, raises, shared_buffer, to_bytes
from support.wire_errors import refused

NO_EXTENSIONS = ExtensionRegistryLite.getEmptyRegistry()
PARSER = UnknownFieldSet.getDefaultInstance().getParserForType()
new = CodedInputStream.newInstance

SOURCES = {
    "bytes": new,
    "part": lambda data: new(b"\xff" + data + b"\x01", 1, len(data)),
    "buffer": lambda data: new(memoryview(data)),
    "ByteString": lambda data: ByteString.copyFrom(data).newCodedInput(),
    "buffers": lambda data: new([memoryview(p) for p in (data[:1], b"", data[1:])]),
    "stream": lambda data: new(io.BytesIO(data)),
    "small buffer": lambda data: new(io.BytesIO(data), 8),
    "short reads": lambda data: new(Trickle(data)),
}


@pytest.fixture(params=SOURCES)
def over(request):
    return lambda digits: SOURCES[request.param](bytes.fromhex(digits))


def stream(digits):
    return new(io.BytesIO(bytes.fromhex(digits)))


VALUES = [
    ("readInt32", "7f", 127),
    ("readInt32", "ac02", 300),
    ("readInt32", "ffffffffffffffffff01", -1),
    ("readInt32", "8180808010", 1),
    ("readUInt32", "ffffffff0f", -1),
    ("readEnum", "feffffffffffffffff01", -2),
    ("readRawVarint32", "8080808008", -(2**31)),
    ("readInt64", "ffffffff0f", 2**32 - 1),
    ("readInt64", "ffffffffffffffffff7e", 2**63 - 1),
    ("readUInt64", "ffffffffffffffffff01", -1),
    ("readRawVarint64", "80808080808080808001", -(2**63)),
    ("readSInt32", "ffffffff0f", -(2**31)),
    ("readSInt32", "8280808010", 1),
    ("readSInt64", "feffffffffffffffff01", 2**63 - 1),
    ("readBool", "8080808010", True),
    ("readBool", "8000", False),
    ("readFixed32", "feffffff", -2),
    ("readSFixed32", "01000000", 1),
    ("readRawLittleEndian32", "00000080", -(2**31)),
    ("readFixed64", "feffffffffffffff", -2),
    ("readSFixed64", "0001000000000000", 256),
    ("readRawLittleEndian64", "0000000000000080", -(2**63)),
    ("readFloat", "cdcccc3d", 0.10000000149011612),
    ("readDouble", "000000000000f0ff", -math.inf),
    ("readRawByte", "80", -128),
    ("readString", "0261ff", "a\ufffd"),
    ("readStringRequireUtf8", "02c3a9", "é"),
    ("readByteArray", "14" + "61" * 20, b"a" * 20),
    ("readByteBuffer", "0161", b"a"),
    ("readBytes", "0161", ByteString.copyFromUtf8("a")),
    ("readTag", "f8ffffff0f", -8),
    ("readTag", "8880808010", 8),
]


def test_values(over):
    source = over("".join(digits for _, digits, _ in VALUES))
    for method, digits, expected in VALUES:
        before = source.getTotalBytesRead()
        assert getattr(source, method)() == expected, method
        assert source.getTotalBytesRead() - before == len(digits) // 2
    assert source.getLastTag() == 8
    assert source.isAtEnd()
    assert source.readTag() == source.getLastTag() == 0


def test_values_cut_short(over):
    for method, digits, _ in VALUES:
        with refused(errors.TRUNCATED):
            getattr(over(digits[:-2]), method)()


def test_values_cut_by_a_limit(over):
    for method, digits, _ in VALUES:
        source = over(digits)
        source.pushLimit(len(digits) // 2 - 1)
        with refused(errors.TRUNCATED):
            getattr(source, method)()


def test_invalid_values(over):
    for method, digits, message in [
        ("readInt32", "80" * 10 + "00", errors.MALFORMED_VARINT),
        ("readInt64", "80" * 10, errors.MALFORMED_VARINT),
        ("readTag", "00", errors.INVALID_TAG),
        ("readTag", "07", errors.INVALID_TAG),
        ("readBytes", "ffffffff0f", errors.NEGATIVE_SIZE),
        ("readString", "ffffffff0f", errors.NEGATIVE_SIZE),
        ("readBytes", "f0ffffff0761", errors.TRUNCATED),
        ("readStringRequireUtf8", "03eda080", errors.INVALID_UTF8),
    ]:
        with refused(message):
            getattr(over(digits), method)()


def test_raw_bytes(over):
    source = over("0102030405")
    source.skipRawBytes(1)
    assert source.readRawBytes(0) == b""
    assert source.readRawBytes(2) == b"\2\3"
    for method in (source.skipRawBytes, source.readRawBytes):
        with refused(errors.NEGATIVE_SIZE):
            method(-1)
    with refused(errors.TRUNCATED):
        source.skipRawBytes(3)


def test_stream_raw_bytes(over):
    source = over("01020304")
    source.pushLimit(3)
    target = bytearray(6)
    filled = 1
    while (count := source.streamRawBytes(target, filled, 6 - filled)) != -1:
        filled += count
    assert (filled, target) == (4, b"\0\1\2\3\0\0")
    assert source.streamRawBytes(target, 0, 0) == 0
    with raises("IndexOutOfBoundsException"):
        source.streamRawBytes(target, 6, 1)


def test_nested_limits(over, request):
    source = over("0102030405")
    outer = source.pushLimit(4)
    source.readRawByte()
    with refused(errors.TRUNCATED):
        source.pushLimit(4)
    with refused(errors.NEGATIVE_SIZE):
        source.pushLimit(-1)
    with refused(errors.TOO_LARGE):
        source.pushLimit(2**31 - 1)
    inner = source.pushLimit(1)
    offset = by_side(java=int(request.node.callspec.id == "part"), ours=0)
    assert (inner, source.getBytesUntilLimit()) == (4 + offset, 1)
    source.readRawByte()
    assert source.isAtEnd()
    assert source.readTag() == 0
    source.popLimit(inner)
    assert source.getBytesUntilLimit() == 2
    source.popLimit(outer)
    assert source.readRawBytes(3) == b"\3\4\5"


def test_only_an_array_starts_with_a_limit():
    assert new(b"ab").getBytesUntilLimit() == 2
    assert stream("6162").getBytesUntilLimit() == -1
    assert stream("6162").pushLimit(3) == 2**31 - 1
    with refused(errors.TRUNCATED):
        new(b"ab").pushLimit(3)


def test_size_limit():
    source = stream("026162" * 3)
    assert source.setSizeLimit(4) == 2**31 - 1
    assert source.readString() == "ab"
    source.resetSizeCounter()
    assert source.getTotalBytesRead() == 0
    assert source.readString() == "ab"
    with refused(errors.TOO_LARGE):
        source.readString()


def test_size_limit_leaves_arrays_alone():
    source = new(b"\2ab")
    source.setSizeLimit(1)
    assert source.readString() == "ab"


def test_input_of_exactly_the_size_limit():
    source = stream("08010802")
    source.setSizeLimit(4)
    assert UnknownFieldSet.parseFrom(source).getSerializedSize() == 4


def test_size_limit_that_falls_between_fields():
    source = stream("080108020803")
    source.setSizeLimit(4)
    if ON_JAVA:
        assert UnknownFieldSet.parseFrom(source).getSerializedSize() == 4
    else:
        with refused(errors.TOO_LARGE):
            UnknownFieldSet.parseFrom(source)


def test_invalid_settings():
    with raises("IllegalArgumentException", "Size limit cannot be negative: -1"):
        new(b"").setSizeLimit(-1)
    with raises("IllegalArgumentException", "Recursion limit cannot be negative: -1"):
        new(b"").setRecursionLimit(-1)
    with raises("IllegalArgumentException", "bufferSize must be > 0"):
        new(io.BytesIO(), 0)
    with raises("IllegalArgumentException"):
        new(b"a", 0, -1)


def test_a_part_that_overruns_its_array():
    if ON_JAVA:
        assert new(b"a", 0, 5).readRawByte() == 97
    else:
        with raises("IndexOutOfBoundsException"):
            new(b"a", 0, 5)


def test_changing_the_buffer_being_read():
    buffer = shared_buffer(b"\1")
    source = new(buffer)
    buffer[0] = 2
    assert source.readInt32() == by_side(java=2, ours=1)


EVERY_WIRE_TYPE = "088100" "110102030405060708" "1a0161" "230b0c080124" "2d01020304"


def test_skip_field(over):
    source = over(EVERY_WIRE_TYPE)
    numbers = []
    while tag := source.readTag():
        assert source.skipField(tag)
        numbers.append(tag >> 3)
    assert numbers == [1, 2, 3, 4, 5]


def test_skipping_into_an_output(over):
    sink = io.BytesIO()
    output = CodedOutputStream.newInstance(sink)
    source = over(EVERY_WIRE_TYPE + "0c0801")
    assert source.skipField(source.readTag(), output)
    source.skipMessage(output)
    source.checkLastTagWas(12)
    output.flush()
    assert sink.getvalue().hex() == EVERY_WIRE_TYPE.replace("8100", "01")


@pytest.mark.parametrize(
    "digits, message",
    [
        ("0c", errors.INVALID_END_TAG),
        ("0b", errors.INVALID_END_TAG),
        ("0b14", errors.INVALID_END_TAG),
        ("0e", errors.INVALID_WIRE_TYPE),
        ("0a0561", errors.TRUNCATED),
        ("0b" * 101 + "0c" * 101, errors.TOO_DEEP),
    ],
)
def test_skipping_invalid_fields(digits, message):
    source = stream(digits)
    with refused(message):
        source.skipField(source.readTag())


def test_deepest_groups_that_can_be_skipped():
    source = stream("0b" * 100 + "0c" * 100)
    assert source.skipField(source.readTag())
    assert source.isAtEnd()
    with refused(errors.TOO_DEEP):
        stream("0b" * 100 + "0c" * 100).skipMessage()


def test_read_message(over):
    source = over("020801" "021002" "021803")
    builder = UnknownFieldSet.newBuilder()
    assert source.readMessage(builder, NO_EXTENSIONS) is None
    source.readMessage(builder, NO_EXTENSIONS)
    assert to_bytes(builder.build()).hex() == "08011002"
    assert to_bytes(source.readMessage(PARSER, NO_EXTENSIONS)).hex() == "1803"
    assert source.isAtEnd()


def test_read_invalid_message(over):
    for digits, message in [
        ("040801", errors.TRUNCATED),
        ("010801", errors.TRUNCATED),
        ("010c", errors.INVALID_END_TAG),
        ("ffffffff0f", errors.NEGATIVE_SIZE),
    ]:
        with refused(message):
            over(digits).readMessage(PARSER, NO_EXTENSIONS)


def test_read_group(over):
    source = over("08011c" "10021c" "18031c" "24")
    builder = UnknownFieldSet.newBuilder()
    source.readGroup(3, builder, NO_EXTENSIONS)
    source.readUnknownGroup(3, builder)
    assert to_bytes(builder.build()).hex() == "08011002"
    assert to_bytes(source.readGroup(3, PARSER, NO_EXTENSIONS)).hex() == "1803"
    with refused(errors.INVALID_END_TAG):
        source.readGroup(3, PARSER, NO_EXTENSIONS)


def test_messages_and_groups_share_the_recursion_limit():
    source = stream("020b0c" * 2)
    assert source.setRecursionLimit(2) == 100
    source.readMessage(PARSER, NO_EXTENSIONS)
    source.setRecursionLimit(1)
    source.checkRecursionLimit()
    with refused(errors.TOO_DEEP):
        source.readMessage(PARSER, NO_EXTENSIONS)


def test_static_varint_reads_nothing_extra():
    source = io.BytesIO(b"\x02\x07")
    assert CodedInputStream.readRawVarint32(5, source) == 5
    assert CodedInputStream.readRawVarint32(0xAC, source) == 300
    assert source.tell() == 1
    with refused(errors.TRUNCATED):
        CodedInputStream.readRawVarint32(0x80, io.BytesIO())
    with refused(errors.MALFORMED_VARINT):
        CodedInputStream.readRawVarint32(0x80, io.BytesIO(b"\x80" * 9 + b"\1"))


def test_zigzag():
    for value, encoded in [(0, 0), (-1, 1), (1, 2), (2**31 - 1, -2), (-(2**31), -1)]:
        assert CodedOutputStream.encodeZigZag32(value) == encoded
        assert CodedInputStream.decodeZigZag32(encoded) == value
    for value, encoded in [(-2, 3), (2**31, 2**32), (2**63 - 1, -2), (-(2**63), -1)]:
        assert CodedOutputStream.encodeZigZag64(value) == encoded
        assert CodedInputStream.decodeZigZag64(encoded) == value
