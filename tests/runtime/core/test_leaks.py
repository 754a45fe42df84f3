"""Memory and references stay flat, in normal use and on error paths."""

import contextlib
import gc
import itertools
import operator
import random
import sys
import weakref

import pytest
from trap.more import More
from trap.ring.left import All, Leaf
from trap.two import Two
from trap.two.Two import Needs, Old

from com.google.protobuf import ByteString, DynamicMessage, TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from support import parse_outcome, wire_inputs
from support.kinds import delimited

ROUNDS = 100
TEXT, NUMBER, RAW = "é" * 40, 2**40, ByteString.copyFrom(b"raw")
LEAF = Leaf.newBuilder().setA(1).build()
DATA = delimited(14, b"text") + delimited(22, b"\x08\x01") * 40
CUT = DATA + delimited(19, DATA[:-1])
# A leaked reference to one of these allocates nothing, so they are counted apart.
WATCHED = TEXT, NUMBER, RAW, LEAF, DATA, CUT, All, All.Builder, Leaf, Leaf.Builder


def growth(action, rounds):
    """The most that the allocated blocks, or the references to one object, go up by."""

    def counts():
        for _ in range(rounds):
            action()
        gc.collect()
        return [sys.getallocatedblocks(), *map(sys.getrefcount, WATCHED)]

    # A leak shows in every step. A cache or a free list that fills up does not.
    steps = itertools.pairwise([counts() for _ in range(4)])
    return min(max(map(operator.sub, after, before)) for before, after in steps)


@pytest.fixture(autouse=True)
def collections_are_quick():
    gc.freeze()
    yield
    gc.unfreeze()


def full():
    builder = All.newBuilder().setStr(TEXT).setI64(NUMBER).setRaw(RAW).setLeaf(LEAF)
    builder.addAllStrs([TEXT] * 40).addAllUnpacked([NUMBER]).addLeaves(0, LEAF)
    builder.setOneStr(TEXT).setOneLeaf(LEAF).putByUlong(NUMBER, RAW)
    builder.putLeafByName(TEXT, LEAF).putLeafByNameBuilderIfAbsent(TEXT).setB(2)
    builder.getSelfBuilder().addLeavesBuilder().getLeafBuilder().addR(1000)
    return builder


def edit():
    builder = All.parseFrom(DATA).toBuilder().mergeFrom(DATA).mergeFrom(full().build())
    for leaf in builder.getLeavesBuilderList():
        leaf.setLeaf(LEAF)
    builder.removeLeaves(0).build().toByteArray()
    builder.clear()


USES = {
    "unbuilt": full,
    "write": lambda: full().build().toByteArray(),
    "compare": lambda: {full().build(), All.parseFrom(full().build().toByteArray())},
    "edit": edit,
    "convert": lambda: DynamicMessage.newBuilder(full().build()).build(),
    "extension": lambda: Old.newBuilder().addExtension(More.textsExt, TEXT).build(),
}
ERRORS = {
    "parse": (OSError, lambda: All.parseFrom(CUT)),
    "merge": (OSError, lambda: full().mergeFrom(CUT)),
    "depth": (OSError, lambda: All.parseFrom(DATA + b"\xe3\x03" * 200)),
    "parse incomplete": (OSError, lambda: Needs.parseFrom(DATA)),
    "build incomplete": (Exception, lambda: Needs.newBuilder().setLabel(TEXT).build()),
    "type": (TypeError, lambda: full().setLeaf(TEXT)),
    "range": (ValueError, lambda: full().setI32(NUMBER)),
    "item": (TypeError, lambda: full().addAllLeaves([LEAF, RAW])),
    "entry": (TypeError, lambda: full().putAllLeafByName({TEXT: LEAF, "": RAW})),
    "index": (IndexError, lambda: full().setLeaves(NUMBER, LEAF)),
    "arguments": (TypeError, lambda: full().setStr(TEXT, TEXT)),
}


def test_the_measure_sees_both_kinds_of_leak():
    kept = []
    assert growth(lambda: kept.append(object()), ROUNDS) >= ROUNDS / 2
    assert growth(lambda: kept.append(TEXT), ROUNDS) >= ROUNDS / 2


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_normal_use_leaks_nothing(use):
    assert growth(use, ROUNDS) < ROUNDS / 2


@pytest.mark.parametrize(("error", "action"), ERRORS.values(), ids=ERRORS)
def test_an_error_leaks_nothing(error, action):
    def fail():
        with contextlib.suppress(error):
            action()

    pytest.raises(error, action)
    assert growth(fail, ROUNDS) < ROUNDS / 2


def test_unusual_and_malformed_input_leaks_nothing():
    choices = random.Random(0)
    inputs = wire_inputs.Inputs(choices, parse_outcome.REGISTRY)
    cases = [
        (index, choices.randrange(16), inputs.make(prototype.getDescriptorForType()))
        for index, prototype in [*enumerate(parse_outcome.PROTOTYPES)] * 3
    ]
    assert growth(lambda: [parse_outcome.outcome(*case) for case in cases], 10) < 10


ENTRY = """label: LABEL_REPEATED type_name: "FEntry" }
    nested_type {
      name: "FEntry" options { map_entry: true }
      field { name: "key" number: 1 type: TYPE_INT32 }
      field { name: "value" number: 2 %s }"""
FIELDS = {
    "singular": 'type_name: "M"',
    "list": 'label: LABEL_REPEATED type_name: "M"',
    "oneof": 'type_name: "M" oneof_index: 0 } oneof_decl { name: "o"',
    "map of numbers": ENTRY % "type: TYPE_INT32",
    "map of messages": ENTRY % 'type_name: "M"',
}


def file_of(text, *dependencies):
    proto = TextFormat.parse(f'name: "passing.proto" {text}', FileDescriptorProto)
    return FileDescriptor.buildFrom(proto, dependencies)


@pytest.mark.parametrize("field", FIELDS.values(), ids=FIELDS)
def test_a_type_made_at_run_time_is_collected(field):
    def use():
        schema = f'message_type {{ name: "M" field {{ name: "f" number: 1 {field} }} }}'
        descriptor = file_of(schema).getMessageTypes()[0]
        message = DynamicMessage.parseFrom(descriptor, delimited(1, b"") * 40)
        merged = message.toBuilder().mergeFrom(message).build()
        assert list(merged.getAllFields()) == list(descriptor.getFields())
        assert merged.toByteArray().startswith(b"\x0a")
        return weakref.ref(type(message))

    cls = use()
    gc.collect()
    assert cls() is None


def test_an_extension_made_at_run_time_is_collected():
    def use():
        schema = """dependency: "legacy2.proto" message_type { name: "M" }
            extension { name: "x" number: 150 type_name: "M" extendee: "trap.two.Old" }"""
        field = file_of(schema, Two.getDescriptor()).getExtensions()[0]
        value = DynamicMessage.getDefaultInstance(field.getMessageType())
        assert Old.newBuilder().setField(field, value).build().hasField(field)
        return weakref.ref(type(value))

    cls = use()
    gc.collect()
    assert cls() is None
