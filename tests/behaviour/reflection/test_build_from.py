import math

import pytest

from com.google.protobuf import DynamicMessage, TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import (
    DescriptorValidationException,
    FieldDescriptor,
    FileDescriptor,
)
from support.sides import by_side, raises

INT = "name: 'f' number: 1 type: TYPE_INT32"
NAMED = "name: 'f' number: 1 type_name:"
ENUM = "enum_type {name: 'E' value {name: 'V'}}"
RANGE = "extension_range {start: 1 end: 2}"
NO_DEFAULT = "Could not parse default value"


def build(text, *imports, name="a.proto", package="p", allow_unknown=False):
    heading = f"name: '{name}' package: '{package}' "
    proto = TextFormat.parse(heading + text, FileDescriptorProto)
    return FileDescriptor.buildFrom(proto, list(imports), allow_unknown)


def message(body, name="M"):
    return f"message_type {{name: '{name}' {body}}} "


def field(body):
    return message(f"field {{{body}}}")


def only_field(file):
    return file.getMessageType(0).getField(0)


def default(kind, text):
    return field(f"name: 'f' number: 1 type: TYPE_{kind} default_value: '{text}'")


def test_a_built_type_parses_and_prints():
    descriptor = build(field(INT)).getMessageType(0)
    parsed = DynamicMessage.parseFrom(descriptor, b"\x08\x07")
    assert parsed.toString() == "f: 7\n"


@pytest.mark.parametrize(
    "type_name, full_name",
    [
        ("N", "p.q.M.N"),
        ("M.N", "p.q.M.N"),
        ("q.N", "p.q.N"),
        (".p.N", "p.N"),
        ("p.N", "p.N"),
        ("Far", "p.Far"),
    ],
)
def test_the_innermost_scope_wins(type_name, full_name):
    outer = build(message("", "N") + message("", "Far"), name="b.proto")
    body = f"field {{{NAMED} '{type_name}'}} nested_type {{name: 'N'}}"
    file = build(message(body) + message("", "N"), outer, package="p.q")
    assert only_field(file).getMessageType().getFullName() == full_name


def test_the_type_follows_from_its_name():
    found = only_field(build(field(f"{NAMED} 'E'") + ENUM))
    assert found.getType() is FieldDescriptor.Type.ENUM


def test_only_public_imports_are_passed_on():
    base, user = build(message("", "N"), name="base"), field(f"{NAMED} 'N'")
    public = build("dependency: 'base' public_dependency: 0", base, name="b")
    assert only_field(build(user, public)).getMessageType() is base.getMessageType(0)
    with raises(DescriptorValidationException, 'p.M.f: "N" is not defined.'):
        build(user, build("dependency: 'base'", base, name="b"))


def test_placeholders():
    stand_in = only_field(build(field(f"{NAMED} 'q.N'"), allow_unknown=True))
    stand_in = stand_in.getMessageType()
    assert stand_in.isPlaceholder() and stand_in.getFile().isPlaceholder()
    assert stand_in.getFile().getName() == "q.N.placeholder.proto"
    assert stand_in.getFields() == [] and stand_in.isExtensionNumber(5)
    enum = only_field(build(field(f"{NAMED} 'E' type: TYPE_ENUM"), allow_unknown=True))
    assert enum.getEnumType().isPlaceholder()
    assert enum.getDefaultValue().getName() == "UNKNOWN_ENUM_VALUE_E_0"


def test_the_declared_default_of_a_placeholder_enum():
    file = build(field(f"{NAMED} 'E' default_value: 'X'"), allow_unknown=True)
    assert only_field(file).getDefaultValue() is None


@pytest.mark.parametrize(
    "kind, text, value",
    [
        ("INT32", "-0x10", -16),
        ("SINT64", "010", 8),
        ("FIXED32", "4294967295", -1),
        ("DOUBLE", "1e400", math.inf),
        ("DOUBLE", "0x1p3", 8.0),
        ("FLOAT", "-Infinity", -math.inf),
        ("FLOAT", "1.5f", 1.5),
        ("BOOL", "TRUE", True),
        ("BOOL", "yes", False),
    ],
)
def test_default_spellings(kind, text, value):
    assert only_field(build(default(kind, text))).getDefaultValue() == value


