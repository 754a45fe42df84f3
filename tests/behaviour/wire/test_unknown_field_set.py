import io

import pytest

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    CodedOutputStream,
    ExtensionRegistryLite,
    InvalidProtocolBufferException,
    UninitializedMessageException,
    UnknownFieldSet,
)
from jproto import IOException
from support import wire_errors as errors
from support.sides import ON_JAVA, Trickle, raises, to_bytes
from support.wire_errors import refused

Field = UnknownFieldSet.Field
EMPTY = UnknownFieldSet.getDefaultInstance()
PARSER = EMPTY.getParserForType()
A = ByteString.copyFromUtf8("a")
EVERY_WIRE_TYPE = "0801" "0d02000000" "090300000000000000" "0a0161" "0b08010c"


def parse(digits):
    return UnknownFieldSet.parseFrom(bytes.fromhex(digits))


def varints(*values):
    builder = Field.newBuilder()
    for value in values:
        builder.addVarint(value)
    return builder.build()


def test_empty():
    assert EMPTY.isEmpty() and EMPTY.isInitialized()
    assert UnknownFieldSet.newBuilder().build() is EMPTY
    assert EMPTY.getField(1) is Field.getDefaultInstance()
    assert not EMPTY.hasField(1)
    assert (to_bytes(EMPTY), EMPTY.toString()) == (b"", "")


def test_values_read_back_signed():
    field = parse("08" + "ff" * 9 + "01" + "0dfeffffff" + "09fd" + "ff" * 7).getField(1)
    assert field.getVarintList() == [-1]
    assert field.getFixed32List() == [-2]
    assert field.getFixed64List() == [-3]
    with raises("UnsupportedOperationException"):
        field.getVarintList().clear()


def test_written_by_number_then_wire_type():
    fields = parse("e0038100 0b08010c 0a0161 090300000000000000 0d02000000 0801")
    assert fields.toByteArray().hex() == EVERY_WIRE_TYPE + "e00301"
    assert fields.getSerializedSize() == len(EVERY_WIRE_TYPE) // 2 + 3
    assert list(fields.asMap().keySet()) == [1, 60]


def test_largest_field_number():
    fields = parse("fbffffff0f f8ffffff0f01 fcffffff0f")
    assert fields.getField(2**29 - 1).getGroupList()[0].hasField(2**29 - 1)
    assert fields.toByteArray().hex() == "fbffffff0ff8ffffff0f01fcffffff0f"


def test_building_a_field():
    builder = Field.newBuilder().addGroup(parse("0801")).addLengthDelimited(A)
    field = builder.addFixed64(3).addFixed32(2).addVarint(1).build()
    assert field == parse(EVERY_WIRE_TYPE).getField(1)
    assert to_bytes(field.toByteString(1)).hex() == EVERY_WIRE_TYPE
    assert field.getSerializedSize(16) == len(EVERY_WIRE_TYPE) // 2 + 6
    copy = builder.clone()
    builder.addVarint(9)
    assert field.getVarintList() == [1]
    assert copy.build() == field
    assert Field.newBuilder(field).mergeFrom(field).build().getFixed32List() == [2, 2]
    assert builder.clear().build() == Field.getDefaultInstance()


def test_add_replaces_and_merge_appends():
    builder = UnknownFieldSet.newBuilder(parse("0801 1001 1801"))
    builder.addField(1, varints(2)).mergeField(2, varints(2)).clearField(3)
    builder.mergeVarintField(4, -1).mergeLengthDelimitedField(5, A)
    assert builder.hasField(4) and not builder.hasField(3)
    assert builder.asMap().get(2) == varints(1, 2)
    assert builder.build() == parse("0802 10011002 20ffffffffffffffffff01 2a0161")


def test_builds_and_clones_are_independent():
    builder = UnknownFieldSet.newBuilder().mergeVarintField(1, 1)
    built, clone = builder.build(), builder.clone()
    builder.mergeFrom(built)
    assert builder.build() == parse("08010801")
    assert built == clone.build() == built.toBuilder().build() == parse("0801")
    assert builder.clear().build().isEmpty()


