"""DynamicMessage beside generated messages, and for a schema made at run time."""

import io

import pytest
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Needs, Old

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    DynamicMessage,
    ExtensionRegistry,
    InvalidProtocolBufferException,
    UninitializedMessageException,
)
from com.google.protobuf.DescriptorProtos import (
    FieldDescriptorProto,
    FileDescriptorProto,
)
from com.google.protobuf.Descriptors import FileDescriptor
from jproto import IllegalArgumentException
from support.kinds import delimited
from support.sides import by_side, raises


def sample():
    builder = All.newBuilder().setU64(-1).setStr("s").setMood(Mood.LOW).addInts(1)
    builder.putLeafByName("k", Leaf.getDefaultInstance()).getLeafBuilder().setA(1)
    return builder.mergeFrom(bytes.fromhex("e00301")).build()


@pytest.mark.parametrize(
    "source",
    [bytes, ByteString.copyFrom, CodedInputStream.newInstance, io.BytesIO],
    ids=["byte[]", "ByteString", "CodedInputStream", "InputStream"],
)
def test_it_equals_a_generated_message_of_the_same_content(source):
    message = sample()
    dynamic = DynamicMessage.parseFrom(
        All.getDescriptor(), source(message.toByteArray())
    )
    assert isinstance(dynamic, DynamicMessage) and not isinstance(dynamic, All)
    assert dynamic == message and message == dynamic
    assert dynamic.toByteArray() == message.toByteArray()
    assert str(dynamic) == str(message)


def test_it_hashes_like_an_equal_generated_message_where_java_does_not():
    leaf = Leaf.newBuilder().setA(1).addR(2).build()
    same_code = DynamicMessage.newBuilder(leaf).build().hashCode() == leaf.hashCode()
    assert same_code is by_side(java=False, ours=True)


def test_merging_both_ways():
    builder = DynamicMessage.newBuilder(sample())
    assert isinstance(builder, DynamicMessage.Builder)
    assert All.newBuilder().mergeFrom(builder.build()).build() == sample()
    with raises(IllegalArgumentException):
        builder.mergeFrom(Leaf.getDefaultInstance())


def test_children_and_defaults_are_dynamic():
    leaf = All.getDescriptor().findFieldByName("leaf")
    default = DynamicMessage.getDefaultInstance(All.getDescriptor())
    parsed = default.getParserForType().parseFrom(sample().toByteArray())
    for message in (default, parsed):
        assert isinstance(message.getField(leaf), DynamicMessage)
    assert parsed.getDefaultInstanceForType() == default == All.getDefaultInstance()


def test_a_copy_has_dynamic_singular_children_and_shares_repeated_ones():
    leaf = Leaf.newBuilder().setA(1).build()
    message = All.newBuilder().setLeaf(leaf).addLeaves(leaf).build()
    copy, field = (
        DynamicMessage.newBuilder(message).build(),
        All.getDescriptor().findFieldByName,
    )
    assert isinstance(copy.getField(field("leaf")), DynamicMessage)
    assert copy.getField(field("leaf")) == leaf
    assert copy.getRepeatedField(field("leaves"), 0) is leaf


def test_required_fields():
    text = "Message missing required fields: id, label"
    with raises(UninitializedMessageException, text):
        DynamicMessage.newBuilder(Needs.getDescriptor()).build()
    with raises(InvalidProtocolBufferException, text):
        DynamicMessage.parseFrom(Needs.getDescriptor(), b"")


def test_extensions():
    registry, low = ExtensionRegistry.newInstance(), Two.lowExt.getDescriptor()
    registry.add(low)
    dynamic = DynamicMessage.parseFrom(Old.getDescriptor(), b"\x50\x01", registry)
    assert dynamic.getAllFields() == {low: 1}
    assert not DynamicMessage.parseFrom(Old.getDescriptor(), b"\x50\x01").hasField(low)


def test_a_map_keeps_one_entry_per_key_where_java_keeps_all():
    data = b"".join(delimited(30, bytes([10, 1, 97, 16, n])) for n in (1, 2))
    dynamic = DynamicMessage.parseFrom(All.getDescriptor(), data)
    by_name = All.getDescriptor().findFieldByName("by_name")
    assert dynamic.getRepeatedFieldCount(by_name) == by_side(java=2, ours=1)
    assert All.newBuilder().mergeFrom(dynamic).getByNameMap() == {"a": 2}


def node_type(value_type):
    file = FileDescriptorProto.newBuilder().setName("node.proto").setSyntax("proto3")
    node = file.addMessageTypeBuilder().setName("Node")
    node.addFieldBuilder().setName("value").setNumber(1).setType(value_type)
    child = node.addFieldBuilder().setName("next").setNumber(2).setTypeName(".Node")
    child.setType(FieldDescriptorProto.Type.TYPE_MESSAGE)
    return FileDescriptor.buildFrom(file.build(), []).findMessageTypeByName("Node")


def test_two_schemas_of_one_name_made_at_run_time():
    data = bytes.fromhex("0801 12020803")
    plain = DynamicMessage.parseFrom(
        node_type(FieldDescriptorProto.Type.TYPE_INT32), data
    )
    zigzag = DynamicMessage.parseFrom(
        node_type(FieldDescriptorProto.Type.TYPE_SINT32), data
    )
    assert str(plain) == "value: 1\nnext {\n  value: 3\n}\n"
    assert str(zigzag) == "value: -1\nnext {\n  value: -2\n}\n"
    assert plain != zigzag
    assert plain.toBuilder().build().toByteArray() == data
