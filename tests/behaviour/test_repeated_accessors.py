"""Every accessor of a repeated field, for every type."""

import pytest
from shapes import three, two

from com.google.protobuf import ByteString
from jproto import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    UnsupportedOperationException,
)
from support.kinds import delimited, each_kind, readers, same
from support.sides import null, raises

LISTS = [(three, "Lists"), (two, "Lists")]
OBJECTS = ["string", "bytes", "enum", "message"]


def check(builder, kind, expected):
    for reader in readers(builder):
        assert kind.call(reader, "get{}Count") == len(expected)
        assert kind.call(reader, "get{}List") == expected
        for index, item in enumerate(expected):
            assert same(kind.call(reader, "get{}", index), item)
            assert same(kind.call(reader, "get{}List").get(index), item)


@each_kind(*LISTS)
def test_add_set_and_clear(cls, kind):
    builder = cls.newBuilder()
    check(builder, kind, [])
    assert kind.call(builder, "add{}", kind.first) is builder
    check(builder, kind, [kind.first])
    assert kind.call(builder, "addAll{}", [kind.second, kind.default]) is builder
    check(builder, kind, [kind.first, kind.second, kind.default])
    assert kind.call(builder, "set{}", 1, kind.first) is builder
    check(builder, kind, [kind.first, kind.first, kind.default])
    assert kind.call(builder, "clear{}") is builder
    check(builder, kind, [])


@each_kind(*LISTS)
def test_add_all_takes_any_iterable(cls, kind):
    builder = kind.call(cls.newBuilder(), "addAll{}", iter([kind.first]))
    kind.call(builder, "addAll{}", (kind.second,))
    kind.call(builder, "addAll{}", kind.call(builder.build(), "get{}List"))
    check(builder, kind, [kind.first, kind.second] * 2)


@each_kind(*LISTS)
def test_edits_reach_neither_a_built_nor_a_parsed_message(cls, kind):
    builder = kind.call(cls.newBuilder(), "add{}", kind.first)
    built, parsed = builder.build(), cls.parseFrom(kind.record())
    for editor in (builder, built.toBuilder(), parsed.toBuilder(), builder.clone()):
        kind.call(editor, "set{}", 0, kind.second)
        kind.call(editor, "add{}", kind.second)
        check(editor, kind, [kind.second] * 2)
    assert kind.call(built, "get{}List") == [kind.first]
    assert kind.call(parsed, "get{}List") == [kind.first]
    assert built == parsed and built.hashCode() == parsed.hashCode()


@each_kind(*LISTS)
def test_both_wire_forms_are_read_and_the_declared_one_is_written(cls, kind):
    expanded = kind.record() * 2
    packed = delimited(kind.number, kind.wire * 2) if kind.wire_type != 2 else expanded
    for data in (expanded, packed):
        message = cls.parseFrom(data)
        assert kind.call(message, "get{}List") == [kind.first] * 2
        assert message.toByteArray() == (packed if cls is three.Lists else expanded)


@each_kind(*LISTS)
@pytest.mark.parametrize("index", [-1, 1])
def test_bad_index(cls, kind, index):
    builder = kind.call(cls.newBuilder(), "add{}", kind.first)
    for reader in readers(builder):
        with raises(IndexOutOfBoundsException):
            kind.call(reader, "get{}", index)
    with raises(IndexOutOfBoundsException):
        kind.call(builder, "set{}", index, kind.second)
    check(builder, kind, [kind.first])


@each_kind(*LISTS)
def test_returned_lists_are_read_only(cls, kind):
    for reader in readers(kind.call(cls.newBuilder(), "add{}", kind.first)):
        with raises(UnsupportedOperationException):
            kind.call(reader, "get{}List").add(kind.second)
        with raises(UnsupportedOperationException):
            kind.call(reader, "get{}List").clear()


@each_kind(*LISTS, only=OBJECTS)
def test_null_is_refused(cls, kind):
    builder = kind.call(cls.newBuilder(), "add{}", kind.first)
    nothing = null(type(kind.first)) if kind.name == "message" else None
    with raises(NullPointerException):
        kind.call(builder, "add{}", nothing)
    with raises(NullPointerException):
        kind.call(builder, "set{}", 0, nothing)
    with raises(NullPointerException):
        kind.call(builder, "addAll{}", None)
    check(builder, kind, [kind.first])


