import pytest
from google.protobuf import (
    descriptor_pb2,
    duration_pb2,
    timestamp_pb2,
)
from trap.ring.left import All, Leaf
from trap.two import Two
from trap.two.Two import Needs, Old

from com.google.protobuf import (
    ByteString,
    DynamicMessage,
    ExtensionRegistry,
    InvalidProtocolBufferException,
    TextFormat,
    Timestamp,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from jproto import IllegalArgumentException, from_pb2, to_pb2
from support.generate import run_python
from support.pb2 import pb2_class

FieldProto = descriptor_pb2.FieldDescriptorProto


AllPb2, OldPb2, NeedsPb2 = map(pb2_class, (All, Old, Needs))


def test_values_take_the_spelling_of_each_side():
    ours = TextFormat.parse(
        "u32: 4294967295 mood: 9 raw: 'x' leaves {a: 1} by_name {key: 'k' value: 2}",
        All,
    )
    theirs = to_pb2(ours, AllPb2)
    assert theirs == AllPb2(
        u32=2**32 - 1, mood=9, raw=b"x", leaves=[{"a": 1}], by_name={"k": 2}
    )
    back = from_pb2(All, theirs)
    assert type(back) is All and back == ours and back.getU32() == -1


def test_each_result_is_a_copy():
    theirs = timestamp_pb2.Timestamp(seconds=1)
    ours = from_pb2(Timestamp, theirs)
    theirs.seconds = 2
    to_pb2(ours, timestamp_pb2.Timestamp).seconds = 3
    assert ours.getSeconds() == 1


def test_a_builder_converts_and_stays_live():
    builder = All.newBuilder()
    leaf = builder.getLeafBuilder().setA(1)
    assert to_pb2(builder, AllPb2).leaf.a == 1
    leaf.setA(2)
    assert to_pb2(builder, AllPb2).leaf.a == 2


def test_dynamic_messages():
    dynamic = from_pb2(All.getDescriptor(), AllPb2(i32=4))
    assert isinstance(dynamic, DynamicMessage)
    assert dynamic == All.newBuilder().setI32(4).build()
    assert to_pb2(dynamic, AllPb2) == AllPb2(i32=4)


def test_required_fields_may_be_missing():
    ours = from_pb2(Needs, NeedsPb2(id=1))
    assert ours.findInitializationErrors() == ["label"]
    assert to_pb2(ours, NeedsPb2).FindInitializationErrors() == ["label"]


def test_extensions_at_any_depth():
    child = Old.newBuilder().setExtension(Two.lowExt, 3)
    ours = Old.newBuilder().setChild(child).putNotes("a", "b").build()
    theirs = to_pb2(ours, OldPb2)
    extension = OldPb2.DESCRIPTOR.file.extensions_by_name["low_ext"]
    assert theirs.child.Extensions[extension] == 3
    assert from_pb2(Old, theirs) == ours
    unaware = from_pb2(Old, theirs, ExtensionRegistry.getEmptyRegistry())
    assert unaware.getChild().getUnknownFields().hasField(10)


def test_an_extension_inside_a_map_value():
    inner = Needs.newBuilder().setId(1).setLabel("").build()
    value = inner.toBuilder().setExtension(Two.needsExt, inner).build()
    ours = inner.toBuilder().putByKey("k", value).build()
    assert from_pb2(Needs, to_pb2(ours, NeedsPb2)) == ours


def test_another_version_of_the_schema_loses_nothing():
    def edit(file):
        leaf = file.message_type[0]
        leaf.field[0].type = FieldProto.TYPE_INT64
        leaf.field[1].number = 9

    newer = pb2_class(Leaf, edit)
    ours = from_pb2(Leaf, newer(a=1, b=2))
    assert ours.getA() == 1 and ours.getUnknownFields().hasField(9)
    assert to_pb2(ours, newer) == newer(a=1, b=2)


@pytest.mark.parametrize(
    "change, theirs",
    [
        ({"type": FieldProto.TYPE_SINT32}, "sint32 a"),
        ({"label": FieldProto.LABEL_REPEATED}, "repeated int32 a"),
    ],
)
def test_schemas_that_disagree_at_any_depth(change, theirs):
    other = pb2_class(
        All, lambda file: file.message_type[0].field[0].MergeFrom(FieldProto(**change))
    )
    message = f"field 1 of trap.three.Leaf: it is `int32 a` in jproto, `{theirs}` in"
    with pytest.raises(TypeError, match=message):
        from_pb2(All, other())
    with pytest.raises(TypeError, match=message):
        to_pb2(All.getDefaultInstance(), other)


@pytest.mark.parametrize(
    "convert, first, second, message",
    [
        (
            from_pb2,
            Timestamp,
            duration_pb2.Duration(),
            "Timestamp in jproto, .*Duration",
        ),
        (to_pb2, Leaf.newBuilder(), AllPb2, "Leaf in jproto, trap.three.All in _pb2"),
        (from_pb2, AllPb2(), All, "a class that jproto generated"),
        (from_pb2, DynamicMessage, AllPb2(), "or a Descriptor"),
        (from_pb2, All, AllPb2, "a _pb2 message second, not the class"),
        (from_pb2, All, None, "not None"),
        (to_pb2, AllPb2(), AllPb2, "a jproto message or builder first"),
        (to_pb2, All.newBuilder(), AllPb2(), "a _pb2 message class second"),
        (to_pb2, All.newBuilder(), FileDescriptorProto, "a _pb2 message class second"),
    ],
)
def test_wrong_arguments(convert, first, second, message):
    with pytest.raises(TypeError, match=message):
        convert(first, second)


def test_a_message_that_is_nested_too_deeply():
    deep = Leaf.getDefaultInstance()
    for _ in range(150):
        deep = Leaf.newBuilder().setLeaf(deep).build()
    with pytest.raises(IllegalArgumentException, match="nested too deeply"):
        to_pb2(deep, pb2_class(Leaf))
    theirs = inner = pb2_class(Leaf)()
    for _ in range(150):
        inner = inner.leaf
    inner.a = 1
    with pytest.raises(InvalidProtocolBufferException, match="too many levels"):
        from_pb2(Leaf, theirs)


def test_a_proto2_string_keeps_bytes_that_are_not_utf8():
    ours = Old.newBuilder().setTextBytes(ByteString.copyFrom(b"\xff")).build()
    assert from_pb2(Old, to_pb2(ours, OldPb2)).toByteArray() == ours.toByteArray()


def test_the_bridge_loads_on_first_use():
    code = "import jproto, sys; print('jproto._bridge' in sys.modules, jproto.to_pb2.__name__)"
    assert run_python(code) == "False to_pb2\n"
