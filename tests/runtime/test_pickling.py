"""Pickles and copies, within a process and across two."""

import copy
import pickle
import sys

import pytest
from places import PlacesProto
from places.PlacesProto import Node
from trap.more import More
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Bag, BagItem, Needs, Old, Scope

from com.google.protobuf import ByteString, ExtensionRegistry, Timestamp
from support.generate import run_python
from support.kinds import PADDING
from support.places import PLACES, REGISTRY, each


def samples():
    builder = All.newBuilder().setU64(-1).putByName("b", 1).putByName("a", 2)
    built = builder.setWhen(Timestamp.newBuilder().setSeconds(1)).build()
    child = Old.newBuilder().setExtension(Scope.scoped, Scope.getDefaultInstance())
    deep = Leaf.getDefaultInstance()
    for _ in range(120):
        deep = Leaf.newBuilder().setLeaf(deep).build()
    return [
        built,
        All.parseFrom(built.toByteArray() + PADDING),
        Old.newBuilder().setExtension(Two.lowExt, 1).setChild(child).build(),
        Old.parseFrom(b"\x50\x01"),
        Old.newBuilder().setTextBytes(ByteString.copyFrom(b"\xff")).build(),
        Old.MyGroup.newBuilder().setInner(1).build(),
        Needs.getDefaultInstance(),
        deep,
    ]


def test_messages_go_to_a_process_that_has_imported_nothing_and_come_back():
    messages = samples()
    code = (
        "import pickle\n"
        f"messages = pickle.loads({pickle.dumps(messages)!r})\n"
        "print(pickle.dumps((messages, [str(m) for m in messages])).hex())"
    )
    returned, texts = pickle.loads(bytes.fromhex(run_python(code, *sys.path)))
    assert returned == messages
    assert texts == [str(message) for message in messages]
    assert [m.toByteArray() for m in returned] == [m.toByteArray() for m in messages]
    assert set(returned) == set(messages)


def round_trip(value):
    return pickle.loads(pickle.dumps(value))


def origins(built):
    """The same message as each way of making one leaves it."""
    data = built.toByteArray()
    yield built
    yield Node.parseFrom(data, REGISTRY)
    yield Node.parseFrom(data + PADDING, REGISTRY)
    yield Node.parseFrom(data, REGISTRY).toBuilder().setText("edited").build()
    yield Node.newBuilder().setText("merged").mergeFrom(data, REGISTRY).build()


@each("outer", PLACES)
@each("inner", PLACES)
def test_an_extension_survives_wherever_it_is(outer, inner):
    leaf = Node.newBuilder().setExtension(PlacesProto.numberExt, 7).build()
    built = outer.holding(inner.holding(leaf))
    duplicates = [
        round_trip,
        copy.deepcopy,
        lambda m: round_trip(m.toBuilder()).build(),
    ]
    for duplicate in duplicates:
        for message in origins(built):
            again = duplicate(message)
            assert inner.get(outer.get(again)).getExtension(PlacesProto.numberExt) == 7
            assert again == message


@each("place", PLACES)
def test_an_extension_that_was_unknown_stays_unknown(place):
    leaf = Node.newBuilder().setExtension(PlacesProto.numberExt, 7).build()
    message = place.holding(Node.parseFrom(leaf.toByteArray()))
    again = round_trip(message)
    assert not place.get(again).hasExtension(PlacesProto.numberExt)
    assert again == message


def test_each_value_of_a_map_or_list_keeps_its_own_extensions():
    values = [
        Node.getDefaultInstance(),
        Node.newBuilder().setExtension(PlacesProto.textExt, "a").build(),
        Node.newBuilder().addExtension(PlacesProto.textsExt, "b").build(),
    ]
    by_name = dict(zip("abc", values, strict=True))
    mapped = Node.newBuilder().putAllChildByName(by_name).build()
    listed = Node.newBuilder().addAllChildren(values).build()
    for message in origins(mapped):
        assert round_trip(message).getChildByNameMap() == by_name
        assert round_trip(message.getChildByNameMap()) == by_name
    for message in origins(listed):
        assert round_trip(message).getChildrenList() == values
        assert round_trip(message.getChildrenList()) == values


def test_an_extension_survives_in_a_live_builder_and_in_a_message_set():
    builder = Node.newBuilder()
    builder.putChildByNameBuilderIfAbsent("k").setExtension(PlacesProto.numberExt, 7)
    value = round_trip(builder).getChildByNameOrThrow("k")
    assert value.getExtension(PlacesProto.numberExt) == 7
    old = Old.newBuilder().setExtension(Two.lowExt, 1).build()
    bag = Bag.newBuilder().setExtension(More.OldInBag.old, old).build()
    assert round_trip(bag).getExtension(More.OldInBag.old) == old


@pytest.mark.parametrize(
    "constant",
    [Mood.LOW, Mood.UNRECOGNIZED, All.KindCase.ONE_INT, Two.lowExt, Leaf.parser()],
    ids=["enum", "UNRECOGNIZED", "case", "extension", "parser"],
)
def test_a_constant_stays_the_same_object(constant):
    assert pickle.loads(pickle.dumps(constant)) is constant
    assert copy.deepcopy(constant) is constant


def test_what_getters_return_can_be_pickled():
    builder = All.newBuilder().addInts(1).addStrs("a").addMoods(Mood.LOW)
    message = builder.putByName("k", 1).setRaw(ByteString.copyFrom(b"b")).build()
    for getter in ("IntsList", "StrsList", "MoodsList", "ByNameMap", "Raw"):
        value = getattr(message, f"get{getter}")()
        assert pickle.loads(pickle.dumps(value)) == value


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_of_a_builder_is_independent(duplicate):
    builder = Leaf.newBuilder().addR(1)
    assert duplicate(builder).addR(2).getRList() == [1, 2]
    assert builder.getRList() == [1]


def test_an_item_of_a_message_set_that_is_still_bytes_stays_so():
    registry = ExtensionRegistry.newInstance()
    registry.add(BagItem.messageSetExtension)
    malformed = bytes.fromhex("0b 10e807 1a0108 0c")
    message = Bag.parseFrom(malformed, registry)
    copy = pickle.loads(pickle.dumps(message))
    assert copy == message and copy.toByteArray() == malformed


def test_a_built_item_of_a_message_set_survives_at_any_depth():
    old = Old.getDefaultInstance()
    for _ in range(150):
        old = Old.newBuilder().setChild(old).build()
    message = Bag.newBuilder().setExtension(More.OldInBag.old, old).build()
    assert pickle.loads(pickle.dumps(message)) == message
