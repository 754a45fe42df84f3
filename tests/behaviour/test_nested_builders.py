"""When a nested builder is attached to its parent, and when it is let go."""

from itertools import islice

import pytest
from trap.ring.left import All, Leaf

from support.sides import by_side


def leaf(a=0, b=0):
    return Leaf.newBuilder().setA(a).setB(b).build()


each_child = pytest.mark.parametrize(
    ("open_child", "read"),
    [
        (lambda b: b.getLeafBuilder(), lambda m: m.getLeaf()),
        (lambda b: b.getOneLeafBuilder(), lambda m: m.getOneLeaf()),
        (lambda b: b.addLeavesBuilder(), lambda m: m.getLeaves(0)),
        (
            lambda b: b.putLeafByNameBuilderIfAbsent("k"),
            lambda m: m.getLeafByNameOrThrow("k"),
        ),
        (
            lambda b: b.getSelfBuilder().addLeavesBuilder().getLeafBuilder(),
            lambda m: m.getSelf().getLeaves(0).getLeaf(),
        ),
    ],
    ids=["singular", "oneof", "repeated", "map", "deep"],
)


@each_child
def test_a_child_stays_attached_across_build(open_child, read):
    builder = All.newBuilder()
    child = open_child(builder).setA(1)
    first, snapshot = builder.build(), read(builder)
    child.setA(2)
    assert read(first) == snapshot == leaf(1)
    assert read(builder) == read(builder.build()) == leaf(2)


@each_child
def test_building_or_clearing_a_child_leaves_it_attached(open_child, read):
    builder = All.newBuilder()
    child = open_child(builder).setA(1)
    child.build()
    builder.build()
    child.clear().setB(2)
    assert read(builder.build()) == leaf(b=2)


@each_child
def test_clear_lets_every_child_go(open_child, read):
    builder = All.newBuilder()
    child = open_child(builder).setA(1)
    builder.clear()
    assert child.setB(2).build() == leaf(1, 2)
    assert builder.build() == All.getDefaultInstance()


def test_asking_for_a_child_marks_it_present():
    builder = All.newBuilder()
    assert builder.getLeafBuilder() is builder.getLeafBuilder()
    assert builder.hasLeaf()
    assert builder.build().toByteArray().hex() == "8a0100"


@pytest.mark.parametrize(
    ("open_child", "replace"),
    [
        (lambda b: b.getLeafBuilder(), lambda b, m: b.setLeaf(m)),
        (lambda b: b.getOneLeafBuilder(), lambda b, m: b.setOneLeaf(m)),
        (lambda b: b.addLeavesBuilder(), lambda b, m: b.setLeaves(0, m)),
        (
            lambda b: b.putLeafByNameBuilderIfAbsent("k"),
            lambda b, m: b.putLeafByName("k", m),
        ),
        (lambda b: b.getLeafBuilder(), lambda b, m: b.clearLeaf()),
        (lambda b: b.getOneLeafBuilder(), lambda b, m: b.clearOneLeaf()),
        (lambda b: b.addLeavesBuilder(), lambda b, m: b.clearLeaves()),
        (lambda b: b.addLeavesBuilder(), lambda b, m: b.removeLeaves(0)),
        (
            lambda b: b.putLeafByNameBuilderIfAbsent("k"),
            lambda b, m: b.removeLeafByName("k"),
        ),
    ],
)
def test_replacing_or_removing_lets_the_child_go(open_child, replace):
    builder = All.newBuilder()
    child = open_child(builder).setA(1)
    before = replace(builder, leaf(7)).build()
    assert child.setB(2).build() == leaf(1, 2)
    assert builder.build() == before


def test_other_children_move_with_their_element():
    builder = All.newBuilder()
    children = [builder.addLeavesBuilder().setA(a) for a in (1, 2, 3)]
    builder.removeLeaves(0).addLeaves(1, leaf(9))
    for child in children:
        child.setB(5)
    assert builder.build().getLeavesList() == [leaf(2, 5), leaf(9), leaf(3, 5)]
    assert builder.getLeavesBuilder(2) is children[2]


