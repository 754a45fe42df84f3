"""Deep, huge and long-lived input: a result or an exception, and bounded memory."""

import pickle
import sys
import textwrap

import pytest
from trap.ring.left import All, Leaf
from trap.two import Two
from trap.two.Two import Needs, Old

import jproto
from com.google.protobuf import DynamicMessage, ExtensionRegistry, TextFormat
from com.google.protobuf.util import JsonFormat
from support import interpreted
from support.generate import run_python

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

PRELUDE = """
import io, os, pickle, resource
from trap.ring.left import All, Leaf
from trap.two.Two import Needs, Old
import jproto
from com.google.protobuf import *

def megabytes(column):
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[column]) * os.sysconf("SC_PAGE_SIZE") / 2**20
"""


def in_new_process(code):
    return run_python(PRELUDE + textwrap.dedent(code), *sys.path).split()


NESTINGS = {
    "singular": (Leaf, lambda child: Leaf.newBuilder().setLeaf(child)),
    "repeated": (Needs, lambda child: complete().addMore(child)),
    "extension": (Needs, lambda child: complete().setExtension(Two.needsExt, child)),
    "proto2": (Old, lambda child: Old.newBuilder().setChild(child)),
}


def complete():
    return Needs.newBuilder().setId(1).setLabel("l")


def nested(kind, levels):
    cls, wrap = NESTINGS[kind]
    message = complete().build() if cls is Needs else cls.getDefaultInstance()
    for _ in range(levels):
        message = wrap(message).build()
    return message


@pytest.mark.parametrize("kind", NESTINGS)
def test_everything_works_a_hundred_levels_deep(kind):
    registry = ExtensionRegistry.newInstance()
    Two.registerAllExtensions(registry)
    built = nested(kind, 100)
    cls, data = type(built), built.toByteArray()
    parsed = cls.parseFrom(data, registry)
    assert parsed == built == nested(kind, 100) != nested(kind, 99)
    assert hash(parsed) == hash(built)
    assert pickle.loads(pickle.dumps(parsed)) == built
    assert DynamicMessage.parseFrom(cls.getDescriptor(), data, registry) == built
    merged = parsed.toBuilder().mergeFrom(built).build()
    assert merged == cls.parseFrom(data + data, registry)
    assert TextFormat.parse(str(parsed), registry, cls) == built
    if kind != "extension":
        from_json = cls.newBuilder()
        JsonFormat.parser().merge(
            JsonFormat.printer().print(nested(kind, 99)), from_json
        )
        assert from_json.build() == nested(kind, 99)


def test_a_message_too_deep_to_parse_can_still_be_pickled():
    outcomes = in_new_process("""
        message = Leaf.getDefaultInstance()
        for _ in range(100_000):
            message = Leaf.newBuilder().setLeaf(message).build()
        print(len(message.toByteArray()), pickle.loads(pickle.dumps(message)) == message)
        try:
            Leaf.parseFrom(message.toByteArray())
        except InvalidProtocolBufferException as error:
            print("nesting" in error.getMessage())
        """)
    assert outcomes == ["394453", "True", "True"]


@on_linux
def test_hostile_input_is_refused_under_a_memory_cap():
    outcomes = in_new_process("""
        All.parseFrom(b"")
        limit = int((megabytes(0) + 100) * 2**20)
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
        two_gigabytes = bytes.fromhex("ffffffff07") + b"short"
        field, groups = b"\\x7a" + two_gigabytes, b"\\xe3\\x03" * 1_000_000

        def file(data):
            return io.BufferedReader(io.BytesIO(data))

        for action in (
            lambda: All.parseDelimitedFrom(file(two_gigabytes)),
            lambda: All.newBuilder().mergeDelimitedFrom(file(two_gigabytes)),
            lambda: All.parseFrom(field),
            lambda: All.parseFrom(file(field)),
            lambda: All.parseFrom(CodedInputStream.newInstance(file(field))),
            lambda: CodedInputStream.newInstance(file(two_gigabytes)).readBytes(),
            lambda: UnknownFieldSet.parseFrom(field),
            lambda: All.parseFrom(groups),
            lambda: UnknownFieldSet.parseFrom(groups),
        ):
            try:
                action()
            except InvalidProtocolBufferException as error:
                print("deep" if "nesting" in error.getMessage() else "short")
        """)
    assert outcomes == ["short"] * 7 + ["deep"] * 2


@on_linux
def test_overwriting_and_streaming_keep_memory_flat():
    growth = in_new_process("""
        builder, stream = All.newBuilder(), io.BytesIO()
        for _ in range(1000):
            builder.setStr("x" * 10_000).build().writeDelimitedTo(stream)
        before = megabytes(1)
        for index in range(20_000):
            builder.setStr(f"{index:10000}")
        for _ in range(20):
            stream.seek(0)
            while All.parseDelimitedFrom(stream) is not None:
                pass
        print(megabytes(1) - before)
        """)
    assert float(growth[0]) < 20  # Each loop handles 200 MB.


@on_linux
def test_a_detached_child_lets_its_parent_go():
    growth = in_new_process("""
        builder = All.newBuilder().setStr("x" * 2**20).setLeaf(Leaf.newBuilder().setA(1))
        data = builder.build().toByteArray()
        before = megabytes(1)
        kept = [jproto.detach(All.parseFrom(data).getLeaf()) for _ in range(200)]
        assert all(leaf == builder.getLeaf() for leaf in kept)
        print(megabytes(1) - before)
        """)
    assert float(growth[0]) < 20  # The parents add up to 200 MB.


def test_detach_keeps_extensions_and_refuses_builders():
    message = Old.newBuilder().setExtension(Two.lowExt, 3).build()
    assert jproto.detach(message).getExtension(Two.lowExt) == 3
    with pytest.raises(TypeError, match="not All.Builder"):
        jproto.detach(All.newBuilder())


BY_NAME = All.getDescriptor().findFieldByName("leaf_by_name")
REPEATED_READS = {
    "map": lambda reader: reader.getLeafByNameMap().get("0"),
    "entry": lambda reader: reader.getRepeatedField(BY_NAME, 5),
    "entries": lambda reader: reader.getField(BY_NAME).get(5),
    "unknown": lambda reader: reader.getUnknownFields(),
}


def cost_of_second_read(name, built, size):
    builder = All.newBuilder()
    for index in range(size):
        builder.putLeafByName(str(index), Leaf.getDefaultInstance())
        builder.addLeavesBuilder()
    reader, read = builder.build() if built else builder, REPEATED_READS[name]
    read(reader)
    return interpreted.calls_made_by(lambda: read(reader))


@pytest.fixture(scope="module")
def cost():
    with interpreted.peer(cost_of_second_read) as peer:
        yield peer.call


@pytest.mark.parametrize("read", REPEATED_READS)
@pytest.mark.parametrize("built", [False, True])
def test_a_second_read_does_not_go_through_a_whole_collection(cost, read, built):
    assert cost(read, built, 100) == cost(read, built, 10)