@pytest.mark.parametrize(
    "text, problem",
    [
        (message("", ""), "p.: Missing name."),
        (message("", "a b"), 'p.a b: "a b" is not a valid identifier.'),
        (message("") * 2, 'p.M: "M" is already defined in "p".'),
        ("enum_type {name: 'E'}", "p.E: Enums must contain at least one value."),
        ("public_dependency: 0", "a.proto: Invalid public dependency index."),
        (
            "dependency: 'x' public_dependency: 0",
            "a.proto: Invalid public dependency: x",
        ),
        (field(f"{INT} number: 0"), "p.M.f: Field numbers must be positive integers."),
        (
            message(f"field {{{INT}}} field {{{INT} name: 'g'}}"),
            'p.M.g: Field number 1 has already been used in "p.M" by field "f".',
        ),
        (
            field(f"{INT} oneof_index: 0"),
            "p.M.f: FieldDescriptorProto.oneof_index is out of range for type M",
        ),
        (
            message(
                f"field {{{INT} oneof_index: 0 proto3_optional: true}} "
                f"field {{{INT} name: 'g' number: 2 oneof_index: 1}} "
                "oneof_decl {name: '_f'} oneof_decl {name: 'o'}"
            ),
            "p.M: Synthetic oneofs must come last.",
        ),
        (
            field(f"{INT} extendee: 'M'"),
            "p.M.f: FieldDescriptorProto.extendee set for non-extension field.",
        ),
        (
            f"extension {{{INT}}}",
            "p.f: FieldDescriptorProto.extendee not set for extension field.",
        ),
        (
            f"extension {{{INT} extendee: 'M' oneof_index: 0}}",
            "p.f: FieldDescriptorProto.oneof_index set for extension field.",
        ),
        (
            message("") + f"extension {{{INT} extendee: 'M'}}",
            'p.f: "p.M" does not declare 1 as an extension number.',
        ),
        (
            message(RANGE + " options {message_set_wire_format: true}")
            + f"extension {{{INT} extendee: 'M'}}",
            "p.f: Extensions of MessageSets may not be required or repeated messages.",
        ),
        (field(f"{NAMED} 'X'"), 'p.M.f: "X" is not defined.'),
        (field(f"{NAMED} 'M' type: TYPE_ENUM"), 'p.M.f: "M" is not an enum type.'),
        (
            field(f"{NAMED} 'E' type: TYPE_MESSAGE") + ENUM,
            'p.M.f: "E" is not a message type.',
        ),
        (
            field(f"{INT} type_name: 'M'"),
            "p.M.f: Field with primitive type has type_name.",
        ),
        (
            field(f"{INT} type: TYPE_GROUP"),
            "p.M.f: Field with message or enum type missing type_name.",
        ),
        (
            field(f"{INT} options {{packed: true}}"),
            "p.M.f: [packed = true] can only be specified for repeated primitive fields.",
        ),
        (
            field(f"{NAMED} 'M' default_value: ''"),
            "p.M.f: Messages can't have default values.",
        ),
        (
            field(f"{INT} label: LABEL_REPEATED default_value: '1'"),
            "p.M.f: Repeated fields cannot have default values.",
        ),
        (
            field(f"{NAMED} 'E' default_value: 'X'") + ENUM,
            'p.M.f: Unknown enum default value: "X"',
        ),
        (default("INT32", "2147483648"), f'p.M.f: {NO_DEFAULT}: "2147483648"'),
        (default("UINT64", "-1"), f'p.M.f: {NO_DEFAULT}: "-1"'),
        (default("DOUBLE", "1_0"), f'p.M.f: {NO_DEFAULT}: "1_0"'),
        (
            default("BYTES", "\\\\q"),
            "p.M.f: Couldn't parse default value: Invalid escape sequence: '\\q'",
        ),
        (
            "service {name: 'S' method {name: 'm' input_type: 'E'}}" + ENUM,
            'p.S.m: "E" is not a message type.',
        ),
    ],
)
def test_invalid_files(text, problem):
    with raises(DescriptorValidationException, problem) as caught:
        build(text)
    name, _, description = problem.partition(": ")
    assert caught.value.getProblemSymbolName() == name
    assert caught.value.getDescription() == description


def test_the_error_holds_the_proto_at_fault():
    with raises(DescriptorValidationException) as caught:
        build(field(f"{NAMED} 'X'"))
    assert caught.value.getProblemProto().getTypeName() == "X"


def test_a_type_cannot_take_the_name_of_a_package():
    other = build("", name="b.proto", package="p.M")
    problem = 'p.M: "p.M" is already defined in file "b.proto".'
    with raises(DescriptorValidationException, problem):
        build(message(""), other)


def test_a_field_without_a_type():
    with raises(
        by_side(java="NullPointerException", ours=DescriptorValidationException)
    ):
        build(field("name: 'f' number: 1"))


@pytest.mark.parametrize("edition", ["EDITION_UNKNOWN", "EDITION_99999_TEST_ONLY"])
def test_unsupported_editions(edition):
    with raises("IllegalArgumentException"):
        build(f"syntax: 'editions' edition: {edition}")


def test_features_are_inherited():
    heading = "syntax: 'editions' edition: EDITION_2023 "
    heading += "options {features {field_presence: IMPLICIT}} "
    explicit = "options {features {field_presence: EXPLICIT}}"
    assert not only_field(build(heading + field(INT))).hasPresence()
    assert only_field(build(heading + field(f"{INT} {explicit}"))).hasPresence()


def test_the_required_label_means_nothing_in_an_edition():
    heading = "syntax: 'editions' edition: EDITION_2023 "
    found = only_field(build(heading + field(f"{INT} label: LABEL_REQUIRED")))
    assert not found.isRequired() and not found.isOptional()
