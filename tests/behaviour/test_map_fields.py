"""The order of map entries, and entries that are odd on the wire."""

import io
import json

import pytest
from trap.ring.left import All, Leaf, Mood
from trap.two.Two import Level, Old

from com.google.protobuf import (
    CodedOutputStream,
    DynamicMessage,
    ExtensionRegistry,
    ListValue,
    Struct,
    Value,
)
from com.google.protobuf.util import JsonFormat
from support.kinds import PADDING, delimited, described, readers
from support.sides import raises

KEYS = ["\uffff", "ab", "\U0001f600", "a"]
IN_UTF16_ORDER = ["a", "ab", "\U0001f600", "\uffff"]


def by_name(keys):
    return All.newBuilder().putAllByName(dict.fromkeys(keys, 1))


def entry(key, value):
    return delimited(30, delimited(1, key) + bytes([16, value]))


def deterministic(message):
    sink = io.BytesIO()
    output = CodedOutputStream.newInstance(sink)
    output.useDeterministicSerialization()
    message.writeTo(output)
    output.flush()
    return sink.getvalue()


def test_insertion_order_is_kept():
    for reader in readers(by_name(KEYS)):
        assert list(reader.getByNameMap()) == KEYS


def test_overwriting_keeps_the_place_and_removing_loses_it():
    builder = by_name("abc").putByName("a", 2).removeByName("b").putByName("b", 3)
    expected = entry(b"a", 2) + entry(b"c", 1) + entry(b"b", 3)
    assert builder.build().toByteArray() == expected


def test_a_merge_adds_to_the_entries_of_a_built_message():
    builder = by_name("ab").build().toBuilder().mergeFrom(by_name("ca").build())
    assert list(builder.getByNameMap()) == ["a", "b", "c"]


def test_deterministic_output_sorts_strings_by_utf16_unit():
    message = All.newBuilder().setSelf(by_name(KEYS)).build()
    expected = All.newBuilder().setSelf(by_name(IN_UTF16_ORDER)).build().toByteArray()
    assert deterministic(message) == expected
    large = All.parseFrom(message.toByteArray() + PADDING)
    assert deterministic(large) == expected + PADDING


@pytest.mark.parametrize("count", [1, 40])
def test_deterministic_output_sorts_the_maps_in_a_parsed_list(count):
    def listed(keys):
        fields = Struct.newBuilder()
        for key in keys:
            fields.putFields(key, Value.getDefaultInstance())
        item, items = Value.newBuilder().setStructValue(fields), ListValue.newBuilder()
        return items.addAllValues([item.build()] * count).build().toByteArray()

    assert deterministic(ListValue.parseFrom(listed("ba"))) == listed("ab")


def test_deterministic_output_sorts_a_map_that_only_an_extension_brings():
    holder = described(
        """name: "guest.proto" dependency: "google/protobuf/struct.proto"
        message_type { name: "Holder" extension_range { start: 1 end: 2 } }
        extension { name: "guest" number: 1 label: LABEL_OPTIONAL extendee: "Holder"
                    type_name: ".google.protobuf.Struct" }""",
        Struct.getDescriptor().getFile(),
    )
    registry = ExtensionRegistry.newInstance()
    registry.add(holder.getFile().getExtensions().get(0), Struct.getDefaultInstance())
    a, b = (delimited(1, delimited(1, k) + delimited(2, b"")) for k in (b"a", b"b"))
    message = DynamicMessage.parseFrom(holder, delimited(1, b + a), registry)
    assert deterministic(message) == delimited(1, a + b)


def test_deterministic_output_sorts_integers_as_signed():
    builder = All.newBuilder().putByUint(1, 0).putByUint(-1, 0)
    builder.putByFlag(True, 0.0).putByFlag(False, 0.0)
    parsed = All.parseFrom(deterministic(builder.build()))
    assert list(parsed.getByUintMap()) == [-1, 1]
    assert list(parsed.getByFlagMap()) == [False, True]


def test_text_is_sorted_in_the_same_way():
    keys = [line for line in str(by_name(KEYS).build()).split("\n") if "key" in line]
    assert keys == [
        '  key: "a"',
        '  key: "ab"',
        '  key: "\\360\\237\\230\\200"',
        '  key: "\\357\\277\\277"',
    ]


def test_json_keeps_insertion_order_or_sorts_by_utf16_unit():
    message, printer = by_name(KEYS).build(), JsonFormat.printer()
    assert list(json.loads(printer.print(message))["byName"]) == KEYS
    text = printer.sortingMapKeys().print(message)
    assert list(json.loads(text)["byName"]) == IN_UTF16_ORDER


def test_put_all_of_enums_keeps_the_entries_before_a_bad_one():
    builder = All.newBuilder()
    with raises("IllegalArgumentException"):
        builder.putAllMoodByName({"a": Mood.LOW, "b": Mood.UNRECOGNIZED, "c": Mood.LOW})
    assert builder.getMoodByNameMap() == {"a": Mood.LOW}


def test_the_last_duplicate_wins_in_the_first_place():
    message = All.parseFrom(entry(b"a", 1) + entry(b"b", 2) + entry(b"a", 3))
    entries = message.getByNameMap().entrySet()
    assert [(e.getKey(), e.getValue()) for e in entries] == [("a", 3), ("b", 2)]
    assert message.getByNameCount() == 2
    assert message.toByteArray() == entry(b"a", 3) + entry(b"b", 2)


