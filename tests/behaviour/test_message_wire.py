"""How messages are written, and what happens to input that is odd or malformed."""

import io

import pytest
from trap.mixed import Mixed
from trap.ring.left import All, Leaf, Mood
from trap.ring.right import Featured
from trap.two import Two
from trap.two.Two import Old, Shade

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    CodedOutputStream,
    InvalidProtocolBufferException,
)
from jproto import IOException
from support.kinds import PADDING, delimited
from support.sides import Trickle, by_side, raises, raises_by_side
from support.wire_errors import (
    INVALID_END_TAG,
    INVALID_TAG,
    INVALID_WIRE_TYPE,
    MALFORMED_VARINT,
    NEGATIVE_SIZE,
    TOO_DEEP,
    TOO_LARGE,
    TRUNCATED,
)

each_size = pytest.mark.parametrize("padding", [b"", PADDING], ids=["small", "large"])


def parse(text, cls=All, padding=b""):
    return cls.parseFrom(padding + bytes.fromhex(text))


def nested(levels):
    data = b""
    for _ in range(levels):
        data = delimited(4, data)
    return data


def depth(message):
    levels = 0
    while message.hasLeaf():
        message, levels = message.getLeaf(), levels + 1
    return levels


def test_every_way_to_write():
    message, data = Leaf.newBuilder().setA(1).build(), b"\x08\x01"
    assert message.toByteString() == ByteString.copyFrom(data)
    sink = Trickle()
    message.writeTo(sink)
    message.writeDelimitedTo(sink)
    output = CodedOutputStream.newInstance(sink)
    message.writeTo(output)
    output.flush()
    assert sink.getvalue() == data + b"\x02" + data + data


def test_every_way_to_merge_and_parse():
    data = b"\x08\x01"
    expected, parser = Leaf.parseFrom(data), Leaf.parser()
    for wrap in (bytearray, ByteString.copyFrom, CodedInputStream.newInstance, Trickle):
        assert Leaf.newBuilder().mergeFrom(wrap(data)).build() == expected
        assert parser.parsePartialFrom(wrap(data)) == expected
    framed = b"\xff" + data + b"\xff"
    assert Leaf.newBuilder().mergeFrom(framed, 1, 2).build() == expected
    assert parser.parseFrom(framed, 1, 2) == expected
    assert parser.parsePartialFrom(framed, 1, 2) == expected
    assert parser.parseDelimitedFrom(Trickle(b"\x02" + data)) == expected
    assert parser.parsePartialDelimitedFrom(Trickle(b"\x02" + data)) == expected


@each_size
def test_a_message_does_not_follow_the_buffer_it_came_from(padding):
    buffer = bytearray(delimited(15, b"abc") + padding)
    message = All.parseFrom(memoryview(buffer))
    buffer[2] = 0
    assert message.getRaw().toByteArray() == b"abc"
    assert message.toByteArray() == delimited(15, b"abc") + padding


def test_fields_and_extensions_are_interleaved_and_unknown_fields_follow():
    builder = parse("1001", Old).toBuilder().setLast(1).setText("").setFirst(1)
    builder.setExtension(Two.highExt, "").setExtension(Two.lowExt, 1)
    expected = "0801 5001 a20100 a20600 e01201 1001"
    assert builder.build().toByteArray() == bytes.fromhex(expected)


UNSORTED = "e80301 e303e403 e2030161 e1030100000000000000 e50301000000 e0038100"
SORTED = "e00301 e50301000000 e1030100000000000000 e2030161 e303e403 e80301"


def test_unknown_fields_are_sorted_and_encoded_again():
    assert parse(UNSORTED).toByteArray() == bytes.fromhex(SORTED)
    assert parse(UNSORTED).getSerializedSize() == len(bytes.fromhex(SORTED))
    inner = All.parseFrom(delimited(19, bytes.fromhex(UNSORTED)))
    assert inner.toByteArray() == delimited(19, bytes.fromhex(SORTED))


def test_an_unknown_list_that_is_partly_packed_stays_in_order():
    arrived = bytes.fromhex("e2030101 e00302 e2030103 e00304")
    by_wire_type = bytes.fromhex("e00302 e00304 e2030101 e2030103")
    message, written = All.parseFrom(arrived), by_side(java=by_wire_type, ours=arrived)
    assert message.toByteArray() == written
    assert message.toBuilder().setI32(1).build().toByteArray() == b"\x08\x01" + written
    halves = All.parseFrom(arrived[:7]).toBuilder().mergeFrom(parse(arrived[7:].hex()))
    assert halves.build().toByteArray() == written
    assert message.getUnknownFields().toByteArray() == by_wire_type
    assert message == All.parseFrom(by_wire_type)


def test_a_large_unedited_message_sorts_its_unknown_fields():
    data, tidy = bytes.fromhex(UNSORTED) + PADDING, bytes.fromhex(SORTED) + PADDING
    message = All.parseFrom(data)
    assert message.toByteArray() == tidy
    assert message == All.parseFrom(tidy)
    assert message.toBuilder().setI32(1).build().toByteArray() == b"\x08\x01" + tidy


