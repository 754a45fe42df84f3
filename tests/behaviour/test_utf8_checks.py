"""Text that is not UTF-8 is refused however it arrives, and wherever it stands."""

import pytest
from places.PlacesProto import Node
from shapes import three, two
from trap.mixed import Mixed
from trap.ring.right import Featured

from com.google.protobuf import DynamicMessage, ExtensionRegistry
from support.kinds import PADDING, delimited
from support.places import MERGES, PARSES, PLACES, REGISTRY, ROOT, each
from support.sides import to_bytes
from support.wire_errors import INVALID_UTF8, refused

GOOD, BAD = "é".encode(), b"\xc3("
NO_EXTENSIONS = ExtensionRegistry.getEmptyRegistry()


def field(number):
    return lambda text: delimited(number, text)


def second_item(number):
    return lambda text: delimited(number, b"a") + delimited(number, text)


def map_key(number):
    return lambda text: delimited(number, delimited(1, text))


def map_value(number):
    return lambda text: delimited(number, delimited(2, text))


SHAPES = {
    "explicit": field(1),
    "implicit": field(2),
    "list": second_item(3),
    "oneof": field(4),
    "map key": map_key(6),
    "map value": map_value(7),
    "key of a message": map_key(10),
    "extension": field(100),
    "list extension": second_item(101),
    "overwritten": lambda text: delimited(1, text) + delimited(1, b"a"),
    "displaced from a oneof": lambda text: delimited(4, text) + delimited(5, b""),
    "replaced map value": lambda text: map_value(7)(text) + map_value(7)(b"a"),
}
OTHER_SYNTAXES = {
    "proto3": (three.Implicit, field(14)),
    "proto3 optional": (three.Explicit, field(14)),
    "proto3 oneof": (three.Choice, field(14)),
    "proto3 list": (three.Lists, second_item(14)),
    "proto3 map key": (three.MapKeys, map_key(14)),
    "proto3 map value": (three.MapValues, map_value(14)),
    "proto2 map key": (two.MapKeys, map_key(14)),
    "proto2 map value": (two.MapValues, map_value(14)),
    "java_string_check_utf8": (Mixed, field(1)),
    "checked for Java only": (Featured, field(7)),
}


def builders(cls, data, registry):
    """A new builder, and one of each origin that already holds `data`."""
    yield cls.newBuilder()
    yield cls.parseFrom(data, registry).toBuilder()
    yield cls.newBuilder().mergeFrom(data, registry).mergeFrom(data, registry)
    yield cls.parseFrom(data + PADDING, registry).toBuilder()


def check_merges(cls, encode, registry):
    good, bad = encode(GOOD), encode(BAD)
    for merge in MERGES.values():
        for builder in builders(cls, good, registry):
            expected = cls.parseFrom(to_bytes(builder.build()) + good, registry)
            merge(builder, good, registry)
            assert builder.build() == expected
        for builder in builders(cls, good, registry):
            with refused(INVALID_UTF8):
                merge(builder, bad, registry)


@each("shape", SHAPES)
@each("place", {"root": ROOT} | PLACES)
def test_every_merge_checks_every_shape_in_every_place(shape, place):
    check_merges(Node, lambda text: place.wire(shape(text)), REGISTRY)


@each("shape", SHAPES)
@each("place", {"root": ROOT} | PLACES)
def test_every_parse_does_too(shape, place):
    for parse in PARSES.values():
        good = parse(Node.parser(), place.wire(shape(GOOD)), REGISTRY)
        assert place.get(good) == Node.parseFrom(shape(GOOD), REGISTRY)
        for padding in (b"", PADDING):
            with refused(INVALID_UTF8):
                parse(Node.parser(), place.wire(padding + shape(BAD)), REGISTRY)


@each(("cls", "encode"), OTHER_SYNTAXES)
def test_merges_in_other_syntaxes(cls, encode):
    check_merges(cls, encode, NO_EXTENSIONS)


@each("shape", SHAPES)
@each("merge", MERGES)
def test_nested_and_dynamic_builders(shape, merge):
    dynamic = DynamicMessage.newBuilder(Node.getDescriptor())
    for builder in (Node.newBuilder().getChildBuilder(), dynamic):
        merge(builder, shape(GOOD), REGISTRY)
        with refused(INVALID_UTF8):
            merge(builder, shape(BAD), REGISTRY)


@each("merge", MERGES)
def test_a_refused_merge_keeps_the_text_that_was_there(merge):
    builder = Node.newBuilder().setText("kept")
    with refused(INVALID_UTF8):
        merge(builder, b"\x70\x01" + delimited(1, BAD), NO_EXTENSIONS)
    assert builder.build() == Node.newBuilder().setText("kept").setNumber(1).build()


@each("merge", MERGES)
def test_unchecked_text_and_unknown_extensions_keep_their_bytes(merge):
    data = delimited(13, BAD) + delimited(100, BAD)
    builder = Node.newBuilder().setText("a")
    merge(builder, data, NO_EXTENSIONS)
    assert to_bytes(builder.build()) == delimited(1, b"a") + data


def around(sequence):
    """At each offset within a machine word or two, at the end and before more text."""
    for before in (*range(18), 5000):
        for after in (0, 20):
            yield b"a" * before + bytes.fromhex(sequence) + b"a" * after


@pytest.mark.parametrize(
    "sequence",
    "80 bf c080 c1bf c2 c2c0 e09fbf e0a0 e180c0 eda080 edbfbf eda0bdedb880 "
    "f08fbfbf f09080 f0908040 f4908080 f5808080 f888808080 fe ff".split(),
)
def test_each_kind_of_malformed_sequence(sequence):
    for text in around(sequence):
        # The tag that follows starts with a byte that could end a cut sequence.
        data = delimited(1, text) + b"\x80\x80\x01\x00"
        with refused(INVALID_UTF8):
            Node.parseFrom(data)
        with refused(INVALID_UTF8):
            Node.newBuilder().setNumber(1).mergeFrom(data)


@pytest.mark.parametrize(
    "sequence", "00 7f c280 dfbf e0a080 ed9fbf ee8080 efbfbf f0908080 f48fbfbf".split()
)
def test_the_first_and_last_sequences_of_each_length_are_text(sequence):
    for text in around(sequence):
        data = delimited(1, text)
        assert Node.parseFrom(data).getText() == text.decode()
        assert Node.newBuilder().setNumber(1).mergeFrom(data).getText() == text.decode()