def test_a_large_unedited_message_drops_duplicate_keys():
    data = entry(b"a", 1) + entry(b"a", 3) + PADDING
    message, tidy = All.parseFrom(data), entry(b"a", 3) + PADDING
    assert message.toByteArray() == tidy
    assert message.getSerializedSize() == len(message.toByteArray())
    assert (message.getByNameCount(), message.getByNameMap()) == (1, {"a": 3})
    assert message == All.parseFrom(tidy)
    assert message.toBuilder().setI32(1).build().toByteArray() == b"\x08\x01" + tidy


def test_a_length_prefix_fits_the_deterministic_form_of_duplicates():
    message = All.parseFrom(entry(b"a", 1) + entry(b"a", 3) + PADDING)
    file = io.BytesIO()
    output = CodedOutputStream.newInstance(file)
    output.useDeterministicSerialization()
    output.writeMessageNoTag(message)
    output.writeMessage(All.SELF_FIELD_NUMBER, message)
    output.flush()
    file.seek(0)
    assert All.parseDelimitedFrom(file) == message
    assert All.parseFrom(file).getSelf() == message


@pytest.mark.parametrize(
    ("number", "arrived", "written"),
    [
        (30, "", "0a001000"),
        (30, "1005", "0a001005"),
        (30, "0a016b", "0a016b1000"),
        (30, "10050a016b", "0a016b1005"),
        (33, "0a016b", "0a016b1200"),
        # An extra field is dropped.
        (30, "0a016b10051801", "0a016b1005"),
    ],
)
def test_key_and_value_are_always_written(number, arrived, written):
    message = All.parseFrom(delimited(number, bytes.fromhex(arrived)))
    assert message.toByteArray() == delimited(number, bytes.fromhex(written))


@pytest.mark.parametrize("padding", [b"", PADDING], ids=["small", "large"])
def test_odd_entries_are_read(padding):
    data = delimited(30, bytes.fromhex("0a016b10051801")) + delimited(33, b"")
    message = All.parseFrom(data + padding)
    assert message.getByNameMap() == {"k": 5}
    assert message.getLeafByNameMap() == {"": Leaf.getDefaultInstance()}


@pytest.mark.parametrize("padding", [b"", PADDING], ids=["small", "large"])
def test_unknown_enum_value(padding):
    opened = All.parseFrom(delimited(34, bytes.fromhex("0a016b1009")) + padding)
    assert opened.getMoodByNameMap() == {"k": Mood.UNRECOGNIZED}
    assert opened.getMoodByNameValueMap() == {"k": 9}

    stranger, known = (delimited(25, bytes([8, n, 16, n])) for n in (9, 1))
    closed = Old.parseFrom(stranger + known + padding)
    assert closed.getLevelByIdMap() == {1: Level.UPPER}
    assert closed.getUnknownFields().hasField(25)
    assert closed.toByteArray() == known + stranger + padding


def test_a_builders_map_of_messages_is_a_snapshot():
    one, two = (Leaf.newBuilder().setA(a).build() for a in (1, 2))
    builder = All.newBuilder().putLeafByName("a", one)
    before = builder.getLeafByNameMap()
    builder.putLeafByName("a", two).putLeafByName("b", two)
    assert before == {"a": one}
    assert builder.getLeafByNameMap() == {"a": two, "b": two}
    assert builder.build().getLeafByNameMap() == {"a": two, "b": two}


def test_a_mutable_map_of_messages_outlasts_a_read():
    builder = All.newBuilder()
    entries = builder.getMutableLeafByName()
    assert builder.getLeafByNameMap().isEmpty()
    entries.put("a", Leaf.getDefaultInstance())
    assert builder.build().containsLeafByName("a")


def test_reflection_follows_the_edits_of_a_map():
    field = All.getDescriptor().findFieldByName("leaf_by_name")
    builder = All.newBuilder().putLeafByName("a", Leaf.getDefaultInstance())
    built = builder.build()
    for reader in (built, builder):
        assert reader.getRepeatedField(field, 0).getKey() == "a"
    builder.putLeafByNameBuilderIfAbsent("b").setA(2)
    assert builder.getRepeatedField(field, 1).getValue().getA() == 2
    assert (builder.getField(field).size(), built.getField(field).size()) == (2, 1)


def test_views_of_a_map_outlast_its_own_clear_but_not_that_of_reflection():
    builder = All.newBuilder().putByName("a", 1)
    view, mutable = builder.getByNameMap(), builder.getMutableByName()
    builder.clearByName()
    assert view.isEmpty()
    mutable.put("b", 2)
    assert view == builder.getByNameMap() == {"b": 2}
    builder.clearField(All.getDescriptor().findFieldByName("by_name"))
    assert (view, builder.getByNameCount()) == ({"b": 2}, 0)


def test_a_value_that_comes_twice_in_an_entry_is_merged():
    halves = delimited(1, b"k") + delimited(2, b"\x08\1") + delimited(2, b"\x10\2")
    message = All.parseFrom(delimited(All.LEAF_BY_NAME_FIELD_NUMBER, halves))
    value = Leaf.newBuilder().setA(1).setB(2).build()
    assert message.getLeafByNameMap()["k"] == value
    expected = All.newBuilder().putLeafByName("k", value).build()
    assert message.toByteArray() == expected.toByteArray()
