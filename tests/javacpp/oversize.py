"""Lifts upb's depth limit, then tries deep messages. It needs a process of its own."""

import pytest
from cpp.trap.three import Leaf as CppLeaf
from cpp.trap.two import Bag as CppBag
from cpp.trap.two import Needs as CppNeeds
from google.protobuf.pyext.cpp_message import _message as upb
from trap.ring.left import Leaf
from trap.two.Two import Bag, Needs

from com.google.protobuf import DynamicMessage, InvalidProtocolBufferException
from javacpp.inputs import nested, varint
from jproto import IllegalArgumentException, from_pb2, to_pb2
from support.pb2 import pb2_class

DEPTH = 60_000
LeafPb2 = pb2_class(Leaf)


def too_deep(error):
    return pytest.raises(error, match=r"nested too deeply|too many levels")


def chain(depth):
    """The same message in both flavours."""
    java, cpp = Leaf.getDefaultInstance(), CppLeaf()
    inner = cpp
    for _ in range(depth):
        java, inner = Leaf.newBuilder().setLeaf(java).build(), inner.mutable_leaf()
    return java, cpp


def parsing():
    for data in nested(b"\x22", DEPTH), b"\x7b" * DEPTH + b"\x7c" * DEPTH:
        assert not CppLeaf().ParseFromString(data)
        assert not CppLeaf().MergeFromString(data)
        with too_deep(InvalidProtocolBufferException):
            Leaf.parseFrom(data)
        with too_deep(InvalidProtocolBufferException):
            Leaf.newBuilder().mergeFrom(data)
        with too_deep(InvalidProtocolBufferException):
            DynamicMessage.parseFrom(Leaf.getDescriptor(), data)


def leaving():
    java, cpp = chain(DEPTH)
    for message in java, java.toBuilder(), cpp:
        with too_deep(IllegalArgumentException):
            to_pb2(message, LeafPb2)
    with too_deep(IllegalArgumentException):
        cpp.ConvertTo(LeafPb2)
    with too_deep(InvalidProtocolBufferException):
        cpp.ConvertTo(Leaf)
    with too_deep(InvalidProtocolBufferException):
        CppLeaf().CopyFrom(java)


def arriving():
    leaf = inner = LeafPb2()
    for _ in range(DEPTH):
        inner = inner.leaf
        inner.a = 1
    needs = inner = pb2_class(Needs)()
    extension = needs.DESCRIPTOR.file.extensions_by_name["needs_ext"]
    for _ in range(DEPTH // 4):
        inner = inner.more.add().by_key["k"].Extensions[extension]
        inner.id = 1
    for theirs, java, cpp in (leaf, Leaf, CppLeaf), (needs, Needs, CppNeeds):
        for target in java, java.getDescriptor(), cpp:
            with too_deep(InvalidProtocolBufferException):
                from_pb2(target, theirs)
        with too_deep(InvalidProtocolBufferException):
            cpp().MergeFrom(theirs)


def hidden():
    """Depth that only the schema of the `_pb2` class shows."""

    def recur(file):
        for message in file.message_type:
            if message.name in ("Leaf", "BagItem"):
                name = f".{file.package}.{message.name}"
                message.field.add(
                    name="x", number=15, type_name=name, type="TYPE_MESSAGE"
                )

    deep = nested(b"\x7a", DEPTH)
    item = b"\x0b\x10" + varint(1000) + nested(b"\x1a", 1, deep) + b"\x0c"
    for java, cpp, data in (Leaf, CppLeaf(), deep), (Bag, CppBag(), item):
        assert cpp.ParseFromString(data)
        for message in java.parseFrom(data), cpp:
            with too_deep(IllegalArgumentException):
                to_pb2(message, pb2_class(java, recur))


def boundary():
    for is_lifted in True, False:
        upb.SetAllowOversizeProtos(is_lifted)
        for message in chain(100):
            assert to_pb2(message, LeafPb2).SerializeToString() == nested(b"\x22", 100)
        for message in chain(101):
            with too_deep(IllegalArgumentException):
                to_pb2(message, LeafPb2)


def run(check):
    upb.SetAllowOversizeProtos(True)
    LeafPb2.FromString(nested(b"\x22", 200))  # The switch has worked.
    globals()[check]()
