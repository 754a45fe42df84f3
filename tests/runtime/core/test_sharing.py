"""What messages share with each other and with builders, and what they must not."""

from trap.ring.left import All, Leaf
from trap.two import Two
from trap.two.Two import Needs

from com.google.protobuf import DynamicMessage, TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor


def file_of(text, *dependencies):
    proto = TextFormat.parse(text, FileDescriptorProto)
    return FileDescriptor.buildFrom(proto, dependencies)


def test_a_merge_into_a_default_instance_takes_the_message_itself():
    leaf = Leaf.newBuilder().setA(1).build()
    builder = All.newBuilder().setLeaf(Leaf.getDefaultInstance())
    assert builder.mergeLeaf(leaf).getLeaf() is leaf


def test_a_builder_given_to_reflection_does_not_share_its_map():
    blank, field = Needs.getDefaultInstance(), Two.needsExt.getDescriptor()
    inner = Needs.newBuilder().putByKey("a", blank)
    outer = Needs.newBuilder().setField(field, inner).buildPartial()
    inner.putByKey("b", blank)
    assert outer.getField(field).getByKeyMap() == {"a": blank}


def test_an_extension_from_another_file_counts_on_either_side_of_equals():
    base = file_of("""name: "base.proto"
        message_type { name: "M" extension_range { start: 1 end: 2 } }""")
    extension = """name: "more.proto" dependency: "base.proto"
        extension { name: "x" number: 1 type: TYPE_INT32 extendee: "M" }"""
    [field] = file_of(extension, base).getExtensions()
    plain = DynamicMessage.getDefaultInstance(base.getMessageTypes()[0])
    extended = plain.toBuilder().setField(field, 5).build()
    assert not plain.equals(extended) and not extended.equals(plain)
    assert extended.toByteArray() == b"\x08\x05"
