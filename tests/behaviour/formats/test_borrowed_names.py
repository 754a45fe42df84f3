"""Types that have the name of a well-known type, and another shape."""

import pytest

from com.google.protobuf import (
    DynamicMessage,
    InvalidProtocolBufferException,
    TextFormat,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from com.google.protobuf.util import JsonFormat
from support.formats import TYPES, outcome
from support.sides import by_side, raises

JSON = JsonFormat.printer().usingTypeRegistry(TYPES)
# (name, number, type) of each field
NUMBER = [("value", 1, "INT32")]
STRINGS = [("x", 1, "STRING"), ("y", 2, "STRING")]


def builder_of(name, fields, text=""):
    declared = "".join(
        f'field {{ name: "{field}" number: {number} type: TYPE_{kind} }}'
        for field, number, kind in fields
    )
    proto = TextFormat.parse(
        'name: "borrowed.proto" package: "google.protobuf" syntax: "proto3"'
        f'message_type {{ name: "{name}" {declared} }}',
        FileDescriptorProto,
    )
    file = FileDescriptor.buildFrom(proto, [])
    builder = DynamicMessage.newBuilder(file.findMessageTypeByName(name))
    TextFormat.merge(text, builder)
    return builder


@pytest.mark.parametrize(
    ("fields", "text"), [(NUMBER, "value: 1"), (STRINGS, 'x: "x/trap.three.Leaf"')]
)
def test_text_prints_such_an_any_plainly(fields, text):
    printer = TextFormat.printer().usingTypeRegistry(TYPES)
    assert printer.shortDebugString(builder_of("Any", fields, text).build()) == text


def test_text_cannot_expand_into_such_an_any():
    parser = TextFormat.Parser.newBuilder().setTypeRegistry(TYPES).build()
    with raises(by_side(java="NullPointerException", ours="ParseException")):
        parser.merge("[x/trap.three.Leaf] {}", builder_of("Any", NUMBER))


@pytest.mark.parametrize(
    ("name", "fields", "text", "expected"),
    [
        ("Any", NUMBER, "", "{}"),
        ("Any", NUMBER, "value: 1", "Invalid Any type."),
        ("Any", STRINGS, 'x: "a"', "Invalid Any type."),
        ("Timestamp", NUMBER, "value: 1", '"1970-01-01T00:00:01Z"'),
        ("Duration", STRINGS, 'x: "a"', '"0s"'),
        ("FieldMask", NUMBER, "value: 1", '""'),
        ("FieldMask", STRINGS, 'x: "a_b"', '"aB"'),
        ("Struct", NUMBER, "", "Invalid Struct type."),
        ("ListValue", NUMBER, "", "Invalid ListValue type."),
        ("Value", NUMBER, "value: 1", "1"),
        ("Value", STRINGS, 'x: "a" y: "b"', "Invalid Value type."),
        ("BoolValue", [("value", 7, "INT32")], "value: 2", "2"),
        ("BoolValue", STRINGS, "", "Invalid Wrapper type."),
    ],
)
def test_printing_json(name, fields, text, expected):
    message = builder_of(name, fields, text).build()
    assert outcome(lambda: JSON.print(message)) == expected


@pytest.mark.parametrize(
    ("name", "fields", "json", "expected"),
    [
        ("Any", NUMBER, "{}", "Invalid Any type."),
        ("Timestamp", NUMBER, '"1970-01-01T00:00:01Z"', "value: 1"),
        ("Duration", STRINGS, '"1.5s"', "1: 1 2: 500000000"),
        ("FieldMask", NUMBER, '"a"', '1: "a"'),
        ("FieldMask", STRINGS, '"a,bC"', 'x: "b_c"'),
        ("Struct", NUMBER, "{}", "Invalid Struct type."),
        ("ListValue", NUMBER, "[]", "Invalid ListValue type."),
        ("Value", [("string_value", 7, "STRING")], '"a"', 'string_value: "a"'),
        ("BoolValue", [("value", 7, "INT32")], "2", "value: 2"),
        ("BoolValue", STRINGS, "1", "Invalid wrapper type: google.protobuf.BoolValue"),
    ],
)
def test_parsing_json(name, fields, json, expected):
    def read():
        builder = builder_of(name, fields)
        JsonFormat.parser().merge(json, builder)
        return TextFormat.shortDebugString(builder.build())

    assert outcome(read) == expected


def test_a_value_without_the_field_for_its_json():
    with raises(InvalidProtocolBufferException):
        JsonFormat.parser().merge("1", builder_of("Value", NUMBER))
