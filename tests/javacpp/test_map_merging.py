"""Every way to merge treats maps as C++ does; test_against_cpp.py confirms the result."""

import pytest
from cpp.trap.three import All, Arena, CodedInputStream

from javacpp import map_merges
from support.kinds import PADDING, delimited

FIRST, SECOND, MERGED = (
    message.toByteArray()
    for message in (map_merges.first, map_merges.second, map_merges.merged)
)
ARENA = Arena()


def parsed(data, arena=None):
    message = All().New(arena)
    assert message.ParseFromString(data)
    return message


def read(data):
    message = parsed(data)
    message.DebugString()
    return message


def edited(data):
    message = parsed(data)
    for holder in (
        (message, message.mutable_self()) if message.has_self() else [message]
    ):
        if holder.leaf_by_name_size():
            holder.mutable_leaf_by_name().get("b").mutable_leaf()
            holder.mutable_by_name()
    return message


def large(data):
    message = parsed(data + PADDING)
    message.mutable_unknown_fields().putString("")
    return message


STATES = [parsed, read, edited, large, lambda data: parsed(data, ARENA)]
STATE_NAMES = ["parsed", "read", "edited", "large", "on an arena"]
each_target = pytest.mark.parametrize("target", STATES, ids=STATE_NAMES)
each_depth = pytest.mark.parametrize(
    "place", [bytes, lambda data: delimited(19, data)], ids=["root", "child"]
)


def text(message):
    return message.DebugString().getString()


@each_depth
@each_target
@pytest.mark.parametrize("source", STATES, ids=STATE_NAMES)
@pytest.mark.parametrize("method", ["MergeFrom", "CheckTypeAndMergeFrom"])
def test_merging_a_message(place, target, source, method):
    message, other = target(place(FIRST)), source(place(SECOND))
    getattr(message, method)(other)
    assert text(message) == text(parsed(place(MERGED)))
    assert text(other) == text(parsed(place(SECOND)))


@each_depth
@each_target
@pytest.mark.parametrize(
    "merge",
    [
        lambda message, data: message.MergeFromString(data),
        lambda message, data: message.MergeFromCodedStream(CodedInputStream(data)),
        lambda message, data: message.MergePartialFromCodedStream(
            CodedInputStream(data)
        ),
    ],
    ids=["string", "stream", "partial"],
)
def test_merging_bytes(place, target, merge):
    message = target(place(FIRST))
    assert merge(message, place(SECOND))
    assert text(message) == text(parsed(place(MERGED)))


@each_depth
def test_parsing_one_message_after_the_other(place):
    both = parsed(place(FIRST) + place(SECOND))
    assert both.ByteSizeLong() == len(place(MERGED))
    assert text(both) == text(parsed(place(MERGED)))


@each_target
def test_merging_the_builder_flavour(target):
    message = target(FIRST)
    message.MergeFrom(map_merges.second)
    assert message.ConvertTo(type(map_merges.merged)) == map_merges.merged


@each_target
def test_copying_keeps_no_earlier_key(target):
    message = target(FIRST)
    message.CopyFrom(parsed(SECOND))
    assert text(message) == text(parsed(SECOND))


@pytest.mark.parametrize("start", [b"", FIRST], ids=["empty", "full"])
@pytest.mark.parametrize("source", STATES, ids=STATE_NAMES)
def test_merged_maps_share_nothing_with_their_source(start, source):
    for edit_the_source in (False, True):
        message, other = parsed(start), source(SECOND)
        message.MergeFrom(other)
        changed, kept = (other, message) if edit_the_source else (message, other)
        changed.mutable_by_name().put("c", 9)
        changed.mutable_by_int().get(1).putString("x")
        for key in ("b", "c"):
            changed.mutable_leaf_by_name().get(key).mutable_leaf().set_a(9)
        expected = MERGED if start and kept is message else SECOND
        assert text(kept) == text(parsed(expected))