@pytest.mark.parametrize(
    "merge",
    [
        lambda b, m: b.mergeLeaf(m),
        lambda b, m: b.mergeFrom(All.newBuilder().setLeaf(m).build()),
        lambda b, m: b.mergeFrom(All.newBuilder().setLeaf(m).build().toByteArray()),
    ],
    ids=["field", "message", "bytes"],
)
def test_a_child_sees_a_merge_and_stays_attached(merge):
    builder = All.newBuilder()
    child = builder.getLeafBuilder().setA(1)
    merge(builder, leaf(b=2))
    assert child.build() == leaf(1, 2)
    child.setA(3)
    assert builder.getLeaf() == leaf(3, 2)


def test_editing_a_child_does_not_take_the_oneof_back():
    builder = All.newBuilder()
    child = builder.getOneLeafBuilder()
    builder.setOneInt(1)
    child.setA(2)
    assert builder.build() == All.newBuilder().setOneInt(1).build()


@pytest.mark.parametrize("leave", [lambda b: b.setOneInt(1), lambda b: b.clearKind()])
@pytest.mark.parametrize(
    "come_back",
    [
        lambda b: b.getOneLeafBuilder().setB(2),
        lambda b: b.mergeFrom(bytes.fromhex("ca02021002")),
    ],
)
def test_a_oneof_child_starts_afresh_where_java_revives_the_old_one(leave, come_back):
    builder = All.newBuilder()
    builder.getOneLeafBuilder().setA(1)
    come_back(leave(builder))
    assert builder.getOneLeaf() == by_side(java=leaf(1, 2), ours=leaf(b=2))


def test_merging_into_a_oneof_that_moved_starts_afresh():
    builder = All.newBuilder()
    builder.getOneLeafBuilder().setA(1)
    assert builder.setOneInt(1).mergeOneLeaf(leaf(b=2)).getOneLeaf() == leaf(b=2)


def test_or_builder_is_the_message_until_a_child_exists():
    builder = All.newBuilder()
    assert builder.getLeafOrBuilder() is Leaf.getDefaultInstance()
    assert not builder.hasLeaf()
    message = leaf(1)
    assert builder.setLeaf(message).getLeafOrBuilder() is message
    assert builder.addLeaves(message).getLeavesOrBuilder(0) is message
    child = builder.getLeavesBuilder(0)
    assert builder.getLeavesOrBuilderList()[0] is child


def test_merging_onto_a_set_field_makes_a_child():
    builder = All.newBuilder().setLeaf(leaf(1)).mergeLeaf(leaf(b=2))
    child = builder.getLeafOrBuilder()
    assert isinstance(child, Leaf.Builder)
    assert child is builder.getLeafBuilder()


def test_editing_deep_in_a_parsed_message_keeps_the_rest():
    original = All.newBuilder().setStr("kept").addLeaves(leaf(1)).addLeaves(leaf(2))
    unknown = bytes.fromhex("e00301")
    parsed = All.parseFrom(original.build().toByteArray() + unknown)
    builder = parsed.toBuilder()
    builder.getLeavesBuilder(1).getLeafBuilder().setA(3)
    assert builder.build().toByteArray().hex() == (
        "72046b657074" "b201020801" "b20106080222020803" "e00301"
    )
    assert parsed.getLeaves(1) == leaf(2)


@pytest.mark.ours_only
def test_a_loop_over_builders_that_adds_to_their_list_ends():
    builder = All.newBuilder().addLeaves(leaf(1)).addLeaves(leaf(2))
    for child in islice(builder.getLeavesBuilderList(), 10):
        builder.addLeaves(child.build())
    assert builder.getLeavesCount() == 4


def test_an_empty_list_of_builders_can_be_iterated():
    assert list(All.newBuilder().getLeavesBuilderList()) == []


@pytest.mark.ours_only
def test_a_slice_of_a_list_of_builders_holds_builders():
    builder = All.newBuilder().addLeaves(leaf(1)).addLeaves(leaf(2))
    (last,) = builder.getLeavesBuilderList()[1:]
    last.setA(3)
    assert [child.getA() for child in builder.build().getLeavesList()] == [1, 3]