@each_size
def test_unknown_values_read_back_signed(padding):
    message = parse("e003ffffffffffffffffff01 e503ffffffff", All, padding)
    field = message.getUnknownFields().getField(60)
    assert (field.getVarintList(), field.getFixed32List()) == ([-1], [-1])


def test_unknown_fields_can_be_set_and_merged():
    unknown = parse("e00301").getUnknownFields()
    builder = parse("e80302").toBuilder().mergeUnknownFields(unknown)
    assert builder.build().toByteArray().hex() == "e00301e80302"
    builder.setUnknownFields(unknown).mergeFrom(parse("e00302"))
    assert builder.getUnknownFields().getField(60).getVarintList() == [1, 2]


@each_size
def test_a_wrong_wire_type_makes_an_unknown_field(padding):
    message = parse("0d01000000 7001", All, padding)
    assert (message.getI32(), message.getStr()) == (0, "")
    assert message.getUnknownFields().getField(1).getFixed32List() == [1]
    assert message.getUnknownFields().getField(14).getVarintList() == [1]


@each_size
def test_a_field_that_arrives_twice(padding):
    message = parse("0801 0802 8a01020801 8a01021002 c00201 d20200", All, padding)
    assert (
        message.toByteArray() == bytes.fromhex("0802 8a010408011002 d20200") + padding
    )


@each_size
def test_an_oversized_varint_is_cut_to_the_fields_width(padding):
    message = parse("088180808010 188280808010 6802", All, padding)
    assert (message.getI32(), message.getU32(), message.getFlag()) == (1, 2, True)


@each_size
def test_an_unknown_number_of_a_closed_enum_makes_an_unknown_field(padding):
    message = parse("b00101 b00109 c201020109 f00107 e80109", Old, padding)
    assert message.getShade() is Shade.LIGHT
    assert message.getPackedShadesList() == [Shade.LIGHT]
    assert message.getPickCase() is Old.PickCase.PICKED_NUMBER
    rest = message.toBuilder().clearShade().clearPackedShades().clearPick().build()
    assert rest.toByteArray() == bytes.fromhex("b00109 c00109 e80109") + padding


@pytest.mark.parametrize(
    ("arrived", "written"),
    [("8980808010", "09"), ("f9ffffff0f", "f9ffffffffffffffff01")],
)
def test_an_unknown_number_of_a_closed_enum_is_cut_to_an_int(arrived, written):
    assert parse(f"b001{arrived}", Old).toByteArray().hex() == f"b001{written}"


@each_size
def test_an_open_enum_that_java_treats_as_closed(padding):
    featured = parse("2009 2809", Featured, padding)
    assert (featured.getAjarValue(), featured.hasJavaShut()) == (9, False)
    assert featured.getUnknownFields().getField(5).getVarintList() == [9]
    mixed = parse("1009 1801 1809", Mixed, padding)
    assert (mixed.hasMood(), mixed.getMoodsList()) == (False, [Mood.GLAD])
    assert mixed.getUnknownFields().getField(3).getVarintList() == [9]


@each_size
def test_a_hundred_levels_parse_and_no_more(padding):
    assert depth(Leaf.parseFrom(nested(100) + padding)) == 100
    groups = b"\x2b" * 100 + b"\x2c" * 100
    assert Leaf.parseFrom(groups + padding).toByteArray() == groups + padding
    for data in (nested(101), b"\x2b" + groups + b"\x2c"):
        with raises(InvalidProtocolBufferException, TOO_DEEP):
            Leaf.parseFrom(data + padding)


def test_the_recursion_limit_is_per_stream():
    stream = CodedInputStream.newInstance(nested(150))
    stream.setRecursionLimit(150)
    assert depth(Leaf.parseFrom(stream)) == 150
    stream = CodedInputStream.newInstance(nested(3))
    stream.setRecursionLimit(2)
    with raises(InvalidProtocolBufferException, TOO_DEEP):
        Leaf.parseFrom(stream)


@pytest.mark.parametrize("parsed_levels", [0, 100])
def test_building_and_merging_have_no_limit_of_a_hundred(parsed_levels):
    message = Leaf.parseFrom(nested(parsed_levels))
    for _ in range(150 - parsed_levels):
        message = Leaf.newBuilder().setLeaf(message).build()
    merged = message.toBuilder().mergeFrom(message).build()
    assert merged == message
    assert merged.toByteArray() == nested(150)


def test_the_size_limit_affects_streams_and_not_arrays():
    data = delimited(14, b"x" * 10)
    array, stream = map(CodedInputStream.newInstance, (data, io.BytesIO(data)))
    assert array.setSizeLimit(5) == stream.setSizeLimit(5) == 2**31 - 1
    assert All.parseFrom(array).getStr() == "x" * 10
    stream = CodedInputStream.newInstance(Trickle(data))
    stream.setSizeLimit(5)
    with raises(InvalidProtocolBufferException, TOO_LARGE):
        All.parseFrom(stream)


