"""Printing one field's value, which Java casts and does not check against the field."""

import pytest
from trap.ring.left import All, Leaf, Mood

from com.google.protobuf import ByteString, Int32Value, NullValue, TextFormat
from support.formats import appended
from support.sides import raises

PRINTER = TextFormat.printer()
field = All.getDescriptor().findFieldByName


def value_text(name, value):
    return appended(lambda output: PRINTER.printFieldValue(field(name), value, output))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "text") for name in "i32 u64 flt flag raw mood leaf".split()),
        *((name, "text") for name in ("ints", "by_name")),
        ("i32", True),
        ("str", ByteString.copyFromUtf8("a")),
        ("mood", Leaf.getDefaultInstance()),
    ],
)
def test_a_value_of_another_class(name, value):
    with raises("ClassCastException"):
        value_text(name, value)
    with raises("ClassCastException"):
        PRINTER.printFieldToString(field(name), value)
    with raises("NullPointerException"):
        value_text(name, None)
    with raises("NullPointerException"):
        PRINTER.shortDebugString(field(name), None)


def test_a_list_with_an_item_of_another_class():
    for name in ("ints", "leaves"):
        with raises("ClassCastException"):
            PRINTER.printFieldToString(field(name), ["text"])


def test_any_message_or_enum_value_prints():
    assert value_text("leaf", Int32Value.of(1)) == "value: 1\n"
    assert value_text("leaf", Leaf.newBuilder().setA(1)) == "a: 1\n"
    assert value_text("mood", NullValue.NULL_VALUE.getValueDescriptor()) == "NULL_VALUE"
    assert value_text("raw", b"a") == '"a"'
    text = PRINTER.shortDebugString(field("leaves"), [Int32Value.of(1)])
    assert text == "leaves { value: 1 }"


def test_an_alias_and_an_unknown_number_print_as_they_are():
    enum = Mood.getDescriptor()
    assert value_text("mood", enum.findValueByName("HAPPY")) == "HAPPY"
    assert value_text("mood", enum.findValueByNumberCreatingIfUnknown(9)) == "9"
