"""Fuzzes `CodedInputStream`, and a parse from one against a parse from bytes."""

import contextlib
import io
import random

import harness

from com.google.protobuf import (
    CodedInputStream,
    InvalidProtocolBufferException,
    TextFormat,
    UnknownFieldSet,
)
from com.google.protobuf.util import JsonFormat
from jproto import IllegalArgumentException

READS = """readTag readInt32 readInt64 readSInt32 readSInt64 readBool readFixed32
    readFixed64 readFloat readDouble readString readStringRequireUtf8 readByteArray
    readRawByte isAtEnd getTotalBytesRead skipMessage""".split()


def calls(source, seed):
    """The results of some reads, up to the first error."""
    choices, results = random.Random(seed), []
    with contextlib.suppress(InvalidProtocolBufferException):
        for name in choices.choices(READS, k=12):
            results.append(repr(getattr(source, name)()))
    return results


def outcome(parse, *arguments):
    try:
        return parse(*arguments)
    except InvalidProtocolBufferException:
        return None


def check(data):
    message_class, options, payload = harness.split(data)
    new = CodedInputStream.newInstance
    assert calls(new(payload), options) == calls(new(io.BytesIO(payload), 8), options)

    unknown = outcome(UnknownFieldSet.parseFrom, payload)
    if unknown is not None:
        assert UnknownFieldSet.parseFrom(unknown.toByteArray()) == unknown

    parse = message_class.parser().parsePartialFrom
    registry = [harness.EXTENSIONS] if options & 1 else []
    source = new(io.BytesIO(payload), 8) if options & 2 else new(payload)
    message, usual = outcome(parse, source, *registry), outcome(
        parse, payload, *registry
    )
    if message is None:
        assert usual is None
        return
    assert message == usual and message.hashCode() == usual.hashCode()
    assert message.toString() == usual.toString()
    # As in Java, a MessageSet writes only those unknown fields that could be items.
    if not message.getDescriptorForType().getOptions().getMessageSetWireFormat():
        assert parse(message.toByteArray(), *registry) == message
    TextFormat.printer().usingTypeRegistry(harness.TYPES).printToString(usual)
    with contextlib.suppress(InvalidProtocolBufferException, IllegalArgumentException):
        JsonFormat.printer().usingTypeRegistry(harness.TYPES).print(usual)


if __name__ == "__main__":
    harness.main("coded_stream", check, lambda text, message: message.toByteArray())
