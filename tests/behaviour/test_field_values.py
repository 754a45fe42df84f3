"""Numbers, strings and defaults at their edges, and what makes two messages equal."""

import math

import pytest
from io_.trap.lambda_.in_.NamingTrapsOuterClass import NamingTraps
from trap.mixed import Mixed
from trap.ring.left import All, Leaf
from trap.ring.right import Featured
from trap.two import Two
from trap.two.Two import Defaults, Old, Shade

from com.google.protobuf import (
    ByteString,
    DynamicMessage,
    ExtensionRegistry,
    InvalidProtocolBufferException,
)
from jproto import IllegalArgumentException, NullPointerException
from support.kinds import delimited, readers
from support.sides import by_side, null, raises

INVALID_UTF8 = "Protocol message had invalid UTF-8."


def parse(text, cls=All):
    return cls.parseFrom(bytes.fromhex(text))


def test_unsigned_numbers_are_signed_except_in_text():
    builder = All.newBuilder().setU32(-1).setU64(-1).setF32(-1).setF64(-1)
    for reader in readers(builder.putByUint(-1, 1)):
        assert {reader.getU32(), reader.getU64(), reader.getF32()} == {-1}
        assert reader.getByUintMap() == {-1: 1}
    assert str(builder.build()) == (
        "u32: 4294967295\nu64: 18446744073709551615\n"
        "f32: 4294967295\nf64: 18446744073709551615\n"
        "by_uint {\n  key: 4294967295\n  value: 1\n}\n"
    )


def test_a_float_is_rounded_when_it_is_set():
    builder = All.newBuilder().setFlt(0.1).addFlts(0.1).addAllFlts([0.1])
    for reader in readers(builder):
        assert reader.getFlt() == 0.10000000149011612
        assert reader.getFltsList() == [0.10000000149011612] * 2
    assert builder.build() == All.parseFrom(builder.build().toByteArray())


def test_an_int_is_widened_to_a_double():
    value = All.newBuilder().setDbl(3).getDbl()
    assert (value, type(value)) == (3.0, float)


@pytest.mark.parametrize(
    "make",
    [
        lambda x: All.newBuilder().setDbl(x),
        lambda x: All.newBuilder().setFlt(x),
        lambda x: All.newBuilder().addDbls(x),
        lambda x: All.newBuilder().addFlts(x),
        lambda x: All.newBuilder().putByFlag(True, x),
        lambda x: All.newBuilder().setSelf(All.newBuilder().setDbl(x)),
    ],
    ids=["double", "float", "doubles", "floats", "map", "nested"],
)
def test_minus_zero_is_not_zero_and_nan_is_nan(make):
    def both_forms(x):
        built = make(x).build()
        return built, All.parseFrom(built.toByteArray())

    for minus in both_forms(-0.0):
        assert all(minus != zero for zero in both_forms(0.0))
        assert All.newBuilder().mergeFrom(minus).build() == minus
    for nan in both_forms(math.nan):
        for other in both_forms(float("-nan")):
            assert nan == other
            assert nan.hashCode() == other.hashCode() and hash(nan) == hash(other)


def test_minus_zero_is_written_without_presence():
    data = All.newBuilder().setDbl(-0.0).build().toByteArray()
    assert data.hex() == "610000000000000080"


@pytest.mark.parametrize("wire", ["61010000000000f87f", "5d0100c07f"])
def test_the_payload_of_a_nan_survives(wire):
    assert parse(wire).toByteArray().hex() == wire
    assert (
        parse(wire).toBuilder().setI32(1).build().toByteArray().hex() == f"0801{wire}"
    )


@pytest.mark.parametrize("bits", ["0100807f", "ffffbfff", "0000c07f"])
def test_a_nan_in_a_float_keeps_its_bits(bits):
    message = parse(f"5d{bits}")
    assert message.toByteArray().hex() == f"5d{bits}"
    assert message.toBuilder().setI32(1).build().toByteArray().hex() == f"08015d{bits}"


