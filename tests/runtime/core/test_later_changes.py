"""A message is read long after its parse, so it must not depend on what can change."""

import io

import pytest
from trap.more import More
from trap.ring.left import All
from trap.two import Two
from trap.two.Two import Old

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    DynamicMessage,
    ExtensionRegistry,
    UnsafeByteOperations,
)
from support.kinds import delimited


def from_a_shared_stream(buffer):
    stream = io.BytesIO(buffer)
    message = All.parseFrom(stream)
    stream.getbuffer()[:] = bytes(len(buffer))
    return message


def aliasing(buffer):
    stream = CodedInputStream.newInstance(buffer)
    stream.enableAliasing(True)
    return All.parseFrom(stream)


PARSES = {
    "bytearray": All.parseFrom,
    "view": lambda buffer: All.parseFrom(memoryview(buffer)),
    "read-only view": lambda buffer: All.parseFrom(memoryview(buffer).toreadonly()),
    "range": lambda buffer: All.parser().parseFrom(buffer, 0, len(buffer)),
    "merge": lambda buffer: All.newBuilder().mergeFrom(buffer).build(),
    "dynamic": lambda buffer: DynamicMessage.parseFrom(All.getDescriptor(), buffer),
    "wrapped": lambda buffer: All.parseFrom(UnsafeByteOperations.unsafeWrap(buffer)),
    "coded": lambda buffer: All.parseFrom(CodedInputStream.newInstance(buffer)),
    "aliasing": aliasing,
    "stream": from_a_shared_stream,
}


@pytest.mark.parametrize("parse", PARSES.values(), ids=PARSES)
def test_a_buffer_may_change_after_the_parse(parse):
    builder = All.newBuilder().setRaw(ByteString.copyFrom(b"r" * 5000))
    builder.addAllInts(range(100)).addAllStrs(["s"] * 100).putByName("k", 1)
    builder.getSelfBuilder().addLeavesBuilder().setA(1)
    expected = builder.build()
    buffer = bytearray(expected.toByteArray())
    message = parse(buffer)
    buffer[:] = b"\xff" * len(buffer)
    buffer.clear()  # Refused if something still holds a view of it.
    assert message.toByteArray() == expected.toByteArray()
    assert message == expected


@pytest.mark.parametrize("unmodifiable", [False, True])
def test_an_extension_registered_after_the_parse_stays_unknown(unmodifiable):
    registry = ExtensionRegistry.newInstance()
    registry.add(Two.lowExt)
    given = registry.getUnmodifiable() if unmodifiable else registry
    # These bytes are no message, which only a parser that knows the extension sees.
    data = delimited(31, b"\x50\x01" + delimited(14, b"\x0a\x7f"))
    message = Old.parseFrom(data, given)
    registry.add(More.oldExt)
    child = message.getChild()
    assert child.getExtension(Two.lowExt) == 1
    assert not child.hasExtension(More.oldExt)
    assert child.getUnknownFields().hasField(14)
    with pytest.raises(OSError, match="ended unexpectedly"):
        Old.parseFrom(data, given)


def test_an_extension_replaced_after_the_parse_keeps_its_type():
    registry = ExtensionRegistry.newInstance()
    registry.add(More.oldExt)
    message = Old.parseFrom(delimited(31, delimited(14, b"\x08\x05")), registry)
    field = More.oldExt.getDescriptor()
    registry.add(field, All.getDefaultInstance())
    assert message.getChild().getField(field) == Old.newBuilder().setFirst(5).build()