@each_kind(*LISTS, without=["enum"])
def test_add_all_with_a_null_adds_nothing(cls, kind):
    builder = cls.newBuilder()
    with raises(NullPointerException, "Element at index 1 is null."):
        kind.call(builder, "addAll{}", [kind.first, None])
    check(builder, kind, [])


@each_kind((three, "Lists"), only=["enum"])
def test_add_all_of_enums_keeps_the_items_before_a_null(cls, kind):
    builder = cls.newBuilder()
    with raises(NullPointerException):
        builder.addAllFEnum([kind.first, None])
    check(builder, kind, [kind.first])


@each_kind(*LISTS, only=["string"])
def test_strings_as_bytes(cls, kind):
    encoded = ByteString.copyFromUtf8("é")
    builder = cls.newBuilder()
    assert builder.addFStringBytes(encoded) is builder
    for reader in readers(builder):
        assert reader.getFString(0) == "é"
        assert reader.getFStringBytes(0) == encoded
        assert reader.getFStringList().asByteStringList() == [encoded]
        with raises(IndexOutOfBoundsException):
            reader.getFStringBytes(-1)


def test_open_enums_as_numbers():
    color = three.Color
    builder = three.Lists.newBuilder()
    assert builder.addFEnumValue(9) is builder
    assert builder.addAllFEnumValue([0, 1]) is builder
    assert builder.setFEnumValue(1, -2) is builder
    for reader in readers(builder):
        assert reader.getFEnumList() == [color.UNRECOGNIZED, color.BLUE, color.RED]
        assert reader.getFEnumValueList() == [9, -2, 1]
        assert reader.getFEnum(0) is color.UNRECOGNIZED
        assert reader.getFEnumValue(0) == 9
        with raises(IndexOutOfBoundsException):
            reader.getFEnumValue(-1)
    with raises(IllegalArgumentException):
        builder.addFEnum(color.UNRECOGNIZED)


def numbers(parts):
    return [part.getA() for part in parts]


@each_kind(*LISTS, only=["message"])
def test_messages_are_inserted_replaced_and_removed(cls, kind):
    def part(a):
        return kind.default.toBuilder().setA(a)

    builder = cls.newBuilder()
    assert builder.addFMessage(part(1)) is builder
    assert builder.addFMessage(0, part(2)) is builder
    assert builder.addFMessage(2, part(3).build()) is builder
    assert numbers(builder.getFMessageList()) == [2, 1, 3]
    assert builder.setFMessage(2, part(4)) is builder
    assert builder.removeFMessage(1) is builder
    for reader in readers(builder):
        assert numbers(reader.getFMessageOrBuilderList()) == [2, 4]
        assert reader.getFMessageOrBuilder(1).getA() == 4


@each_kind(*LISTS, only=["message"])
def test_messages_through_nested_builders(cls, kind):
    builder = cls.parseFrom(kind.record()).toBuilder()
    last = builder.addFMessageBuilder().setA(2)
    first = builder.addFMessageBuilder(0).setA(3)
    builder.getFMessageBuilder(1).setA(4)
    assert builder.getFMessageBuilderList()[0] is first
    assert builder.getFMessageBuilder(2) is builder.getFMessageOrBuilder(2) is last
    for reader in readers(builder):
        assert numbers(reader.getFMessageList()) == [3, 4, 2]


@each_kind(*LISTS, only=["message"])
@pytest.mark.parametrize("index", [-1, 2])
def test_bad_index_of_a_message(cls, kind, index):
    builder = cls.newBuilder().addFMessage(kind.first)
    with raises(IndexOutOfBoundsException):
        builder.addFMessage(index, kind.second)
    for pattern in ("remove{}", "get{}OrBuilder", "get{}Builder", "add{}Builder"):
        with raises(IndexOutOfBoundsException):
            kind.call(builder, pattern, index)
    check(builder, kind, [kind.first])
