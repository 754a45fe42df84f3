"""Messages nested to the limit, and beyond it."""

import pytest
from trap.ring.left import All, Leaf

from com.google.protobuf import InvalidProtocolBufferException, TextFormat, Value
from com.google.protobuf.util import JsonFormat
from support.formats import TYPES, from_json, from_text, printed
from support.sides import raises

TOO_DEEP = "Message is nested too deep"
JSON = JsonFormat.printer().usingTypeRegistry(TYPES).omittingInsignificantWhitespace()


def nested(opening, closing, depth, core=""):
    return opening * depth + core + closing * depth


def test_100_levels_print_and_parse():
    text = nested("leaf { ", " }", 100, "a: 1")
    message = from_text(text, Leaf)
    assert printed(TextFormat.shortDebugString, message) == text
    assert from_text(message.toString(), Leaf) == message
    json = nested('{"leaf":', "}", 100, '{"a":1}')
    assert printed(JSON.print, message) == json
    assert from_json(json, Leaf) == message


@pytest.mark.parametrize("depth", [101, 100_000])
@pytest.mark.parametrize("opening", ["leaf{", "nope{", "[a.b]{"])
def test_deeper_text_is_refused(opening, depth):
    column = 101 * len(opening)
    with raises(TextFormat.ParseException, f"1:{column}: {TOO_DEEP}"):
        from_text(nested(opening, "}", depth), Leaf)


def test_an_any_counts_as_two_levels_of_text():
    opening = "any { [x/trap.three.All] { "
    message = from_text(nested(opening, " } }", 50, "i32: 1"))
    printer = TextFormat.printer().usingTypeRegistry(TYPES)
    assert printer.shortDebugString(message) == nested(opening, " } }", 50, "i32: 1")
    assert from_json(JSON.print(message)) == message
    with raises(TextFormat.ParseException):
        from_text(nested(opening, " } }", 51))


@pytest.mark.parametrize("limit", [0, 3, 500])
def test_the_text_limit_can_be_set(limit):
    parser = TextFormat.Parser.newBuilder().setRecursionLimit(limit).build()
    reached = builder = Leaf.newBuilder()
    parser.merge(nested("leaf{", "}", limit, "a: 1"), builder)
    for _ in range(limit):
        reached = reached.getLeaf()
    assert reached.getA() == 1
    with raises(TextFormat.ParseException, f"1:{5 * limit + 5}: {TOO_DEEP}"):
        parser.merge(nested("leaf{", "}", limit + 1), Leaf.newBuilder())


@pytest.mark.parametrize(
    ("message_class", "opening", "core", "closing", "deepest"),
    [
        (Leaf, '{"leaf":', "{}", "}", 100),
        (Value, "[", "1.0", "]", 100),
        (Value, '{"k":', "1.0", "}", 100),
        (All, '{"any":{"@type":"x/trap.three.All","self":', "{}", "}}", 33),
    ],
)
def test_the_json_limit(message_class, opening, core, closing, deepest):
    text = nested(opening, closing, deepest, core)
    assert JSON.print(from_json(text, message_class)) == text
    with raises(InvalidProtocolBufferException, "Hit recursion limit."):
        from_json(nested(opening, closing, deepest + 1, core), message_class)


@pytest.mark.parametrize("opening", ["[", '{"leaf":', '{"nope":[', "{a=[/**/"])
def test_far_deeper_json_is_refused_with_its_position(opening):
    with raises(InvalidProtocolBufferException) as caught:
        from_json(opening * 100_000, Leaf, JsonFormat.parser().ignoringUnknownFields())
    assert "Nesting limit 255 reached at line 1 column " in caught.value.getMessage()


def test_lenient_json_has_the_same_limits():
    assert from_json(nested("{leaf:", "}", 100, "{}"), Leaf).hasLeaf()
    with raises(InvalidProtocolBufferException, "Hit recursion limit."):
        from_json(nested("{leaf:", "}", 101, "{}"), Leaf)
    assert from_json(f"{{i32: {nested('[', ']', 254, '1')}}}").getI32() == 1
    assert from_json(f"/* {'[' * 300} */ {{str: '{'{' * 300}'}}").getStr() == "{" * 300


def test_brackets_in_strings_are_not_levels():
    text = '\\\\\\"' + "[{" * 300
    assert from_json(f'{{"str": "{text}"}}').getStr() == '\\"' + "[{" * 300
