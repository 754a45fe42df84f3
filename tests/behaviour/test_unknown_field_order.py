"""Unknown fields are written last, by number, then by wire type, then as they arrived."""

import io

import pytest
from places.PlacesProto import Node
from trap.ring.left import All, Leaf
from trap.two.Two import Bag, Old

from com.google.protobuf import CodedOutputStream, DynamicMessage, UnknownFieldSet
from support.kinds import PADDING, delimited, varint
from support.places import MERGES, PARSES, PLACES, REGISTRY, ROOT, each, group
from support.sides import to_bytes


def number(field, value):
    return varint(field << 3) + varint(value)


def fixed32(field, value):
    return varint(field << 3 | 5) + value.to_bytes(4, "little")


def fixed64(field, value):
    return varint(field << 3 | 1) + value.to_bytes(8, "little")


def reordered(records, order):
    """The records as they arrive, and joined in the order of the indexes `order`."""
    return records, b"".join(records[index] for index in order)


HIGHEST = 2**29 - 1
CASES = {
    "numbers": reordered([number(30, 1), number(20, 2), number(25, 3)], [1, 2, 0]),
    "only the last two": reordered(
        [number(20, 1), number(22, 2), number(21, 3)], [0, 2, 1]
    ),
    "tags of each length": reordered(
        [number(HIGHEST, 1), number(2**28, 2), number(2048, 3), number(16, 4)],
        [3, 2, 1, 0],
    ),
    "one number twice": reordered(
        [number(21, 9), number(20, 5), number(21, 1), number(20, 7)], [1, 3, 0, 2]
    ),
    "wire types": reordered(
        [group(20, b""), delimited(20, b"a"), fixed64(20, 1), fixed32(20, 2)]
        + [number(20, 3)],
        [4, 3, 2, 1, 0],
    ),
    # The one pair whose order on the wire is not that of their tags.
    "fixed64 and fixed32": reordered([fixed64(20, 1), fixed32(20, 2)], [1, 0]),
    "bytes and groups": reordered(
        [group(20, number(1, 2)), delimited(20, b"b"), group(20, b"")]
        + [delimited(20, b"a")],
        [1, 3, 0, 2],
    ),
    "before a known field": reordered([number(20, 1), number(14, 2)], [1, 0]),
    "before an extension": reordered([number(20, 1), number(105, 2)], [1, 0]),
    "a known number with another wire type": reordered(
        [number(1, 1), number(14, 2), number(20, 3), fixed32(14, 4)], [1, 0, 3, 2]
    ),
    "inside groups": (
        [group(20, number(2, 1) + group(1, number(4, 1) + number(3, 1)))],
        group(20, group(1, number(3, 1) + number(4, 1)) + number(2, 1)),
    ),
    "not inside bytes": reordered([delimited(20, number(2, 1) + number(1, 1))], [0]),
}
each_case = each(("records", "expected"), CASES)
each_place = each("place", {"root": ROOT} | PLACES)


def check_written(message, expected):
    assert to_bytes(message) == to_bytes(message.toByteString()) == expected
    assert message.getSerializedSize() == len(expected)
    plain, sized, deterministic = io.BytesIO(), io.BytesIO(), io.BytesIO()
    message.writeTo(plain)
    message.writeDelimitedTo(sized)
    coded = CodedOutputStream.newInstance(deterministic)
    coded.useDeterministicSerialization()
    message.writeTo(coded)
    coded.flush()
    assert plain.getvalue() == deterministic.getvalue() == expected
    assert sized.getvalue() == varint(len(expected)) + expected


@each_case
@each_place
def test_after_a_parse(records, expected, place):
    data = place.wire(b"".join(records))
    for parse in PARSES.values():
        message = parse(Node.parser(), data, REGISTRY)
        check_written(message, place.wire(expected))
        check_written(place.get(message), expected)
    check_written(
        Node.parseFrom(data, REGISTRY).toBuilder().build(), place.wire(expected)
    )
    dynamic = DynamicMessage.parseFrom(Node.getDescriptor(), data, REGISTRY)
    check_written(dynamic, place.wire(expected))


@each_case
@each("place", PLACES)
def test_in_a_parsed_child_of_a_built_message(records, expected, place):
    child = Node.parseFrom(b"".join(records), REGISTRY)
    check_written(place.holding(child), place.wire(expected))