@pytest.mark.parametrize("number", [0, -1])
def test_invalid_numbers(number):
    builder = UnknownFieldSet.newBuilder()
    for call in (
        lambda: builder.addField(number, varints(1)),
        lambda: builder.mergeField(number, varints(1)),
        lambda: builder.mergeVarintField(number, 1),
        lambda: builder.mergeLengthDelimitedField(number, A),
        lambda: builder.clearField(number),
    ):
        with raises(
            "IllegalArgumentException", f"{number} is not a valid field number."
        ):
            call()
    assert builder.build().isEmpty()


def test_null_values():
    if ON_JAVA:
        assert Field.newBuilder().addLengthDelimited(None) is not None
    else:
        with raises("NullPointerException"):
            Field.newBuilder().addLengthDelimited(None)


def test_changing_the_map_of_a_set():
    fields = parse("1001")
    copy = fields.asMap()
    copy.put(1, fields.getField(2))
    assert list(copy.keySet()) == [1, 2]
    copy.clear()
    assert fields.hasField(2) and not fields.hasField(1)


def test_equality():
    assert parse("0801 1002") == parse("1002 0801")
    assert len({parse("0801 1002"), parse("1002 0801")}) == 1
    for other in ("0802 0801", "0801", "1001 1002", "0801 0802 0b0c"):
        assert parse("0801 0802") != parse(other)
    assert parse("0b08010c") != parse("0b08020c")
    assert parse("0b08010c") != parse("0b10010c")
    assert UnknownFieldSet.newBuilder().addField(1, varints()).build() != EMPTY
    assert not EMPTY.equals(None)


def test_hash_codes():
    assert EMPTY.hashCode() == 0
    assert parse("0801").hashCode() == 58212606
    assert parse(EVERY_WIRE_TYPE).getField(1).hashCode() == 117415166


def test_to_string():
    assert parse(EVERY_WIRE_TYPE).toString() == (
        '1: 1\n1: 0x00000002\n1: 0x0000000000000003\n1: "a"\n1 {\n  1: 1\n}\n'
    )


def test_every_source():
    data = bytes.fromhex(EVERY_WIRE_TYPE)
    registry = ExtensionRegistryLite.getEmptyRegistry()
    expected = parse(EVERY_WIRE_TYPE)
    for source in (
        lambda: data,
        lambda: ByteString.copyFrom(data),
        lambda: Trickle(data),
        lambda: CodedInputStream.newInstance(data),
    ):
        assert UnknownFieldSet.parseFrom(source()) == expected
        assert PARSER.parseFrom(source()) == expected
        assert PARSER.parsePartialFrom(source(), registry) == expected
        builder = UnknownFieldSet.newBuilder()
        assert builder.mergeFrom(source(), registry).build() == expected
    assert PARSER.parseFrom(data, 2, 5) == parse("0d02000000")
    assert EMPTY.toBuilder().mergeFrom(data, 0, 2, registry).build() == parse("0801")


def test_every_target():
    sink = Trickle()
    fields = parse("0801")
    fields.writeTo(sink)
    output = CodedOutputStream.newInstance(sink)
    fields.writeTo(output)
    fields.getField(1).writeTo(2, output)
    output.flush()
    assert sink.getvalue().hex() == "080108011001"
    assert fields.toByteString() == ByteString.fromHex("0801")


def test_message_set():
    fields = parse("0801 220161 220162")
    sink = io.BytesIO()
    output = CodedOutputStream.newInstance(sink)
    fields.writeAsMessageSetTo(output)
    output.flush()
    assert sink.getvalue().hex() == "0b10041a01610c" "0b10041a01620c"
    assert fields.getSerializedSizeAsMessageSet() == 14


