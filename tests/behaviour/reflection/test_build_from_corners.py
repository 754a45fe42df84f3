"""`buildFrom` on odd defaults, on placeholders, and on files with several faults."""

import math

import pytest

from com.google.protobuf import (
    DynamicMessage,
    ExtensionRegistry,
    JavaFeaturesProto,
    TextFormat,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from support.sides import raises

INVALID = "DescriptorValidationException"


def build(text, dependencies=()):
    registry, builder = (
        ExtensionRegistry.newInstance(),
        FileDescriptorProto.newBuilder(),
    )
    JavaFeaturesProto.registerAllExtensions(registry)
    TextFormat.merge(f"name: 'a.proto' {text}", registry, builder)
    return FileDescriptor.buildFrom(builder.build(), list(dependencies), True)


def field_with(text, heading="", dependencies=()):
    message = f"message_type {{ name: 'M' field {{ name: 'f' number: 1 {text} }} }}"
    return build(f"{heading} {message}", dependencies).getMessageType(0).getField(0)


def default_of(kind, text):
    return field_with(f"type: TYPE_{kind} default_value: '{text}'").getDefaultValue()


@pytest.mark.parametrize(
    "kind, text, value",
    [
        ("INT32", "--1", 1),
        ("INT32", "0x-1", -1),
        ("INT64", "-0x-1", 1),
        ("UINT64", "0x-1", -1),
        ("UINT32", "0x+1", 1),
        ("UINT32", "0x-000000000000000001", -1),
        ("INT32", "+010", 10),
        ("INT32", "\N{ARABIC-INDIC DIGIT SEVEN}", 7),
        ("DOUBLE", "-0x1p99999", -math.inf),
    ],
)
def test_an_odd_default(kind, text, value):
    assert default_of(kind, text) == value


@pytest.mark.parametrize(
    "kind, text",
    [
        ("UINT32", "0x-1"),
        ("UINT64", "-0"),
        ("INT32", "--2147483648"),
        ("INT32", "08"),
        ("INT32", "0x0x1"),
        ("INT64", ""),
        ("DOUBLE", "+-Infinity"),
        ("FLOAT", "0x1.1.1p1"),
    ],
)
def test_a_bad_default_has_a_cause(kind, text):
    with raises(INVALID) as caught:
        default_of(kind, text)
    with raises("NumberFormatException"):
        raise caught.value.getCause()


def test_the_value_of_a_placeholder_enum():
    field = field_with("type: TYPE_ENUM type_name: '.p.E'")
    enum, value = field.getEnumType(), field.getDefaultValue()
    assert (value.getName(), value.getIndex()) == ("UNKNOWN_ENUM_VALUE_E_0", -1)
    assert enum.findValueByNumber(0) is value is enum.getValue(0)
    assert enum.findValueByName(value.getName()) is None
    assert enum.toProto().getValue(0).getName() == "PLACEHOLDER_VALUE"


def test_a_message_whose_placeholder_enum_has_a_declared_default():
    field = field_with("type: TYPE_ENUM type_name: '.p.E' default_value: 'X'")
    holder = field.getContainingType()
    assert DynamicMessage.getDefaultInstance(holder).getField(field) is None
    value = DynamicMessage.parseFrom(holder, b"\x08\x00").getField(field)
    assert value.getNumber() == 0


@pytest.mark.parametrize("has_import", [False, True])
def test_legacy_closed_enum_needs_an_import(has_import):
    heading = """syntax: 'editions' edition: EDITION_2023
        options { features { [pb.java] { legacy_closed_enum: true } } }
        enum_type { name: 'E' value { name: 'A' number: 0 } }"""
    imports = [JavaFeaturesProto.getDescriptor()] * has_import
    field = field_with("type: TYPE_ENUM type_name: '.E'", heading, imports)
    assert field.legacyEnumFieldTreatedAsClosed() is has_import


def fields(*declared):
    listed = [
        f"field {{ name: '{name}' number: {number} type: TYPE_{kind} }}"
        for name, number, kind in declared
    ]
    return f"message_type {{ name: 'M' {' '.join(listed)} }}"


def test_which_of_several_faults_is_reported():
    twice = [("a", 2, "INT32"), ("b", 2, "INT32")]
    for others, culprit in (
        ([("c", 3, "ENUM")], "M.c"),
        ([("c", 1, "INT32"), ("d", 1, "INT32")], "M.d"),
    ):
        with raises(INVALID) as caught:
            build(fields(*twice, *others))
        assert caught.value.getProblemSymbolName() == culprit
    with raises("IllegalArgumentException"):
        build("""syntax: 'editions' edition: EDITION_99999_TEST_ONLY
            message_type { name: 'M' options { message_set_wire_format: true }
                           extension_range { start: 4 end: 9 } }
            extension { name: 'x' number: 4 extendee: 'M' type: TYPE_INT32 }""")
