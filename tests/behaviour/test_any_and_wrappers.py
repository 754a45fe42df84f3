"""The methods that Java adds to Any and to the wrapper types."""

import pytest
from trap.ring.left import All, Leaf

from com.google import protobuf
from com.google.protobuf import (
    Any,
    ByteString,
    DynamicMessage,
    InvalidProtocolBufferException,
    NullValue,
    Struct,
    Timestamp,
    Value,
)
from com.google.protobuf.util import JsonFormat
from support.kinds import readers
from support.sides import raises, raises_by_side

LEAF = Leaf.newBuilder().setA(1).build()


def test_pack_and_unpack():
    for reader in readers(All.newBuilder().setAny(Any.pack(LEAF))):
        packed = reader.getAny()
        assert packed.getTypeUrl() == "type.googleapis.com/trap.three.Leaf"
        assert packed.getValue() == LEAF.toByteString()
        assert (packed.is_(Leaf), packed.is_(All)) == (True, False)
        assert packed.unpack(Leaf) == LEAF


@pytest.mark.parametrize("prefix", ["example.com/t", "example.com/t/"])
def test_pack_with_a_prefix(prefix):
    packed = Any.pack(LEAF, prefix)
    assert packed.getTypeUrl() == "example.com/t/trap.three.Leaf"
    assert packed.unpack(Leaf) == LEAF


def test_by_example():
    packed = Any.pack(DynamicMessage.newBuilder(LEAF).build())
    assert packed.isSameTypeAs(LEAF)
    assert not packed.isSameTypeAs(All.getDefaultInstance())
    assert packed.unpackSameTypeAs(Leaf.getDefaultInstance()) == LEAF
    dynamic = DynamicMessage.getDefaultInstance(Leaf.getDescriptor())
    assert isinstance(Any.pack(LEAF).unpackSameTypeAs(dynamic), DynamicMessage)


def test_java_unpacks_an_any_to_one_class_only():
    packed, dynamic = Any.pack(LEAF), DynamicMessage.newBuilder(LEAF).build()
    packed.unpack(Leaf)
    with raises_by_side(java=InvalidProtocolBufferException):
        assert packed.unpackSameTypeAs(dynamic) == LEAF


def test_unpacking_the_wrong_type():
    text = "Type of the Any message does not match the given {}."
    with raises(InvalidProtocolBufferException, text.format("class")):
        Any.pack(LEAF).unpack(All)
    with raises(InvalidProtocolBufferException, text.format("exemplar")):
        Any.pack(LEAF).unpackSameTypeAs(All.getDefaultInstance())


def test_an_any_with_only_unknown_fields_has_no_json():
    with raises(InvalidProtocolBufferException, "Invalid type url found: "):
        JsonFormat.printer().print(Any.parseFrom(b"\x18\x01"))


def test_a_url_needs_a_slash_and_the_value_must_parse():
    assert not Any.newBuilder().setTypeUrl("trap.three.Leaf").build().is_(Leaf)
    broken = Any.pack(LEAF).toBuilder().setValue(ByteString.copyFrom(b"\x08")).build()
    with raises(InvalidProtocolBufferException):
        broken.unpack(Leaf)


@pytest.mark.parametrize(
    ("name", "value", "wire"),
    [
        ("BoolValue", True, "0801"),
        ("BytesValue", ByteString.copyFrom(b"b"), "0a0162"),
        ("DoubleValue", 1.5, "09000000000000f83f"),
        ("FloatValue", 1.5, "0d0000c03f"),
        ("Int32Value", 1, "0801"),
        ("Int64Value", 2**35, "08808080808001"),
        ("StringValue", "s", "0a0173"),
        ("UInt32Value", -1, "08ffffffff0f"),
        ("UInt64Value", -1, "08ffffffffffffffffff01"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrapper_of(name, value, wire):
    wrapper = getattr(protobuf, name).of(value)
    assert wrapper.getValue() == value
    assert wrapper.toByteArray().hex() == wire


def test_well_known_types_are_ordinary_messages():
    null = Value.newBuilder().setNullValue(NullValue.NULL_VALUE).build()
    builder = All.newBuilder().setObject(Struct.newBuilder().putFields("k", null))
    builder.setWhen(Timestamp.newBuilder().setSeconds(2**62).setNanos(-1))
    for reader in readers(builder):
        value = reader.getObject().getFieldsOrThrow("k")
        assert value.getKindCase() is Value.KindCase.NULL_VALUE
        assert (reader.getWhen().getSeconds(), reader.getWhen().getNanos()) == (
            2**62,
            -1,
        )
