"""The reflection methods, on generated messages and on DynamicMessage alike."""

import pytest
from shapes import three, two
from trap.ring.left import All, Leaf, Mood
from trap.two.Two import Defaults

from com.google.protobuf import (
    DynamicMessage,
    Message,
    MessageLite,
    MessageLiteOrBuilder,
    MessageOrBuilder,
)
from jproto import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    UnsupportedOperationException,
)
from support.kinds import each_kind, readers, same
from support.sides import Long, raises, raises_by_side


@pytest.fixture(params=["generated", "dynamic"])
def new(request):
    if request.param == "generated":
        return lambda cls: cls.newBuilder()
    return lambda cls: DynamicMessage.newBuilder(cls.getDescriptor())


def field(name, cls=All):
    return cls.getDescriptor().findFieldByName(name)


def reflected(kind, value):
    return value.getValueDescriptor() if kind.name == "enum" else value


@each_kind((three, "Implicit"), (three, "Choice"), (two, "Explicit"))
def test_singular_field(new, cls, kind):
    descriptor, builder = field(f"f_{kind.name}", cls), new(cls)
    for reader in readers(builder):
        assert reader.hasField(descriptor) is False
        assert same(reader.getField(descriptor), reflected(kind, kind.default))
    value = reflected(kind, kind.first)
    assert builder.setField(descriptor, value) is builder
    for reader in readers(builder):
        assert reader.hasField(descriptor) is True
        assert same(reader.getField(descriptor), value)
        assert reader.getAllFields() == {descriptor: value}
    assert builder.build().toByteArray() == kind.record()
    assert builder.clearField(descriptor) is builder
    assert builder.getAllFields() == {}


@each_kind((three, "Lists"), (two, "Lists"))
def test_repeated_field(new, cls, kind):
    descriptor, builder = field(f"f_{kind.name}", cls), new(cls)
    first, second = reflected(kind, kind.first), reflected(kind, kind.second)
    assert builder.getField(descriptor) == []
    builder.addRepeatedField(descriptor, second).setField(descriptor, [first, first])
    assert builder.addRepeatedField(descriptor, first) is builder
    assert builder.setRepeatedField(descriptor, 1, second) is builder
    for reader in readers(builder):
        assert reader.getField(descriptor) == [first, second, first]
        assert reader.getRepeatedFieldCount(descriptor) == 3
        assert same(reader.getRepeatedField(descriptor, 1), second)
        with raises(IndexOutOfBoundsException):
            reader.getRepeatedField(descriptor, -1)
    assert builder.clearField(descriptor).build().toByteArray() == b""


def test_a_zero_without_presence_is_absent(new):
    builder = new(All).setField(field("i32"), 0).setField(field("maybe"), 0)
    assert list(builder.build().getAllFields()) == [field("maybe")]
    assert not builder.hasField(field("i32"))


def test_all_fields_are_in_number_order(new):
    builder = new(All).setField(field("highest"), 1).setField(field("one_int"), 0)
    builder.addRepeatedField(field("ints"), 1).setField(field("i32"), 1)
    for reader in readers(builder):
        names = [descriptor.getName() for descriptor in reader.getAllFields()]
        assert names == ["i32", "ints", "one_int", "highest"]


def test_declared_defaults(new):
    message = new(Defaults).build()
    assert message.getField(field("u32", Defaults)) == -1
    assert message.getField(field("below", Defaults)).getName() == "BELOW"


def test_an_unknown_enum_number_has_a_descriptor(new):
    value = new(All).mergeFrom(bytes.fromhex("800109")).getField(field("mood"))
    assert (value.getNumber(), value.getName()) == (9, "UNKNOWN_ENUM_VALUE_Mood_9")
    assert (
        new(All).setField(field("mood"), value).build().toByteArray().hex() == "800109"
    )


def test_a_map_is_a_list_of_entries(new):
    by_name, builder = field("by_name"), new(All)
    key, value = by_name.getMessageType().getFields()
    for name, number in (("b", 1), ("a", 2)):
        entry = builder.newBuilderForField(by_name)
        entry.setField(key, name).setField(value, number)
        builder.addRepeatedField(by_name, entry.build())
    for reader in readers(builder):
        entries = reader.getField(by_name)
        assert [(e.getField(key), e.getField(value)) for e in entries] == [
            ("b", 1),
            ("a", 2),
        ]
        assert reader.getRepeatedFieldCount(by_name) == 2
        assert reader.getRepeatedField(by_name, 1) == entries[1]
    assert All.parseFrom(builder.build().toByteArray()).getByNameMap() == {
        "b": 1,
        "a": 2,
    }


