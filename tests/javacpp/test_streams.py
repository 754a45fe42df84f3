"""The stream classes, and what else the parsing and serializing methods take."""

import io

import pytest
from cpp.trap.three import (
    All,
    CodedInputStream,
    CodedOutputStream,
    Leaf,
    ZeroCopyInputStream,
    ZeroCopyOutputStream,
)

from com.google import protobuf as java
from javacpp.inputs import nested
from jproto import NullPointerException
from org.bytedeco.javacpp import BytePointer, IntPointer, Pointer


class Trickle(io.BytesIO):
    def read(self, size):
        return super().read(min(size, 1))


def leaf(a):
    message = Leaf()
    message.set_a(a)
    return message


def test_delimited_messages():
    file = io.BytesIO()
    raw = ZeroCopyOutputStream(file)
    with CodedOutputStream(raw) as output:
        for message in (leaf(1), leaf(0), leaf(300)):
            output.WriteVarint32(message.ByteSizeLong())
            message.SerializeWithCachedSizes(output)
        assert output.ByteCount() == raw.ByteCount() == 8
    coded, size, found = CodedInputStream(Trickle(file.getvalue())), IntPointer(1), []
    while coded.ReadVarint32(size):
        outer = coded.PushLimit(size.get())
        assert coded.BytesUntilLimit() == size.get()
        assert message.ParseFromCodedStream(coded) and coded.ConsumedEntireMessage()
        coded.PopLimit(outer)
        found.append(message.a())
    assert (found, coded.CurrentPosition(), coded.BytesUntilLimit()) == (
        [1, 0, 300],
        8,
        -1,
    )


def test_a_coded_stream_stops_at_the_end_of_a_group():
    data = bytearray()
    output = CodedOutputStream(data)
    output.WriteTag(11)
    output.WriteRaw(b"\x08\x05\x0c??\x10")
    coded, message = CodedInputStream(data), Leaf()
    assert coded.ReadTag() == 11 and message.MergeFromCodedStream(coded)
    assert message.a() == 5 and coded.LastTagWas(12)
    assert not coded.ConsumedEntireMessage()
    assert (coded.Skip(2), coded.ReadTag(), coded.ReadTag()) == (True, 16, 0)
    assert not message.ParseFromString(data[1:4])


def test_a_bounded_parse_takes_only_its_bytes():
    stream, message = ZeroCopyInputStream(Trickle(b"?\x08\x01\x08\x02")), Leaf()
    assert stream.Skip(1) and message.ParseFromBoundedZeroCopyStream(stream, 2)
    assert (message.a(), stream.ByteCount()) == (1, 3)
    assert not message.ParseFromBoundedZeroCopyStream(Pointer(stream), 3)
    assert not message.ParseFromBoundedZeroCopyStream(b"", -1)
    assert not message.ParseFromArray(b"", -1)


@pytest.mark.parametrize("limit", [3, 150])
def test_the_recursion_limit(limit):
    for depth in (limit, limit + 1):
        coded = CodedInputStream(nested(b"\x22", depth))
        coded.SetRecursionLimit(limit)
        assert Leaf().ParseFromCodedStream(coded) is (depth == limit)


def test_the_streams_of_the_builder_flavour():
    message, file = All(), io.BytesIO()
    message.mutable_by_int().put(2, "").put(1, "")
    output = java.CodedOutputStream.newInstance(file)
    output.useDeterministicSerialization()
    assert CodedOutputStream(output).IsSerializationDeterministic()
    assert message.SerializeToCodedStream(output)
    output.flush()
    assert message.ParseFromCodedStream(
        java.CodedInputStream.newInstance(file.getvalue())
    )
    assert message.by_int().begin().first() == 1


def test_a_null_pointer_takes_a_string():
    target = BytePointer()
    assert leaf(1).SerializeToString(target) and leaf(2).AppendToString(target)
    assert target.getStringBytes() == b"\x08\x01\x08\x02"
    assert Leaf().SerializeToString(target) and target.getStringBytes() == b""


def test_a_bad_stream_raises_and_leaves_the_message():
    message = leaf(1)
    for stream, error in [
        (None, NullPointerException),
        (CodedInputStream(), NullPointerException),
        (5, TypeError),
    ]:
        with pytest.raises(error):
            message.ParseFromCodedStream(stream)
    with pytest.raises(TypeError, match="binary"):
        message.ParseFromZeroCopyStream(io.StringIO("a"))
    with pytest.raises(TypeError, match="bytearray"):
        message.SerializeToString(b"")
    assert message.a() == 1
