"""Edits of a parsed message whose long lists are never read, and so are copied whole."""

import pytest
from trap.ring.left import All, Leaf

from com.google.protobuf import UnknownFieldSet
from support.sides import to_bytes

UNKNOWN = bytes.fromhex("e00301")


def long_lists():
    builder = All.newBuilder().setI32(1).setOneStr("s").addStrs("short")
    for index in range(300):
        builder.addInts(index).addLeaves(Leaf.newBuilder().setA(index))
        builder.putByName(f"key{-index}", index)
    return builder.setLeaf(Leaf.newBuilder().setA(1).addR(2))


EDITS = {
    "set": lambda b: b.setI32(2).setOneInt(3).setHighest(4),
    "clear": lambda b: b.clearI32().clearInts().clearKind().clearStrs(),
    "replace a child": lambda b: b.setLeaf(Leaf.newBuilder().addR(3)),
    "add": lambda b: b.addInts(7).addStrs("t"),
    "drop unknown": lambda b: b.setUnknownFields(UnknownFieldSet.getDefaultInstance()),
}


@pytest.mark.parametrize("unknown", [b"", UNKNOWN], ids=["known", "unknown"])
@pytest.mark.parametrize("name", EDITS)
def test_the_bytes_are_those_of_the_same_edit_of_a_built_message(name, unknown):
    parsed = All.parseFrom(to_bytes(long_lists().build()) + unknown)
    edited = EDITS[name](parsed.toBuilder()).build()
    expected = EDITS[name](long_lists().mergeFrom(unknown)).build()
    assert to_bytes(edited) == to_bytes(expected)
    nested = [All.newBuilder().setSelf(child).build() for child in (edited, expected)]
    assert to_bytes(nested[0]) == to_bytes(nested[1])


def test_a_packed_list_is_read_by_index_in_any_order():
    numbers = [(-3) ** (index % 19) for index in range(300)]
    builder = All.newBuilder()
    for number in numbers:
        builder.addInts(number)
    parsed = All.parseFrom(to_bytes(builder.build()))
    order = [*range(300), *range(299, -1, -7), 64, 65, 65, 66, 0, 1, 299]
    assert [parsed.getInts(index) for index in order] == [numbers[i] for i in order]


def test_any_index_of_a_packed_list_can_be_the_first_that_is_read():
    numbers = [7 * index**2 for index in range(100)]
    builder = All.newBuilder()
    for number in numbers:
        builder.addInts(number)
    data = to_bytes(builder.build())
    assert [All.parseFrom(data).getInts(index) for index in range(100)] == numbers


def test_packed_numbers_of_fixed_width_are_read_by_index():
    numbers = [0.5, -2.0, 8.25]
    builder = All.newBuilder()
    for number in numbers:
        builder.addDbls(number).addFlts(number)
    parsed = All.parseFrom(to_bytes(builder.build()))
    assert [parsed.getDbls(index) for index in range(3)] == numbers
    assert [parsed.getFlts(index) for index in range(3)] == numbers
