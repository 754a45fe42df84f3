"""What builders share, copy and merge, and what their lists and maps follow."""

import pytest
from trap.ring.left import All, Leaf, Mood

from jproto import IllegalArgumentException
from support.sides import raises


def leaf(a=0, b=0):
    return Leaf.newBuilder().setA(a).setB(b).build()


def test_a_built_message_is_unaffected_by_later_edits():
    builder = All.newBuilder().setI32(1).addInts(1).putByName("k", 1)
    message = builder.build()
    before = message.toByteArray()
    builder.setI32(2).addInts(2).setInts(0, 2).putByName("k", 2).clear()
    assert (message.getI32(), message.getIntsList()) == (1, [1])
    assert message.getByNameMap() == {"k": 1}
    assert message.toByteArray() == before


def test_children_are_shared():
    child = leaf(1)
    builder = All.newBuilder().setLeaf(child).addLeaves(child).setOneLeaf(child)
    message = builder.putLeafByName("k", child).build()
    for reader in (builder, message, message.toBuilder(), message.toBuilder().build()):
        assert reader.getLeaf() is child
        assert reader.getLeaves(0) is child
        assert reader.getOneLeaf() is child
        assert reader.getLeafByNameOrThrow("k") is child


def test_a_parsed_message_returns_the_same_child_each_time():
    builder = All.newBuilder().setLeaf(leaf(1)).addLeaves(leaf(2))
    message = All.parseFrom(builder.putLeafByName("k", leaf(3)).build().toByteArray())
    for reader in (message, message.toBuilder()):
        assert reader.getLeaf() is message.getLeaf()
        assert reader.getLeaves(0) is message.getLeavesList()[0]
        assert reader.getLeafByNameOrThrow("k") is message.getLeafByNameMap()["k"]


def test_an_unset_child_is_the_default_instance_but_an_empty_build_is_not():
    default = Leaf.getDefaultInstance()
    for reader in (All.newBuilder(), All.newBuilder().build(), All.parseFrom(b"")):
        assert reader.getLeaf() is default
        assert reader.getOneLeaf() is default
    assert Leaf.newBuilder().build() is not default
    assert Leaf.newBuilder().build() == default


def test_a_builder_given_as_a_value_is_built_at_once():
    child = Leaf.newBuilder().setA(1)
    builder = All.newBuilder().setLeaf(child).addLeaves(child)
    child.setA(2)
    assert builder.getLeaf() == builder.getLeaves(0) == leaf(1)


def test_a_builder_set_as_its_own_child_nests_a_snapshot():
    builder = Leaf.newBuilder().setA(1)
    assert builder.setLeaf(builder).build().toByteArray().hex() == "080122020801"


def test_lists_of_numbers_and_strings_are_snapshots():
    builder = All.newBuilder().addInts(1).addStrs("a").addMoodsValue(1)
    lists = [builder.getIntsList(), builder.getStrsList(), builder.getMoodsValueList()]
    builder.addInts(2).setInts(0, 3).addStrs("b").addMoodsValue(0)
    assert lists == [[1], ["a"], [1]]


def test_lists_of_messages_and_enums_and_maps_of_scalars_are_live():
    builder = All.newBuilder().addLeaves(leaf(1)).addMoods(Mood.LOW).putByName("a", 1)
    leaves, moods = builder.getLeavesList(), builder.getMoodsList()
    names = builder.getByNameMap()
    builder.addLeaves(leaf(2)).addMoods(Mood.GLAD).putByName("b", 2)
    assert leaves == [leaf(1), leaf(2)]
    assert moods == [Mood.LOW, Mood.GLAD]
    assert names == {"a": 1, "b": 2}


def test_a_live_list_or_map_stops_following_after_build():
    builder = All.newBuilder().addLeaves(leaf(1)).putByName("a", 1)
    leaves, names = builder.getLeavesList(), builder.getByNameMap()
    builder.build()
    builder.addLeaves(leaf(2)).putByName("b", 2)
    assert leaves == [leaf(1)]
    assert names == {"a": 1}


def test_a_list_or_map_taken_while_untouched_never_follows():
    builder = All.newBuilder()
    leaves, names = builder.getLeavesList(), builder.getByNameMap()
    builder.addLeaves(leaf(1)).putByName("a", 1)
    assert leaves == []
    assert names == {}