def test_delimited():
    sink = io.BytesIO()
    for digits in ("0801", "", "1002"):
        parse(digits).writeDelimitedTo(sink)
    source = io.BytesIO(sink.getvalue())
    assert PARSER.parseDelimitedFrom(source) == parse("0801")
    assert source.tell() == 3
    builder = UnknownFieldSet.newBuilder()
    assert [builder.mergeDelimitedFrom(source) for _ in range(3)] == [True, True, False]
    assert builder.build() == parse("1002")
    assert PARSER.parseDelimitedFrom(source) is None


@pytest.mark.parametrize("digits", ["80", "0308"])
def test_delimited_cut_inside_a_value(digits):
    with refused(errors.TRUNCATED):
        PARSER.parseDelimitedFrom(io.BytesIO(bytes.fromhex(digits)))


@pytest.mark.parametrize(
    "digits, message",
    [("040801", errors.TRUNCATED), ("ffffffff0f", errors.NEGATIVE_SIZE)],
)
def test_delimited_with_a_wrong_length(digits, message):
    source = io.BytesIO(bytes.fromhex(digits))
    if ON_JAVA:
        assert PARSER.parseDelimitedFrom(source) is not None
    else:
        with refused(message):
            PARSER.parseDelimitedFrom(source)


@pytest.mark.parametrize(
    "digits, message",
    [
        ("10", errors.TRUNCATED),
        ("120561", errors.TRUNCATED),
        ("12ffffffff0f", errors.NEGATIVE_SIZE),
        ("10" + "80" * 10, errors.MALFORMED_VARINT),
        ("00", errors.INVALID_TAG),
        ("16", errors.INVALID_WIRE_TYPE),
        ("14", errors.INVALID_END_TAG),
        ("13", errors.INVALID_END_TAG),
        ("130c", errors.INVALID_END_TAG),
        ("13" * 101 + "14" * 101, errors.TOO_DEEP),
    ],
    ids=lambda value: value[:20],
)
def test_invalid_input_keeps_what_came_before(digits, message):
    data = bytes.fromhex("0801" + digits)
    builder = UnknownFieldSet.newBuilder()
    with refused(message):
        builder.mergeFrom(data)
    assert to_bytes(builder.build()) == b"\x08\x01"
    with refused(message) as caught:
        PARSER.parseFrom(data)
    assert caught.value.getUnfinishedMessage().toByteArray() == b"\x08\x01"


def test_one_hundred_nested_groups():
    digits = "0b" * 100 + "0c" * 100
    assert parse(digits).toByteArray().hex() == digits
    assert parse(digits) == parse(digits)
    assert parse(digits).hashCode() == parse(digits).hashCode()


def test_invalid_wire_type_has_its_own_class():
    with raises(InvalidProtocolBufferException.InvalidWireTypeException):
        parse("0f")


def test_exception_accessors():
    error = InvalidProtocolBufferException("bad")
    assert isinstance(error, IOException)
    assert error.getUnfinishedMessage() is None
    assert error.setUnfinishedMessage(EMPTY).getUnfinishedMessage() == EMPTY
    assert error.unwrapIOException().getMessage() == "bad"
    cause = IOException("disk")
    assert InvalidProtocolBufferException(cause).getMessage() == "disk"
    wrapper = InvalidProtocolBufferException("bad", cause)
    assert wrapper.unwrapIOException().getMessage() == "disk"


def test_uninitialized_exception():
    # Java's constructor takes a List, and this is one on both sides.
    from com.google.protobuf import FieldMask

    paths = FieldMask.newBuilder().addPaths("a").addPaths("b[0].c").getPathsList()
    error = UninitializedMessageException(paths)
    message = "Message missing required fields: a, b[0].c"
    assert error.getMessage() == message
    assert error.getMissingFields() == ["a", "b[0].c"]
    assert error.asInvalidProtocolBufferException().getMessage() == message
    assert "could not determine" in UninitializedMessageException(EMPTY).getMessage()