def test_delimited_reads_take_one_message_each():
    stream = io.BytesIO(bytes.fromhex("020801 00 021002"))
    assert Leaf.parseDelimitedFrom(stream).getA() == 1
    assert stream.tell() == 3
    assert Leaf.parseDelimitedFrom(stream) == Leaf.getDefaultInstance()
    builder = Leaf.newBuilder()
    assert builder.mergeDelimitedFrom(stream) is True
    assert builder.mergeDelimitedFrom(stream) is False
    assert builder.getB() == 2
    assert Leaf.parseDelimitedFrom(stream) is None


@pytest.mark.parametrize("text", ["80", "0208"])
def test_a_delimited_message_cut_inside_the_length_or_a_field(text):
    with raises(InvalidProtocolBufferException, TRUNCATED):
        Leaf.parseDelimitedFrom(io.BytesIO(bytes.fromhex(text)))


@pytest.mark.parametrize(("text", "a"), [("040801", 1), ("ffffffff0f0801", 0)])
def test_a_delimited_message_cut_between_fields_or_of_negative_length(text, a):
    with raises_by_side(ours=InvalidProtocolBufferException):
        assert Leaf.parseDelimitedFrom(io.BytesIO(bytes.fromhex(text))).getA() == a


def test_a_varint_whose_tenth_byte_asks_for_more():
    data = bytes.fromhex("10" + "ff" * 10)
    with raises(InvalidProtocolBufferException, MALFORMED_VARINT):
        All.parseFrom(Trickle(data))
    with raises_by_side(ours=InvalidProtocolBufferException):
        assert All.parseFrom(data).getI64() == -1


@each_size
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("08", TRUNCATED),
        ("720561", TRUNCATED),
        ("c20103000000", TRUNCATED),
        ("8a010108", TRUNCATED),
        ("08" + "ff" * 10 + "01", MALFORMED_VARINT),
        ("72ffffffff0f", NEGATIVE_SIZE),
        ("0001", INVALID_TAG),
        ("0e", INVALID_WIRE_TYPE),
        ("0f", INVALID_WIRE_TYPE),
        ("0c", INVALID_END_TAG),
        ("e303ec03", INVALID_END_TAG),
        ("e303", INVALID_END_TAG),
        ("8a01010c", INVALID_END_TAG),
    ],
    ids=lambda value: value[:16],
)
def test_malformed_input(text, reason, padding):
    data = padding + bytes.fromhex(text)
    for read in (All.parseFrom, All.newBuilder().mergeFrom):
        with raises(InvalidProtocolBufferException, reason):
            read(data)
    with raises(IOException):
        All.parseFrom(io.BytesIO(data))


def test_an_invalid_wire_type_has_its_own_exception():
    with raises(InvalidProtocolBufferException.InvalidWireTypeException):
        parse("0e")


@each_size
@pytest.mark.parametrize("tag", ["8880808010", "888080808000", "8880808080800f"])
def test_a_tag_of_more_than_32_bits_is_refused_as_conformance_requires(tag, padding):
    try:
        outcome = parse(tag + "01", All, padding).getI32()
    except InvalidProtocolBufferException as error:
        outcome = error.getMessage()
    refusal = "Protocol message contained an invalid tag (more than 32 bits)."
    assert outcome == by_side(java=1, ours=refusal)


@each_size
def test_high_bits_of_a_length_are_dropped(padding):
    assert parse("728080808010", All, padding).toByteArray() == padding


def test_fields_before_a_fault_are_kept():
    data = bytes.fromhex("0801 a00102 8a01020803 10")
    expected = All.parseFrom(data[:-1])
    builder = All.newBuilder()
    with raises(InvalidProtocolBufferException):
        builder.mergeFrom(data)
    assert builder.build() == expected
    with raises(InvalidProtocolBufferException) as caught:
        All.parseFrom(data)
    assert caught.value.getUnfinishedMessage() == expected


@pytest.mark.parametrize("depth", [5, 100])
@pytest.mark.parametrize("source", [bytes, io.BytesIO])
def test_a_coded_stream_may_not_end_a_group_that_never_began(source, depth):
    builder = Leaf.newBuilder()
    for read in (Leaf.parseFrom, Leaf.parser().parsePartialFrom, builder.mergeFrom):
        stream = CodedInputStream.newInstance(source(bytes.fromhex("0801 0c 1005")))
        stream.setRecursionLimit(depth)
        with raises(InvalidProtocolBufferException, INVALID_END_TAG):
            read(stream)
    assert (builder.getA(), builder.getB()) == (1, 0)


def test_a_limit_past_the_end_of_a_stream():
    stream = CodedInputStream.newInstance(io.BytesIO(bytes.fromhex("0801")))
    stream.pushLimit(4)
    with raises_by_side(ours="InvalidProtocolBufferException"):
        assert Leaf.parseFrom(stream).getA() == 1
