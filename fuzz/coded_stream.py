"""Fuzzes `CodedInputStream`, and the Python decoder against the usual parser (upb)."""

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

END_GROUP = 4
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
    # A limit below upb's selects the Python decoder.
    source.setRecursionLimit(99)
    message, usual = outcome(parse, source, *registry), outcome(
        parse, payload, *registry
    )
    if source.getLastTag() & 7 == END_GROUP:
        # A stream leaves a stray end-group tag for its caller to judge.
        assert usual is None
        return
    if message is None:
        assert usual is None or _depth(usual) >= 100
        return
    assert message == usual and message.hashCode() == usual.hashCode()
    assert message.toString() == usual.toString()
    # As in Java, a MessageSet writes only those unknown fields that could be items.
    if not message.getDescriptorForType().getOptions().getMessageSetWireFormat():
        assert parse(message.toByteArray(), *registry) == message
    TextFormat.printer().usingTypeRegistry(harness.TYPES).printToString(usual)
    with contextlib.suppress(InvalidProtocolBufferException, IllegalArgumentException):
        JsonFormat.printer().usingTypeRegistry(harness.TYPES).print(usual)


def _depth(message):
    lines = message.toString().splitlines()
    openings = (line for line in lines if line.endswith("{"))
    return max(((len(x) - len(x.lstrip())) // 2 + 1 for x in openings), default=0)


if __name__ == "__main__":
    harness.main("coded_stream", check, lambda text, message: message.toByteArray())
