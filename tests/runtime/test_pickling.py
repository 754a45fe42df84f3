"""Pickles and copies, within a process and across two."""

import copy
import pickle
import sys

import pytest
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Needs, Old, Scope

from com.google.protobuf import ByteString, DynamicMessage, Timestamp
from support.generate import run_python
from support.kinds import PADDING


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


def test_a_dynamic_message_says_why_it_cannot_be_pickled():
    dynamic = DynamicMessage.getDefaultInstance(Leaf.getDescriptor())
    with pytest.raises(TypeError, match=r"cannot be pickled; store toByteArray\(\)"):
        pickle.dumps(dynamic)
