"""Chains of 100,000 messages. Each runs in a new process, since a fault is a crash."""

import sys

import pytest

from support.generate import run_python
from support.parse_outcome import PROTOTYPES

PRELUDE = """
import io, threading, weakref
from com.google.protobuf import *
from support.interpreted import is_compiled
from trap.two import Two
from trap.two.Two import Needs

EXTENSION = Two.needsExt
registry = ExtensionRegistry.newInstance()
registry.add(EXTENSION)
# Interpreted code meets Python's limit on recursion long before this, and is slow.
DEPTH = 100_000 if is_compiled() else 10_000

def level():
    return Needs.newBuilder().setId(1).setLabel("")

def built(id=1):
    message = level().setId(id).build()
    for _ in range(DEPTH):
        message = wrap(level(), message).build()
    return message

def stream(data):
    source = CodedInputStream.newInstance(data)
    source.setRecursionLimit(2**31 - 1)
    return source

def bottom(message):
    for _ in range(DEPTH):
        message = child(message)
    return message

def on_a_small_stack(work):
    threading.stack_size(256 * 1024)
    thread = threading.Thread(target=lambda: print(work()))
    thread.start()
    thread.join()
"""

# How to put a child into a builder, how to get it, and how to get its builder.
NESTINGS = {
    "singular": ("b.setNext(m)", "m.getNext()", "b.getNextBuilder()"),
    "list": ("b.addMore(m)", "m.getMore(0)", "b.addMoreBuilder()"),
    "map": (
        "b.putByKey('', m)",
        "m.getByKeyOrThrow('')",
        "b.putByKeyBuilderIfAbsent('')",
    ),
    "extension": (
        "b.setExtension(EXTENSION, m)",
        "m.getExtension(EXTENSION)",
        "b.getFieldBuilder(EXTENSION.getDescriptor())",
    ),
}

MESSAGES = """
def work():
    one, other = built(), built(id=2)
    data = one.toByteArray()
    assert one.getSerializedSize() == len(data)
    parsed = Needs.parseFrom(stream(data), registry)
    assert bottom(parsed).getId() == 1
    assert parsed == one != other and hash(parsed) == hash(one)
    merged = parsed.toBuilder().mergeFrom(other).build()
    assert merged == parsed.toBuilder().mergeFrom(stream(other.toByteArray()), registry).build()
    assert merged != one
    ends = [weakref.ref(bottom(message)) for message in (one, other, parsed, merged)]
    del one, other, parsed, merged
    return [end() for end in ends]
"""

BUILDERS = """
ID, LABEL = map(Needs.getDescriptor().findFieldByName, ("id", "label"))

def chain():
    root = deepest = level()
    for _ in range(DEPTH):
        deepest = child_builder(deepest).setField(ID, 1).setField(LABEL, "")
    return root, deepest

def work():
    root, deepest = chain()
    first = root.build()
    deepest.setField(ID, 2)
    assert root.build() == built(id=2) != first
    end = weakref.ref(deepest)
    del deepest, root
    ends = [end()]

    root, deepest = chain()
    root.build()
    end = weakref.ref(root)
    del root
    ends.append(end())
    deepest.setField(ID, 3)
    del deepest
    return ends
"""


def run(nesting, program):
    wrap, child, child_builder = NESTINGS[nesting]
    functions = f"""
wrap = lambda b, m: {wrap}
child = lambda m: {child}
child_builder = lambda b: {child_builder}
"""
    code = PRELUDE + functions + program + "on_a_small_stack(work)"
    return run_python(code, *sys.path)


@pytest.mark.parametrize("nesting", NESTINGS)
def test_deep_messages_are_written_compared_merged_and_freed(nesting):
    assert run(nesting, MESSAGES) == "[None, None, None, None]\n"


@pytest.mark.parametrize("nesting", NESTINGS)
def test_deep_builders_are_built_and_freed_from_either_end(nesting):
    assert run(nesting, BUILDERS) == "[None, None]\n"


@pytest.mark.parametrize("depth", [7, 8, 9, 16, 17, 40])
def test_each_of_many_nested_groups_ends_in_its_own_place(depth):
    [groups] = [p for p in PROTOTYPES if p.getDescriptorForType().getName() == "Groups"]
    one, many = groups.getDescriptorForType().getFields()[:2]
    data, expected = b"", groups
    for level in range(depth):
        count = level % 3
        data = b"\x0b" + data + b"\x0c" + b"\x13\x14" * count
        builder = groups.newBuilderForType().setField(one, expected)
        expected = builder.setField(many, [groups] * count).build()
    assert groups.getParserForType().parseFrom(data) == expected
