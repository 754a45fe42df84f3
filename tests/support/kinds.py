"""Sample values of every field type, for the schemas shapes2.proto and shapes3.proto."""

import io
from typing import NamedTuple

import pytest

from com.google.protobuf import ByteString, TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor

# An unknown field that makes a message large, which must change nothing.
PADDING = bytes.fromhex("c2a3098827") + b"\xff" * 5000


class Kind(NamedTuple):
    """A field type. `wire` is the encoding of `first`, without its tag."""

    name: str
    number: int
    wire_type: int
    default: object
    first: object
    second: object
    wire: bytes

    def method(self, target, pattern):
        """The accessor that `pattern`, such as "get{}Count", names for this field."""
        return getattr(target, pattern.format(f"F{self.name.capitalize()}"))

    def call(self, target, pattern, *arguments):
        return self.method(target, pattern)(*arguments)

    def record(self, number=None):
        """`first` with its tag."""
        return varint((number or self.number) << 3 | self.wire_type) + self.wire


def kinds(package):
    """Every type, with the enum and message values of the Java package `package`."""
    color, part = package.Color, package.Part
    int_max, long_max = 2**31 - 1, 2**63 - 1
    parts = (part.newBuilder().setA(1).build(), part.newBuilder().setB(2).build())
    blobs = (ByteString.copyFrom(b"\xff\x00"), ByteString.copyFromUtf8("b"))
    rows = [
        ("int32", 0, 0, -1, int_max, "ffffffffffffffffff01"),
        ("int64", 0, 0, -long_max - 1, long_max, "80808080808080808001"),
        ("uint32", 0, 0, -1, int_max, "ffffffff0f"),
        ("uint64", 0, 0, -1, long_max, "ffffffffffffffffff01"),
        ("sint32", 0, 0, -int_max - 1, int_max, "ffffffff0f"),
        ("sint64", 0, 0, -2, long_max, "03"),
        ("fixed32", 5, 0, -2, int_max, "feffffff"),
        ("fixed64", 1, 0, -2, long_max, "feffffffffffffff"),
        ("sfixed32", 5, 0, -2, int_max, "feffffff"),
        ("sfixed64", 1, 0, -2, long_max, "feffffffffffffff"),
        ("float", 5, 0.0, 1.5, -0.25, "0000c03f"),
        ("double", 1, 0.0, 1.5, 0.1, "000000000000f83f"),
        ("bool", 0, False, True, False, "01"),
        ("string", 2, "", "é", "\U0001f600", "02c3a9"),
        ("bytes", 2, ByteString.EMPTY, *blobs, "02ff00"),
        ("enum", 0, color.BLACK, color.BLUE, color.RED, "feffffffffffffffff01"),
        ("message", 2, part.getDefaultInstance(), *parts, "020801"),
    ]
    return [
        Kind(name, number, *values, bytes.fromhex(wire))
        for number, (name, *values, wire) in enumerate(rows, 1)
    ]


def each_kind(*types, only=None, without=()):
    """Parametrize a test by `(cls, kind)`, for pairs `(package, message name)`."""
    cases = [
        pytest.param(
            getattr(package, name), kind, id=f"{package.__name__}.{name}-{kind.name}"
        )
        for package, name in types
        for kind in kinds(package)
        if kind.name not in without and (only is None or kind.name in only)
    ]
    return pytest.mark.parametrize(("cls", "kind"), cases)


def readers(builder):
    """The builder, and its content in every form that must read the same."""
    built = builder.buildPartial()
    parser = built.getParserForType()
    small = parser.parsePartialFrom(built.toByteArray())
    large = parser.parsePartialFrom(io.BytesIO(built.toByteArray() + PADDING))
    messages = [built, small, large]
    builders = [message.toBuilder() for message in messages]
    merged = built.newBuilderForType().mergeFrom(built.toByteArray())
    return [builder, *messages, *builders, merged, large.toBuilder().buildPartial()]


def same(actual, expected):
    """Equal, and not merely as 1 equals True or 1.0."""
    is_plain = isinstance(expected, int | float | str)
    return actual == expected and (not is_plain or type(actual) is type(expected))


def varint(number):
    low, rest = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + varint(rest) if rest else bytes([low])


def described(schema, *imports):
    """The first message type of a file that is given in text format."""
    proto = TextFormat.parse(schema, FileDescriptorProto)
    return FileDescriptor.buildFrom(proto, list(imports)).getMessageTypes().get(0)


def delimited(number, payload):
    """A length-delimited field."""
    return varint(number << 3 | 2) + varint(len(payload)) + payload