def test_lists_stay_live_across_build_once_the_builder_list_was_taken():
    builder = All.newBuilder().addLeaves(leaf(1))
    builders, leaves = builder.getLeavesBuilderList(), builder.getLeavesList()
    builder.build()
    builder.addLeaves(leaf(2))
    builders[0].setA(3)
    assert len(builders) == 2
    assert leaves == [leaf(3), leaf(2)]


def test_a_map_of_messages_is_a_snapshot():
    builder = All.newBuilder().putLeafByName("a", leaf(1))
    leaves = builder.getLeafByNameMap()
    builder.putLeafByName("b", leaf(2))
    assert leaves == {"a": leaf(1)}


@pytest.mark.parametrize(
    ("field", "item"),
    [("Ints", 1), ("Strs", "a"), ("Leaves", leaf(1))],
    ids=["Ints", "Strs", "Leaves"],
)
def test_adding_a_list_to_itself_doubles_it(field, item):
    builder = getattr(All.newBuilder(), f"add{field}")(item)
    getattr(builder, f"addAll{field}")(getattr(builder, f"get{field}List")())
    assert getattr(builder, f"get{field}List")() == [item, item]


def test_merging_a_builders_own_message_doubles_its_lists():
    builder = All.newBuilder().addInts(1).addLeaves(leaf(1)).putByName("k", 1)
    builder.getLeafBuilder().addR(2)
    assert builder.mergeFrom(builder.build()) is builder
    assert (builder.getIntsList(), builder.getLeavesCount()) == ([1, 1], 2)
    assert builder.getLeaf().getRList() == [2, 2]
    assert builder.getByNameMap() == {"k": 1}


@pytest.mark.parametrize("form", ["built", "parsed", "bytes"])
def test_merge(form):
    builder = All.newBuilder().setI32(1).setI64(1).setMaybe(1).setLeaf(leaf(a=1))
    builder.setOneLeaf(leaf(a=1)).putLeafByName("k", leaf(a=1)).putByName("a", 1)
    other = All.newBuilder().setI32(0).setI64(2).setMaybe(0).setLeaf(leaf(b=2))
    other.setOneLeaf(leaf(b=2)).putLeafByName("k", leaf(b=2)).putByName("b", 2)
    data = other.build().toByteArray()
    source = {"built": other.build(), "parsed": All.parseFrom(data), "bytes": data}

    builder.mergeFrom(source[form])

    assert (builder.getI32(), builder.getI64(), builder.getMaybe()) == (1, 2, 0)
    assert builder.getLeaf() == builder.getOneLeaf() == leaf(1, 2)
    assert builder.getLeafByNameMap() == {"k": leaf(b=2)}
    assert builder.getByNameMap() == {"a": 1, "b": 2}


def test_a_zero_on_the_wire_does_overwrite():
    assert All.newBuilder().setI32(1).mergeFrom(b"\x08\x00").getI32() == 0


def test_merging_an_empty_child_marks_it_present():
    assert All.newBuilder().mergeLeaf(Leaf.getDefaultInstance()).hasLeaf()
    assert All.newBuilder().mergeOneLeaf(Leaf.getDefaultInstance()).hasOneLeaf()


def test_merging_another_type():
    text = "mergeFrom(Message) can only merge messages of the same type."
    with raises(IllegalArgumentException, text):
        All.newBuilder().mergeFrom(leaf())


def test_a_clone_is_independent():
    builder = All.newBuilder().addInts(1).putByName("k", 1)
    child = builder.getLeafBuilder().setA(1)
    before = builder.build()
    clone = builder.clone()
    child.setA(2)
    builder.addInts(2).putByName("k", 2)
    assert clone.build() == before
    clone.getLeafBuilder().setA(3)
    assert builder.getLeaf() == leaf(2)


def test_clear_drops_unknown_fields_too():
    builder = All.parseFrom(bytes.fromhex("0801e00301")).toBuilder().setOneInt(1)
    assert builder.clear() is builder
    assert builder.build().toByteArray() == b""


def test_a_builder_prints_like_its_message():
    builder = All.newBuilder().setI32(1)
    builder.getLeafBuilder().setA(2)
    assert str(builder) == builder.toString() == "i32: 1\nleaf {\n  a: 2\n}\n"
    assert str(builder.build()) == str(builder)


def test_a_builder_for_the_type_starts_empty():
    assert leaf(1).newBuilderForType().build() == Leaf.getDefaultInstance()
