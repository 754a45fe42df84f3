"""Extensions, with and without a registry."""

import io

import pytest
from io_.trap.lambda_.in_ import NamingTrapsOuterClass
from trap.two import Two
from trap.two.Two import Bag, BagItem, Needs, Old, Scope, Shade

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    ExtensionRegistry,
    InvalidProtocolBufferException,
)
from jproto import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    UnsupportedOperationException,
)
from support.kinds import PADDING, delimited
from support.sides import raises

REGISTRY = ExtensionRegistry.newInstance()
Two.registerAllExtensions(REGISTRY)

each_size = pytest.mark.parametrize("padding", [b"", PADDING], ids=["small", "large"])


def readers(builder):
    built = builder.build()
    data = built.toByteArray()
    parsed = [type(built).parseFrom(data + tail, REGISTRY) for tail in (b"", PADDING)]
    return [builder, built, *parsed, *(message.toBuilder() for message in parsed)]


def scope(v):
    return Scope.newBuilder().setV(v).build()


@pytest.mark.parametrize(
    ("extension", "default", "value", "wire"),
    [
        (Two.lowExt, 7, 0, "5000"),
        (Two.highExt, "", "é", "a20602c3a9"),
        (Two.shadeExt, Shade.DARK, Shade.LIGHT, "b80601"),
        (Scope.scoped, Scope.getDefaultInstance(), scope(1), "b206020801"),
    ],
    ids=["int", "string", "enum", "message"],
)
def test_singular(extension, default, value, wire):
    builder = Old.newBuilder()
    assert extension.getDefaultValue() == default
    for reader in readers(builder):
        assert reader.hasExtension(extension) is False
        assert reader.getExtension(extension) == default
    assert builder.setExtension(extension, value) is builder
    for reader in readers(builder):
        assert reader.hasExtension(extension) is True
        assert reader.getExtension(extension) == value
    built = builder.build()
    assert built.toByteArray().hex() == wire
    assert built == Old.parseFrom(bytes.fromhex(wire), REGISTRY)
    assert builder.clearExtension(extension) is builder
    assert builder.build() == Old.getDefaultInstance() != built


def test_repeated():
    builder = Old.newBuilder()
    assert builder.getExtension(Two.manyExt) == []
    assert builder.setExtension(Two.manyExt, [1, 2]) is builder
    before = builder.build()
    assert builder.addExtension(Two.manyExt, -1) is builder
    assert builder.setExtension(Two.manyExt, 0, 3) is builder
    for reader in readers(builder):
        assert reader.getExtension(Two.manyExt) == [3, 2, -1]
        assert reader.getExtension(Two.manyExt, 2) == -1
        assert reader.getExtensionCount(Two.manyExt) == 3
        for index in (-1, 3):
            with raises(IndexOutOfBoundsException):
                reader.getExtension(Two.manyExt, index)
    assert builder.build().toByteArray().hex() == "aa0603060401"
    assert before.getExtension(Two.manyExt) == [1, 2]
    with raises(UnsupportedOperationException):
        before.getExtension(Two.manyExt).add(1)


def test_misuse():
    builder = Old.newBuilder().setExtension(Two.lowExt, 1)
    with raises(IllegalArgumentException):
        builder.hasExtension(Two.manyExt)
    with raises(IllegalArgumentException):
        builder.getExtensionCount(Two.lowExt)
    with raises(NullPointerException):
        builder.setExtension(Two.highExt, None)
    text = (
        'Extension is for type "trap.two.Needs" which does not match message type'
        ' "trap.two.Old".'
    )
    with raises(IllegalArgumentException, text):
        builder.getExtension(Two.needsExt)


def test_what_an_extension_tells_about_itself():
    assert Scope.scoped.getNumber() == Scope.SCOPED_FIELD_NUMBER == 102
    assert Scope.scoped.getDescriptor().getFullName() == "trap.two.Scope.scoped"
    assert Scope.scoped.getMessageDefaultInstance() is Scope.getDefaultInstance()
    assert (Two.manyExt.isRepeated(), Two.lowExt.isRepeated()) == (True, False)
    assert Two.manyExt.getLiteType().name() == "SINT32"


def test_merge():
    builder = Old.newBuilder().setExtension(Two.lowExt, 1).addExtension(Two.manyExt, 1)
    other = builder.clone().setExtension(Two.lowExt, 2).build()
    builder.setExtension(Scope.scoped, scope(3))
    builder.mergeFrom(other).mergeFrom(bytes.fromhex("b20600"), REGISTRY)
    assert builder.getExtension(Two.lowExt) == 2
    assert builder.getExtension(Two.manyExt) == [1, 1]
    assert builder.getExtension(Scope.scoped) == scope(3)


