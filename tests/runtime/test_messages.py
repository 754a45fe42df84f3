"""Messages as Python objects: immutable, shared between threads, with unbound accessors."""

import operator
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from trap.ring.left import All, Leaf, Mood

from com.google.protobuf import ByteString
from org.tensorflow.proto.BfcMemoryMap import MemChunk, MemChunkOrBuilder, MemoryDump


def sample():
    leaf = Leaf.newBuilder().setA(1).build()
    builder = All.newBuilder().setLeaf(leaf).addLeaves(leaf).putLeafByName("k", leaf)
    builder.addInts(1).addStrs("a").addMoods(Mood.LOW).putMoodByName("k", Mood.LOW)
    return builder.putByName("k", 1).setRaw(ByteString.copyFrom(b"b")).build()


each_form = pytest.mark.parametrize(
    "make",
    [sample, lambda: All.parseFrom(sample().toByteArray())],
    ids=["built", "parsed"],
)


@each_form
def test_a_message_has_no_attributes_to_set(make):
    message = make()
    for name in ("i32", "getI32", "anything"):
        with pytest.raises(AttributeError):
            setattr(message, name, 1)
    changers = ("set", "add", "put", "clear", "remove", "merge")
    assert [name for name in dir(message) if name.startswith(changers)] == []


@each_form
@pytest.mark.parametrize(
    ("getter", "key"),
    [
        *[(f"get{name}List", 0) for name in ("Ints", "Strs", "Moods", "Leaves")],
        *[(f"get{name}Map", "k") for name in ("ByName", "MoodByName", "LeafByName")],
        ("getRaw", 0),
    ],
)
def test_what_a_message_returns_cannot_be_changed(make, getter, key):
    message = make()
    value = getattr(message, getter)()
    with pytest.raises(TypeError):
        operator.setitem(value, key, value[key])
    with pytest.raises(TypeError):
        operator.delitem(value, key)
    assert message == sample()


def test_a_message_does_not_follow_the_collections_it_was_given():
    numbers, names = [1], {"k": 1}
    message = All.newBuilder().addAllInts(numbers).putAllByName(names).build()
    numbers.append(2)
    names["l"] = 2
    assert (message.getIntsList(), message.getByNameMap()) == ([1], {"k": 1})


def test_there_are_no_constructors_and_no_subclasses():
    for cls in (Leaf, Leaf.Builder):
        with pytest.raises(TypeError, match=r"newBuilder\(\)"):
            cls()
    with pytest.raises(TypeError, match="final"):
        type("Sprout", (Leaf,), {})


def test_threads_that_open_one_parsed_message_see_the_same():
    expected, threads = sample(), 4
    messages = [All.parseFrom(expected.toByteArray()) for _ in range(200)]
    barrier = threading.Barrier(threads)

    def read(_):
        barrier.wait()
        return [
            (m.getLeaves(0), m.getLeaf(), m.toBuilder().build(), hash(m), str(m))
            for m in messages
        ]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(threads) as pool:
            seen = [row for rows in pool.map(read, range(threads)) for row in rows]
    finally:
        sys.setswitchinterval(interval)
    leaf = expected.getLeaf()
    assert set(seen) == {(leaf, leaf, expected, hash(expected), str(expected))}


def test_accessors_work_unbound():
    builders = [MemChunk.newBuilder().setSize(size) for size in (2, 1)]
    built = list(map(MemChunk.Builder.build, builders))
    data = MemoryDump.newBuilder().addAllChunk(built).build().toByteArray()
    parsed = MemoryDump.getChunkList(MemoryDump.parseFrom(data))
    for chunks in (built, parsed):
        assert list(map(MemChunk.getSize, chunks)) == [2, 1]
        assert min(chunks, key=MemChunk.getSize) == built[1]
        assert list(map(MemChunk.toByteArray, chunks)) == [b"\x10\x02", b"\x10\x01"]
    either = [builders[0], built[1], parsed[0]]
    assert list(map(MemChunkOrBuilder.getSize, either)) == [2, 1, 2]
    assert MemChunk.Builder.setSize(builders[0], 3).getSize() == 3