def test_equality_includes_unknown_fields_but_not_their_order():
    assert parse("e00301") != All.getDefaultInstance()
    assert parse("e00301") != parse("e00302")
    assert parse("e00301e80302") == parse("e80302e00301")
    assert parse("e00301e80302").hashCode() == parse("e80302e00301").hashCode()
    assert parse("e00301e00302") != parse("e00302e00301")


def test_equality_ignores_the_order_of_a_map():
    one = All.newBuilder().putByName("a", 1).putByName("b", 2).build()
    other = All.newBuilder().putByName("b", 2).putByName("a", 1).build()
    assert one.toByteArray() != other.toByteArray()
    assert one == other == All.parseFrom(one.toByteArray())
    assert len({one, other, All.parseFrom(other.toByteArray())}) == 1


def test_other_things_are_unequal():
    empty = Leaf.getDefaultInstance()
    assert empty != All.getDefaultInstance()
    assert empty != Leaf.newBuilder()
    assert not empty.equals(None)
    assert not empty.equals("")


def test_builders_compare_by_identity():
    builder = Leaf.newBuilder()
    assert builder.equals(builder)
    assert builder != Leaf.newBuilder()


def test_hash_code_is_a_java_int():
    for a in range(50):
        assert -(2**31) <= Leaf.newBuilder().setA(a).build().hashCode() < 2**31


def test_merging_null_into_a_message_field():
    builder = All.newBuilder().setLeaf(Leaf.newBuilder().setA(1))
    with raises(NullPointerException):
        builder.mergeLeaf(null(Leaf))
    assert builder.getLeaf().getA() == 1


@pytest.mark.fresh_bindings  # Those of level 1 refuse null themselves.
def test_merging_null_into_an_unset_field():
    builder = All.newBuilder()
    assert not builder.mergeLeaf(null(Leaf)).hasLeaf()
    builder.getLeafBuilder().setA(1)
    with raises(NullPointerException):
        builder.mergeLeaf(null(Leaf))


def test_a_lone_surrogate_is_kept_but_written_as_a_question_mark():
    builder = All.newBuilder().setStr("a\ud800b").addStrs("\udc00")
    message = builder.putByInt(1, "\ud800").build()
    assert message != builder.clone().setStr("a?b").build()
    assert message == builder.clone().setStr("a\ud800b").build()
    parsed = All.parseFrom(message.toByteArray())
    assert (parsed.getStr(), parsed.getStrs(0)) == ("a?b", "?")
    assert parsed.getByIntMap() == {1: "?"}
    assert message.getStrBytes().toByteArray() == b"a?b"


def test_reading_a_lone_surrogate_as_bytes_changes_only_javas_message():
    message = All.newBuilder().setStr("a\ud800b").build()
    message.getStrBytes()
    assert message.getStr() == by_side(java="a?b", ours="a\ud800b")


def test_a_surrogate_pair_is_written_as_one_character():
    data = All.newBuilder().setStr("\ud83d\ude00").build().toByteArray()
    assert All.parseFrom(data).getStr() == "\U0001f600"


@pytest.mark.parametrize(
    ("cls", "data"),
    [
        (All, delimited(14, b"a\xff")),
        (All, delimited(21, b"\xed\xa0\x80")),
        (All, delimited(42, b"\xc0\x80")),
        (All, delimited(30, delimited(1, b"\xff"))),
        (All, delimited(19, delimited(14, b"\xff"))),
        (Old, delimited(32, delimited(1, b"\xff"))),
        (Old, delimited(32, delimited(2, b"\xff"))),
        (Mixed, delimited(1, b"\xff")),
        (Featured, delimited(7, b"\xff")),
    ],
)
def test_invalid_utf8_is_refused_where_java_checks(cls, data):
    with raises(InvalidProtocolBufferException, INVALID_UTF8):
        cls.parseFrom(data)


def test_invalid_utf8_is_refused_by_a_checked_setter():
    setters = [
        All.newBuilder().setStrBytes,
        All.newBuilder().addStrsBytes,
        All.newBuilder().setOneStrBytes,
        Mixed.newBuilder().setCheckedBytes,
        Featured.newBuilder().setJavaCheckedBytes,
    ]
    for setter in setters:
        with raises(IllegalArgumentException, "Byte string is not UTF-8."):
            setter(ByteString.copyFrom(b"\xff"))