@each_case
@each("place", PLACES)
def test_after_an_edit_of_the_parent(records, expected, place):
    parsed = Node.parseFrom(place.wire(b"".join(records)), REGISTRY)
    edited = parsed.toBuilder().setText("a").build()
    check_written(edited, delimited(1, b"a") + place.wire(expected))


@each_case
@each("merge", MERGES)
def test_after_merging_bytes_one_field_at_a_time(records, expected, merge):
    for builder in (Node.newBuilder(), DynamicMessage.newBuilder(Node.getDescriptor())):
        for record in records:
            merge(builder, record, REGISTRY)
        check_written(builder.build(), expected)


@each_case
def test_after_merging_messages_one_field_at_a_time(records, expected):
    builder, parent, rebuilt = Node.newBuilder(), Node.newBuilder(), Node.parseFrom(b"")
    for record in records:
        piece = Node.parseFrom(record, REGISTRY)
        builder.mergeFrom(piece)
        parent.mergeChild(piece)
        rebuilt = rebuilt.toBuilder().mergeFrom(piece).build()
    for message in (builder.build(), parent.build().getChild(), rebuilt):
        check_written(message, expected)


@each_case
def test_in_a_child_that_arrives_in_pieces(records, expected):
    data = b"".join(delimited(8, record) for record in records)
    check_written(Node.parseFrom(data, REGISTRY), delimited(8, expected))


@pytest.mark.parametrize(
    "name", [name for name in CASES if "known" not in name and "extension" not in name]
)
def test_in_proto3_without_a_registry(name):
    records, expected = CASES[name]
    data = b"".join(records)
    leaf = Leaf.parseFrom(data + number(1, 1))
    expected = number(1, 1) + expected
    check_written(leaf, expected)
    new = All.newBuilder
    for builder, wire in [
        (new().setLeaf(leaf), lambda child: delimited(17, child)),
        (new().addLeaves(leaf), lambda child: delimited(22, child)),
        (new().setOneLeaf(leaf), lambda child: delimited(41, child)),
        (
            new().putLeafByName("k", leaf),
            lambda child: delimited(33, delimited(1, b"k") + delimited(2, child)),
        ),
    ]:
        check_written(builder.build(), wire(expected))
        parsed = All.parseFrom(wire(number(1, 1) + data))
        check_written(parsed, wire(expected))
        edited = parsed.toBuilder().setI32(1).build()
        check_written(edited, number(1, 1) + wire(expected))


def test_in_a_set_of_unknown_fields():
    late = UnknownFieldSet.newBuilder().mergeVarintField(30, 1).mergeVarintField(20, 2)
    early = UnknownFieldSet.parseFrom(number(30, 3) + number(25, 4))
    builder = Node.newBuilder().setUnknownFields(late.build()).mergeUnknownFields(early)
    message = builder.build()
    expected = number(20, 2) + number(25, 4) + number(30, 1) + number(30, 3)
    check_written(message, expected)
    assert to_bytes(message.getUnknownFields()) == expected
    assert list(message.getUnknownFields().asMap().keySet()) == [20, 25, 30]
    assert message.toString() == "20: 2\n25: 4\n30: 1\n30: 3\n"


def test_unknown_values_of_closed_enums_take_their_place_among_the_others():
    entry = delimited(25, number(1, 1) + number(2, 9))
    data = number(50, 1) + entry + delimited(24, b"\x08\x01\x07") + number(22, 9)
    known = delimited(24, b"\x01")
    unknown = number(22, 9) + number(24, 8) + number(24, 7) + entry + number(50, 1)
    check_written(Old.parseFrom(data), known + unknown)


def test_unknown_items_of_a_message_set():
    first, second = (group(1, number(2, n) + delimited(3, b"")) for n in (7, 8))
    check_written(Bag.parseFrom(second + first), first + second)


@pytest.mark.parametrize("edited", [True, False])
def test_in_a_large_message(edited):
    message = Node.parseFrom(number(14, 1) + PADDING + number(21, 1) + number(20, 2))
    if edited:
        message = message.toBuilder().setNumber(1).build()
    check_written(message, number(14, 1) + number(20, 2) + number(21, 1) + PADDING)
