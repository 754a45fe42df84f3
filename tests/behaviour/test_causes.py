"""The exceptions that wrap another."""

import io

import pytest
from trap.ring.left import Leaf

from com.google.protobuf import ByteString, CodedOutputStream, UnknownFieldSet
from support.sides import failing_stream, raises, shared_buffer

INVALID = "InvalidProtocolBufferException"


def cause_of(expected, call, *arguments):
    """The simple name of the cause's class, or None."""
    with raises(expected) as caught:
        call(*arguments)
    cause = caught.value.getCause()
    return None if cause is None else type(cause).__name__.rpartition(".")[2]


@pytest.mark.parametrize("method", ["parseFrom", "parsePartialFrom"])
def test_only_a_parser_wraps_the_error_of_a_stream(method):
    parse = getattr(Leaf.parser(), method)
    assert cause_of(INVALID, parse, failing_stream()) == "IOException"
    assert cause_of("IOException", Leaf.parseFrom, failing_stream()) is None


@pytest.mark.parametrize("method", ["parseDelimitedFrom", "parsePartialDelimitedFrom"])
def test_only_a_parser_wraps_the_error_of_a_delimited_stream(method):
    parse = getattr(Leaf.parser(), method)
    assert cause_of(INVALID, parse, failing_stream()) == "IOException"
    assert cause_of("IOException", Leaf.parseDelimitedFrom, failing_stream()) is None


def test_a_size_that_is_cut_short():
    parse = UnknownFieldSet.getDefaultInstance().getParserForType().parseDelimitedFrom
    assert cause_of(INVALID, parse, io.BytesIO(b"\x80")) == INVALID


def test_a_negative_length():
    for parse in (Leaf.parser().parseFrom, Leaf.newBuilder().mergeFrom):
        assert cause_of("IllegalArgumentException", parse, b"ab", 0, -1) == INVALID


def test_a_full_array():
    output = CodedOutputStream.newInstance(shared_buffer(b"a"))
    cause = cause_of("OutOfSpaceException", output.writeString, 1, "abc")
    assert cause.endswith("IndexOutOfBoundsException")


def test_an_unknown_charset():
    unknown, data = "UnsupportedEncodingException", ByteString.copyFromUtf8("a")
    assert cause_of(unknown, data.toString, "nope") == "UnsupportedCharsetException"
    assert cause_of(unknown, ByteString.copyFrom, "a", "nope") is None
