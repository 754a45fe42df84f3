"""A message 1,000 levels deep can be built, compared, hashed and merged."""

import pytest
from places.PlacesProto import Node

from com.google.protobuf import (
    CodedInputStream,
    DiscardUnknownFieldsParser,
    DynamicMessage,
)
from support.places import PLACES, REGISTRY, each
from support.sides import to_bytes

DEPTH = 1000
each_place = each("place", PLACES)
NESTED_BUILDERS = {
    "child": lambda builder: builder.getChildBuilder(),
    "oneof": lambda builder: builder.getPickedBuilder(),
    "group": lambda builder: builder.getGroupedBuilder(),
    "list": lambda builder: builder.addChildrenBuilder(),
    "map value": lambda builder: builder.putChildByNameBuilderIfAbsent("k"),
}


def chain(place, number=1, text=""):
    node = Node.newBuilder().setNumber(number).setImplicitText(text).build()
    for _ in range(DEPTH):
        node = place.holding(node)
    return node


def innermost(place, node):
    for _ in range(DEPTH):
        node = place.get(node)
    return node.getNumber(), node.getImplicitText()


def deep_stream(message):
    stream = CodedInputStream.newInstance(to_bytes(message))
    stream.setRecursionLimit(4 * DEPTH)
    return stream


@each_place
def test_equals(place):
    # Not in the assert, which would print the messages if it failed.
    results = [chain(place).equals(chain(place, number)) for number in (1, 2)]
    assert results == [True, False]


@each_place
def test_hash_code(place):
    first, same, other = (chain(place, number).hashCode() for number in (1, 1, 2))
    assert first == same != other


@pytest.mark.parametrize("name", ["child", "list", "group", "extension"])
def test_a_parsed_message_equals_the_built_one(name):
    built = chain(PLACES[name])
    parsed = Node.parseFrom(deep_stream(built), REGISTRY)
    results = parsed.equals(built), parsed.hashCode() == built.hashCode()
    assert results == (True, True)


@pytest.mark.parametrize("name", NESTED_BUILDERS)
def test_build_of_a_chain_of_nested_builders(name):
    root = builder = Node.newBuilder()
    for _ in range(DEPTH):
        builder = NESTED_BUILDERS[name](builder)
    builder.setNumber(1)
    assert innermost(PLACES[name], root.build()) == (1, "")


@pytest.mark.parametrize("name", ["child", "oneof", "group", "list"])
def test_an_edit_of_the_innermost_builder_reaches_the_next_build(name):
    root = builder = Node.newBuilder()
    for _ in range(DEPTH):
        builder = NESTED_BUILDERS[name](builder)
    first = root.build()
    builder.setNumber(2)
    found = [innermost(PLACES[name], node) for node in (first, root.build())]
    assert found == [(0, ""), (2, "")]


@pytest.mark.parametrize(
    "name", ["child", "oneof", "group", "extension", "group extension"]
)
def test_merging_a_message_reaches_the_innermost_level(name):
    place = PLACES[name]
    merged = chain(place, 1, "kept").toBuilder().mergeFrom(chain(place, 2)).build()
    assert innermost(place, merged) == (2, "kept")


@pytest.mark.parametrize("name", ["child", "oneof", "group"])
def test_merging_bytes_reaches_the_innermost_level(name):
    place = PLACES[name]
    builder = chain(place, 1, "kept").toBuilder()
    merged = builder.mergeFrom(deep_stream(chain(place, 2))).build()
    assert innermost(place, merged) == (2, "kept")


def test_merging_into_a_dynamic_message_and_back():
    place = PLACES["child"]
    dynamic = DynamicMessage.newBuilder(Node.getDescriptor()).mergeFrom(chain(place, 2))
    merged = chain(place, 1, "kept").toBuilder().mergeFrom(dynamic.build()).build()
    assert innermost(place, merged) == (2, "kept")


@pytest.mark.parametrize("name", ["child", "list"])
def test_discarding_unknown_fields(name):
    node = Node.parseFrom(bytes.fromhex("f8ffff0f01"))
    assert node.getUnknownFields().asMap().size() == 1
    expected = Node.getDefaultInstance()
    for _ in range(DEPTH):
        node, expected = PLACES[name].holding(node), PLACES[name].holding(expected)
    parser = DiscardUnknownFieldsParser.wrap(Node.parser())
    is_equal = parser.parseFrom(deep_stream(node)).equals(expected)
    assert is_equal