def test_the_entries_of_a_generated_map_have_key_and_value():
    message = All.newBuilder().putMoodByName("k", Mood.LOW).build()
    (entry,) = message.getField(field("mood_by_name"))
    assert (entry.getKey(), entry.getValue()) == ("k", -2)
    assert str(entry) == 'key: "k"\nvalue: LOW\n'


def test_oneof(new):
    kind, builder = All.getDescriptor().getOneofs()[0], new(All)
    assert (builder.hasOneof(kind), builder.getOneofFieldDescriptor(kind)) == (
        False,
        None,
    )
    builder.setField(field("one_int"), 1).setField(field("one_str"), "")
    for reader in readers(builder):
        assert reader.hasOneof(kind)
        assert reader.getOneofFieldDescriptor(kind) is field("one_str")
        assert not reader.hasField(field("one_int"))
    assert builder.clearOneof(kind) is builder
    assert builder.build().toByteArray() == b""


def test_the_oneof_of_a_proto3_optional(new):
    oneof = field("maybe").getContainingOneof()
    builder = new(All).setField(field("maybe"), 0)
    assert builder.build().getOneofFieldDescriptor(oneof) is field("maybe")
    assert not builder.clearOneof(oneof).hasOneof(oneof)


def test_nested_builders(new):
    a, builder = field("a", Leaf), new(All)
    builder.getFieldBuilder(field("leaf")).setField(a, 1)
    builder.addRepeatedField(
        field("leaves"), builder.newBuilderForField(field("leaves")).build()
    )
    builder.getRepeatedFieldBuilder(field("leaves"), 0).setField(a, 2)
    assert builder.build().toByteArray() == bytes.fromhex("8a01020801 b201020802")


def test_a_generated_builder_gives_generated_children():
    builder = All.newBuilder()
    assert isinstance(builder.newBuilderForField(field("leaf")), Leaf.Builder)
    assert builder.getFieldBuilder(field("leaf")) is builder.getLeafBuilder()
    dynamic = DynamicMessage.parseFrom(Leaf.getDescriptor(), b"\x08\x01")
    builder.setField(field("leaf"), dynamic).addRepeatedField(field("leaves"), dynamic)
    assert builder.getLeaf().getA() == builder.getLeaves(0).getA() == 1


def test_a_field_of_another_type(new):
    stranger, builder = field("a", Leaf), new(All)
    text = "FieldDescriptor does not match message type."
    for call in (builder.getField, builder.clearField, builder.build().hasField):
        with raises(IllegalArgumentException, text):
            call(stranger)


def test_null_is_refused(new):
    with raises(NullPointerException):
        new(All).setField(field("str"), None)


def test_a_value_of_the_wrong_class():
    for name, value in (("i32", "1"), ("str", 1), ("i32", Long(2**40))):
        with raises(IllegalArgumentException):
            All.newBuilder().setField(field(name), value)


def test_java_tells_a_long_from_an_integer():
    with raises_by_side(java=IllegalArgumentException):
        assert All.newBuilder().setField(field("i32"), Long(1)).getI32() == 1


def test_a_method_for_the_other_cardinality():
    builder = All.newBuilder()
    for call in (
        lambda: builder.hasField(field("ints")),
        lambda: builder.build().hasField(field("by_name")),
        lambda: builder.getRepeatedFieldCount(field("i32")),
        lambda: builder.getRepeatedField(field("i32"), 0),
        lambda: builder.addRepeatedField(field("i32"), 1),
        lambda: builder.newBuilderForField(field("i32")),
        lambda: builder.getFieldBuilder(field("leaves")),
    ):
        with raises(UnsupportedOperationException):
            call()


def test_a_stranger_has_no_descriptor():
    assert field("nope") is None


def test_interfaces(new):
    builder = new(Leaf)
    message = builder.build()
    assert isinstance(message, Message) and isinstance(message, MessageLite)
    assert isinstance(builder, Message.Builder)
    assert isinstance(builder, MessageLite.Builder)
    assert not isinstance(builder, Message)
    for reader in (builder, message):
        assert isinstance(reader, MessageOrBuilder)
        assert isinstance(reader, MessageLiteOrBuilder)
        assert reader.getDescriptorForType() is Leaf.getDescriptor()
