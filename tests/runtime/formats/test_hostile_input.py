"""Very deep messages and very long input end in a result or an exception."""

import contextlib
import sys

import pytest
from trap.ring.left import All, Leaf

from com.google.protobuf import (
    Any,
    ByteString,
    InvalidProtocolBufferException,
    TextFormat,
)
from com.google.protobuf.util import JsonFormat
from support import interpreted
from support.formats import TYPES, from_json, from_text
from support.kinds import delimited

ERRORS = (TextFormat.ParseException, InvalidProtocolBufferException)


def test_printing_a_message_100000_deep_raises_where_java_overflows():
    message = Leaf.getDefaultInstance()
    for _ in range(100_000):
        message = Leaf.newBuilder().setLeaf(message).build()
    for print_it in (
        str,
        repr,
        TextFormat.shortDebugString,
        JsonFormat.printer().print,
    ):
        with pytest.raises(RecursionError):
            print_it(message)


def test_a_raised_limit_holds_beyond_the_interpreters():
    depth = 10 * sys.getrecursionlimit()
    options = TextFormat.Parser.newBuilder().setRecursionLimit(depth)
    message = builder = Leaf.newBuilder()
    options.build().merge("leaf{" * depth + "a: 1" + "}" * depth, builder)
    for _ in range(depth):
        message = message.getLeaf()
    assert message.getA() == 1


def test_bytes_that_nest_without_end_are_expanded_200_levels():
    data = b""
    for _ in range(2000):
        data = delimited(5, data)
    assert Leaf.parseFrom(data).toString().count("5: {") == 200


def test_a_chain_of_anys_has_an_end():
    message = Any.getDefaultInstance()
    for _ in range(2000):
        message = Any.pack(message, "x")
    text = TextFormat.printer().usingTypeRegistry(TYPES).printToString(message)
    assert text.count("[x/google.protobuf.Any] {") == 200
    with pytest.raises(InvalidProtocolBufferException, match="too many levels"):
        JsonFormat.printer().usingTypeRegistry(TYPES).print(message)


# (parser, start, the part that repeats, end)
REPEATING = [
    (from_text, "", "leaves { a: 1 } ", ""),
    (from_text, "", "self { leaves { a: 1 } } ", ""),
    (from_text, "", "self { self { leaf_by_name { key: '%d' } } } ", ""),
    (from_text, "", "nope: 1\n", ""),
    (from_text, "str: ", "'a' ", ""),
    (from_text, "[", "a.", ""),
    (from_text, "any { [", "a/", ""),
    (from_json, '{"leaves": [', '{"a": 1}, ', "{}]}"),
    (from_json, '{"object": {', '"%d": [1], ', '"": 1}}'),
    (from_json, '{"object": {', '"%d": [1], ', '"0": 1}}'),
    (from_json, "{object: {", "k%d = ['a'; b,] /* c */ ;", "k0: 1}}"),
]


def cost_of_parse(parser_name, text):
    def parse():
        with contextlib.suppress(*ERRORS):
            globals()[parser_name](text)

    return interpreted.calls_made_by(parse)


@pytest.fixture(scope="module")
def calls():
    with interpreted.peer(cost_of_parse) as peer:
        yield peer.call


@pytest.mark.parametrize(("parse", "start", "part", "end"), REPEATING)
def test_work_grows_in_step_with_the_input(calls, parse, start, part, end):
    def cost(size):
        text = start + "".join(part.replace("%d", str(i)) for i in range(size)) + end
        return calls(parse.__name__, text)

    cost(1)  # Fills the caches.
    assert cost(800) < 4.2 * cost(200)


# At this length a pattern that backtracks would take minutes.
LONG = 500_000


@pytest.mark.parametrize(
    ("parse", "start", "part", "end"),
    [
        (from_text, "i64: ", "9", ""),
        (from_text, "dbl: ", "1", "x"),
        (from_text, "dbl: ", "0", "x"),
        (from_text, "str: '", "\\", ""),
        (from_text, "", " ", "?"),
        (from_text, "any { [", "a", "/%] {} }"),
        (from_json, '{"i64": ', "9", "}"),
        (from_json, '{"i64": 1e', "9", "}"),
        (from_json, '{"dbl": "', "1", 'x"}'),
        (from_json, '{"str": "', "a", ""),
        (from_json, '{"span": "', "1", 's"}'),
        (from_json, '{"span": "', "0", 'xs"}'),
        (from_json, '{"when": "', "1", '-1-1T0:0:0Z"}'),
        (from_json, '{"when": "', " ", 'T0:0:0Z"}'),
        (from_json, '{"dbl": 1e', "9", "}"),
        (from_json, "{flt: 0x", "1", "}"),
        (from_json, "{flt: 0x1p", "9", "}"),
        (from_json, "{i64: ", "٣", "}"),
        (from_json, "{i32: ", "[", ""),
        (from_json, "{str: '", "\\'", ""),
        (from_json, "{", "/* ", ""),
        (from_json, "{", "#\n", ""),
        (from_text, "i64: --", "9", "x"),
        (from_text, "dbl: 0x", "1", ""),
    ],
)
def test_one_very_long_token_is_refused(parse, start, part, end):
    with pytest.raises(ERRORS):
        parse(start + part * LONG + end)


def test_very_long_values_are_read():
    assert from_text(f"flt: 1.{'0' * LONG}1").getFlt() == 1
    assert from_json(f'{{"i64": 1.{"0" * LONG}}}').getI64() == 1
    message = All.newBuilder().setRaw(ByteString.copyFrom(b"\xff" * 100_000)).build()
    assert from_text(message.toString()) == message