@each_size
def test_without_a_registry_an_extension_stays_unknown(padding):
    data = b"\x50\x01" + padding
    message = Old.parseFrom(data)
    assert not message.hasExtension(Two.lowExt)
    assert message.getExtension(Two.lowExt) == 7
    assert message != Old.parseFrom(data, REGISTRY)
    twice = message.toBuilder().setExtension(Two.lowExt, 2).build()
    assert twice.toByteArray() == b"\x50\x02" + data


def test_a_registry_knows_only_what_was_added_before_the_parse():
    registry = ExtensionRegistry.newInstance()
    registry.add(Two.lowExt)
    message = Old.parseFrom(delimited(31, bytes.fromhex("5001a20600")), registry)
    registry.add(Two.highExt)
    assert message.getChild().hasExtension(Two.lowExt)
    assert not message.getChild().hasExtension(Two.highExt)


@pytest.mark.parametrize(
    "source",
    [bytes, memoryview, ByteString.copyFrom, CodedInputStream.newInstance, io.BytesIO],
    ids=["byte[]", "ByteBuffer", "ByteString", "CodedInputStream", "InputStream"],
)
def test_every_source_uses_the_registry(source):
    assert Old.parseFrom(source(b"\x50\x01"), REGISTRY).getExtension(Two.lowExt) == 1


def test_delimited_reads_use_the_registry():
    stream = io.BytesIO(b"\x02\x50\x01" * 2)
    builder = Old.newBuilder()
    builder.mergeDelimitedFrom(stream, REGISTRY)
    assert builder.hasExtension(Two.lowExt)
    assert Old.parseDelimitedFrom(stream, REGISTRY) == builder.build()


@each_size
def test_odd_values_on_the_wire(padding):
    message = Old.parseFrom(bytes.fromhex("b80609 a80602 5200") + padding, REGISTRY)
    assert not message.hasExtension(Two.shadeExt)
    assert not message.hasExtension(Two.lowExt)
    assert message.toByteArray() == bytes.fromhex("aa060102 5200 b80609") + padding


def test_faults_inside_an_extension_need_a_registry_to_be_seen():
    data = b"\x08\x01\x12\x00" + delimited(100, b"")
    assert Needs.parseFrom(data).isInitialized()
    with raises(InvalidProtocolBufferException):
        Needs.parseFrom(data, REGISTRY)
    with raises(InvalidProtocolBufferException):
        Old.parseFrom(delimited(102, b"\x08"), REGISTRY)


def test_reflection_and_text_include_extensions():
    builder = Old.newBuilder().setLast(1).setField(Two.lowExt.getDescriptor(), 2)
    message = builder.setExtension(Two.shadeExt, Shade.LIGHT).build()
    assert [f.getNumber() for f in message.getAllFields()] == [10, 103, 300]
    assert message.getField(Two.shadeExt.getDescriptor()).getName() == "LIGHT"
    assert str(message) == (
        "[trap.two.low_ext]: 2\n[trap.two.shade_ext]: LIGHT\nlast: 1\n"
    )


def test_group_extension():
    outer = NamingTrapsOuterClass
    group = outer.ExtGroup.newBuilder().setV(1).build()
    data = outer.Words.newBuilder().setExtension(outer.extGroup, group).build()
    assert data.toByteArray().hex() == "db060801dc06"
    registry = ExtensionRegistry.newInstance()
    outer.registerAllExtensions(registry)
    assert outer.Words.parseFrom(data.toByteArray(), registry) == data


def test_message_set():
    item = BagItem.newBuilder().setV(1).build()
    builder = Bag.newBuilder().setExtension(BagItem.messageSetExtension, item)
    data = bytes.fromhex("0b 10e807 1a020801 0c")
    assert builder.build().toByteArray() == data
    payload_first = bytes.fromhex("0b 1a020801 10e807 0c")
    for source in (data, payload_first):
        parsed = Bag.parseFrom(source, REGISTRY)
        assert parsed.getExtension(BagItem.messageSetExtension) == item
    assert str(builder.build()) == "[trap.two.BagItem] {\n  v: 1\n}\n"


def test_an_unknown_item_of_a_message_set_survives():
    data = bytes.fromhex("0b 10e907 1a020801 0c")
    for message in (Bag.parseFrom(data), Bag.parseFrom(data, REGISTRY)):
        assert message.toByteArray() == data
        assert message.toBuilder().build().toByteArray() == data