def test_proto2_keeps_invalid_utf8():
    raw = ByteString.copyFrom(b"a\xff")
    builder = Old.newBuilder().setTextBytes(raw).addTextsBytes(raw)
    for reader in readers(builder):
        assert (reader.getText(), reader.getTexts(0)) == ("a\ufffd", "a\ufffd")
        assert reader.getTextBytes() == reader.getTextsBytes(0) == raw
    data = delimited(20, b"a\xff") + delimited(21, b"a\xff")
    assert builder.build().toByteArray() == data
    assert Old.newBuilder().mergeFrom(Old.parseFrom(data)).build().toByteArray() == data
    assert Featured.parseFrom(delimited(6, b"\xff")).getUnchecked() == "\ufffd"


def test_extensions_and_dynamic_messages_replace_invalid_utf8():
    replaced = "\ufffd".encode()
    registry = ExtensionRegistry.newInstance()
    registry.add(Two.highExt)
    extended = Old.parseFrom(delimited(100, b"\xff"), registry)
    assert extended.toByteArray() == delimited(100, replaced)
    data = delimited(20, b"\xff") + delimited(21, b"\xff")
    expected = delimited(20, replaced) + delimited(21, replaced)
    copied = DynamicMessage.newBuilder(Old.parseFrom(data)).build()
    assert copied.toByteArray() == expected
    assert DynamicMessage.parseFrom(Old.getDescriptor(), data).toByteArray() == expected


def test_invalid_utf8_compares_and_prints_as_its_replacement():
    one, other = parse("a2010261ff", Old), parse("a2010261fe", Old)
    assert one == other and one.hashCode() == other.hashCode()
    assert str(one) == 'text: "a\\357\\277\\275"\n'


@pytest.mark.parametrize(
    ("raw", "count"),
    [("eda080", 1), ("f08080", 3), ("e282", 1), ("c080", 2), ("f4908080", 4)],
)
def test_number_of_replacement_characters(raw, count):
    message = Old.parseFrom(delimited(20, bytes.fromhex(raw)))
    assert message.getText() == "\ufffd" * count


def test_declared_defaults():
    for reader in readers(Defaults.newBuilder()):
        assert (reader.getU32(), reader.getU64()) == (-1, -1)
        assert (reader.getLowest(), reader.getHex()) == (-(2**63), -(2**31))
        assert reader.getTenth() == 0.10000000149011612
        assert math.isnan(reader.getNotANumber())
        assert reader.getMinusInf() == -math.inf
        assert reader.getText() == 'café "q" \\ \n \0 \U0001f600'
        assert reader.getTextBytes().toStringUtf8() == reader.getText()
        assert reader.getRaw().toByteArray() == b"\0\xff'\""
        assert reader.getFirstDeclared() is Shade.DARK
        assert reader.getBelow() is Shade.BELOW
        assert reader.getYes() is True
        assert not reader.hasYes()
    assert Defaults.newBuilder().setYes(False).clearYes().getYes() is True
    assert Defaults.newBuilder().setYes(True).build().toByteArray() == b"\x60\x01"


def test_a_default_of_minus_zero():
    builder = Defaults.newBuilder()
    assert repr(builder.getMinusZero()) == by_side(java="0.0", ours="-0.0")
    assert repr(builder.build().getMinusZero()) == "-0.0"
    assert repr(builder.clearMinusZero().getMinusZero()) == "-0.0"


def test_defaults_beyond_the_normal_range():
    assert NamingTraps.getDefaultInstance().getTiny() == 5e-324
    assert Mixed.getDefaultInstance().getHuge() == math.inf


def test_a_list_or_a_map_does_not_equal_a_part_of_itself():
    short = All.newBuilder().addInts(1).putByName("a", 1).build()
    for long in short.toBuilder().addInts(2), short.toBuilder().putByName("b", 2):
        assert not short.equals(long.build())
        assert not long.build().equals(short)
