"""A known item of a MessageSet stays bytes until it is read."""

import pytest
from trap.two import Two
from trap.two.Two import Bag, BagItem

from com.google.protobuf import (
    DynamicMessage,
    ExtensionRegistry,
    InvalidProtocolBufferException,
    TextFormat,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from support.kinds import delimited
from support.message_sets import parsed_eagerly
from support.sides import by_side, raises, raises_by_side

REGISTRY = ExtensionRegistry.newInstance()
Two.registerAllExtensions(REGISTRY)
ITEM = BagItem.messageSetExtension
ONE = BagItem.newBuilder().setV(1).build()
LOOSE, TIDY, BROKEN, OTHER = b"\x08\x81\x00", b"\x08\x01", b"\x10\x01\x08", b"\x10\x01"
SCHEMA = """name: "sets.proto"
    message_type {
      name: "Set" options { message_set_wire_format: true }
      extension_range { start: 4 end: 2147483647 }
    }
    message_type {
      name: "Holder"
      field { name: "set" number: 1 label: LABEL_OPTIONAL type_name: "Set" }
      field { name: "id" number: 2 label: LABEL_REQUIRED type: TYPE_INT32 }
    }
    extension {
      name: "held" number: 1000 label: LABEL_OPTIONAL type_name: "Holder" extendee: "Set"
    }"""


def item(payload):
    return bytes.fromhex("0b 10e807") + delimited(3, payload) + b"\x0c"


def bag(*payloads):
    return Bag.parseFrom(b"".join(map(item, payloads)), REGISTRY)


@pytest.fixture(scope="module")
def dynamic():
    file = FileDescriptor.buildFrom(TextFormat.parse(SCHEMA, FileDescriptorProto), [])
    registry, held = ExtensionRegistry.newInstance(), file.findExtensionByName("held")
    registry.add(held, DynamicMessage.getDefaultInstance(held.getMessageType()))

    def parse(name, data):
        return DynamicMessage.parseFrom(
            file.findMessageTypeByName(name), data, registry
        )

    return parse, held


@pytest.mark.parametrize("payload", [LOOSE, BROKEN, b""])
def test_it_is_written_as_it_came_even_after_a_read(payload):
    message = bag(payload)
    assert message.hasExtension(ITEM) and message.isInitialized()
    message.getExtension(ITEM)
    for copy in (
        message,
        message.toBuilder().build(),
        Bag.newBuilder().mergeFrom(message).build(),
        DynamicMessage.parseFrom(Bag.getDescriptor(), item(payload), REGISTRY),
    ):
        assert copy.getSerializedSize() == len(item(payload))
        assert copy.toByteArray() == item(payload)


def test_its_value_is_an_ordinary_message():
    assert bag(LOOSE).getExtension(ITEM).toByteArray() == TIDY
    built = Bag.newBuilder().setExtension(ITEM, ONE).build()
    assert bag(LOOSE) == built and bag(LOOSE).hashCode() == built.hashCode()


def test_a_malformed_one_reads_as_the_default():
    assert bag(BROKEN).getExtension(ITEM) == BagItem.getDefaultInstance()
    assert str(bag(BROKEN)) == "[trap.two.BagItem] {\n}\n"


def test_one_that_repeats_another_is_parsed_at_once():
    assert bag(LOOSE, OTHER).toByteArray() == item(TIDY + OTHER)
    assert bag(BROKEN, LOOSE).toByteArray() == item(TIDY)
    merged = bag(LOOSE).toBuilder().mergeFrom(item(OTHER), REGISTRY)
    assert merged.build().toByteArray() == item(TIDY + OTHER)
    with raises(InvalidProtocolBufferException):
        bag(TIDY, BROKEN)
    with raises(InvalidProtocolBufferException):
        bag(TIDY).toBuilder().mergeFrom(item(BROKEN), REGISTRY)


def test_a_merge_joins_bytes_with_bytes_and_else_values():
    def merged(first, second):
        return first.toBuilder().mergeFrom(second).build().toByteArray()

    built = Bag.newBuilder().setExtension(ITEM, ONE).build()
    assert merged(bag(LOOSE), bag(BROKEN)) == item(LOOSE + BROKEN)
    assert merged(built, bag(OTHER)) == item(TIDY + OTHER)
    assert merged(bag(OTHER), built) == item(TIDY + OTHER)


def test_eager_parsing_can_be_asked_for():
    with parsed_eagerly():
        assert bag(LOOSE).toByteArray() == item(TIDY)
        with raises(InvalidProtocolBufferException):
            bag(BROKEN)
    assert bag(LOOSE).toByteArray() == item(LOOSE)


def test_an_incomplete_one_reads_as_the_default(dynamic):
    parse, held = dynamic
    message = parse("Set", item(delimited(1, b"")))
    assert message.isInitialized() and str(message.getField(held)) == ""
    assert message.toByteArray() == item(delimited(1, b""))


def test_each_item_may_nest_as_deep_as_a_whole_input(dynamic):
    parse, held = dynamic
    data, inner = b"", held.getMessageType().findFieldByName("set")
    for _ in range(80):
        data = item(delimited(1, data) + OTHER)
    message = parse("Set", data)
    for _ in range(80):
        assert message.getField(held).hasField(inner)
        message = message.getField(held).getField(inner)


def test_an_incomplete_item_is_not_listed_as_missing(dynamic):
    missing = dynamic[0]("Set", item(b"")).findInitializationErrors()
    assert list(missing) == by_side(java=["(held).id"], ours=[])


def test_a_malformed_item_in_a_set_that_is_merged_into_another(dynamic):
    def holder(second):
        data = delimited(1, item(OTHER)) + delimited(1, item(second)) + OTHER
        return dynamic[0]("Holder", data).toByteArray()

    assert holder(b"\x10\x82\x00") == delimited(1, item(b"\x10\x02")) + OTHER
    with raises_by_side(java=InvalidProtocolBufferException):
        assert holder(BROKEN) == delimited(1, item(OTHER) + item(BROKEN)) + OTHER
