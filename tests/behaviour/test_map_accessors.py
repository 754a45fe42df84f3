"""Every accessor of a map field, for every type of key and value."""

from shapes import three, two

from jproto import (
    IllegalArgumentException,
    NullPointerException,
    UnsupportedOperationException,
)
from support.kinds import delimited, each_kind, readers, same
from support.sides import raises

VALUES = [(three, "MapValues"), (two, "MapValues")]
KEYS = [(three, "MapKeys"), (two, "MapKeys")]
NOT_KEYS = ["float", "double", "bytes", "enum", "message"]


def check(builder, kind, expected):
    for reader in readers(builder):
        assert kind.call(reader, "get{}Count") == len(expected)
        for pattern in ("get{}Map", "get{}"):
            entries = kind.call(reader, pattern)
            assert entries == expected
            assert list(entries.keySet()) == list(expected)
        for key, value in expected.items():
            assert kind.call(reader, "contains{}", key) is True
            assert same(kind.call(reader, "get{}OrThrow", key), value)
            assert same(kind.call(reader, "get{}Map").get(key), value)


@each_kind(*VALUES)
def test_put_remove_and_clear(cls, kind):
    builder = cls.newBuilder()
    check(builder, kind, {})
    assert kind.call(builder, "put{}", "k", kind.first) is builder
    check(builder, kind, {"k": kind.first})
    entry = delimited(1, b"k") + kind.record(2)
    assert builder.build().toByteArray() == delimited(kind.number, entry)

    more = {"a": kind.default, "k": kind.second}
    assert kind.call(builder, "putAll{}", more) is builder
    check(builder, kind, {"k": kind.second, "a": kind.default})
    assert kind.call(builder, "remove{}", "k") is builder
    assert kind.call(builder, "remove{}", "absent") is builder
    check(builder, kind, {"a": kind.default})
    assert kind.call(builder, "clear{}") is builder
    check(builder, kind, {})


@each_kind(*KEYS, without=NOT_KEYS)
def test_keys(cls, kind):
    builder = kind.call(cls.newBuilder(), "put{}", kind.first, "a")
    entry = kind.record(1) + delimited(2, b"a")
    assert builder.build().toByteArray() == delimited(kind.number, entry)
    assert not kind.call(builder, "contains{}", kind.second)
    kind.call(builder, "putAll{}", {kind.second: "b"})
    check(builder, kind, {kind.first: "a", kind.second: "b"})
    check(kind.call(builder, "remove{}", kind.first), kind, {kind.second: "b"})


@each_kind(*VALUES)
def test_absent_key(cls, kind):
    for reader in readers(kind.call(cls.newBuilder(), "put{}", "k", kind.first)):
        assert kind.call(reader, "get{}OrDefault", "k", kind.second) == kind.first
        assert kind.call(reader, "get{}OrDefault", "x", kind.second) == kind.second
        assert kind.call(reader, "get{}Map").get("x") is None
        with raises(IllegalArgumentException, None):
            kind.call(reader, "get{}OrThrow", "x")
        assert kind.call(reader, "contains{}", "x") is False


@each_kind(*VALUES)
def test_edits_reach_neither_a_built_nor_a_parsed_message(cls, kind):
    builder = kind.call(cls.newBuilder(), "put{}", "k", kind.first)
    built = builder.build()
    parsed = cls.parseFrom(built.toByteArray())
    for editor in (built.toBuilder(), parsed.toBuilder(), builder.clone(), builder):
        kind.call(editor, "put{}", "k", kind.second)
        check(editor, kind, {"k": kind.second})
    assert kind.call(built, "get{}Map") == {"k": kind.first}
    assert kind.call(parsed, "get{}Map") == {"k": kind.first}
    assert built == parsed and built.hashCode() == parsed.hashCode()


@each_kind(*VALUES, without=["message"])
def test_returned_maps_are_read_only(cls, kind):
    for reader in readers(kind.call(cls.newBuilder(), "put{}", "k", kind.first)):
        with raises(UnsupportedOperationException):
            kind.call(reader, "get{}Map").put("x", kind.first)


@each_kind(*VALUES, without=["message"])
def test_mutable_map_writes_through_until_build(cls, kind):
    builder = cls.newBuilder()
    entries = kind.call(builder, "getMutable{}")
    kind.call(builder, "put{}", "a", kind.first)
    assert entries.put("a", kind.second) == kind.first
    entries.put("b", kind.first)
    check(builder, kind, {"a": kind.second, "b": kind.first})
    with raises(UnsupportedOperationException):
        entries.put("c", kind.first)


@each_kind(*VALUES, only=["message"])
def test_mutable_map_of_messages_writes_through(cls, kind):
    builder = cls.newBuilder()
    builder.getMutableFMessage().put("a", kind.first)
    check(builder, kind, {"a": kind.first})


@each_kind(*VALUES)
def test_null_key(cls, kind):
    builder = cls.newBuilder()
    for pattern in ("contains{}", "get{}OrThrow", "remove{}"):
        with raises(NullPointerException, "map key"):
            kind.call(builder, pattern, None)
    for pattern in ("put{}", "get{}OrDefault"):
        with raises(NullPointerException, "map key"):
            kind.call(builder, pattern, None, kind.first)
    with raises(NullPointerException, "map key"):
        kind.call(builder.build(), "contains{}", None)


@each_kind(*VALUES, only=["string", "bytes", "message"])
def test_null_value(cls, kind):
    builder = cls.newBuilder()
    with raises(NullPointerException, "map value"):
        kind.call(builder, "put{}", "k", None)
    assert kind.call(builder, "get{}OrDefault", "k", None) is None


@each_kind(*VALUES, without=["enum"])
def test_put_all_with_a_null_adds_nothing(cls, kind):
    builder = cls.newBuilder()
    with raises(NullPointerException):
        kind.call(builder, "putAll{}", {"a": kind.first, "b": None})
    check(builder, kind, {})


def test_open_enums_as_numbers():
    color = three.Color
    builder = three.MapValues.newBuilder()
    assert builder.putFEnumValue("a", 9) is builder
    assert builder.putAllFEnumValue({"b": 1}) is builder
    builder.getMutableFEnumValue().put("c", -2)
    for reader in readers(builder):
        assert reader.getFEnumValueMap() == {"a": 9, "b": 1, "c": -2}
        assert reader.getFEnumValue() == {"a": 9, "b": 1, "c": -2}
        assert reader.getFEnumMap().get("a") is color.UNRECOGNIZED
        assert reader.getFEnumOrThrow("a") is color.UNRECOGNIZED
        assert reader.getFEnumValueOrThrow("a") == 9
        assert reader.getFEnumValueOrDefault("a", 5) == 9
        assert reader.getFEnumValueOrDefault("x", 5) == 5
        with raises(IllegalArgumentException):
            reader.getFEnumValueOrThrow("x")


@each_kind(*VALUES, only=["message"])
def test_messages_through_nested_builders(cls, kind):
    builder = cls.newBuilder().putFMessage("a", kind.first)
    existing = builder.putFMessageBuilderIfAbsent("a")
    assert existing.getA() == 1
    assert builder.putFMessageBuilderIfAbsent("a") is existing
    builder.putFMessageBuilderIfAbsent("b").setB(2)
    check(builder, kind, {"a": kind.first, "b": kind.second})
