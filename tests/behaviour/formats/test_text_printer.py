"""`toString()`, `TextFormat.printer()` with its options, and `DebugFormat`."""

import math

import pytest
from trap.ring.left import All, Leaf
from trap.ring.right import Featured
from trap.two.Two import Bag, Old

from com.google.protobuf import (
    Any,
    ByteString,
    DebugFormat,
    DynamicMessage,
    TextFormat,
    UnknownFieldSet,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from jproto import IllegalArgumentException
from support.formats import EXTENSIONS, TYPES, appended, from_text, printed
from support.sides import Integer, Long, by_side, ours_only, raises

PRINTER = TextFormat.printer()
LINE = PRINTER.emittingSingleLine(True)
UNKNOWN = bytes.fromhex(
    "e00301 e503ffffffff e1030100000000000000 e203020801 e20300 e20301ff e3030802e403"
)


def text(message, printer=PRINTER):
    return printed(printer.printToString, message)


def field(name):
    return All.getDescriptor().findFieldByName(name)


def test_layout():
    message = from_text("leaves {} leaves { a: 1 } i32: -1 leaf { leaf { r: [1, 2] } }")
    expected = (
        "i32: -1\nleaf {\n  leaf {\n    r: 1\n    r: 2\n  }\n}\n"
        "leaves {\n}\nleaves {\n  a: 1\n}\n"
    )
    assert text(message) == printed(str, message) == expected
    assert printed(lambda form: form.toString(), message) == expected
    assert appended(lambda out: PRINTER.print(message, out)) == expected
    assert TextFormat.defaultFormatPrinter().printToString(message) == expected
    assert text(All.getDefaultInstance()) == ""


@pytest.mark.parametrize(
    "line",
    [
        "i32: -2147483648 i64: -9223372036854775808 u32: 4294967295",
        "u64: 18446744073709551615 f32: 4294967295 f64: 18446744073709551615",
        "s32: -1 s64: -2 sf32: -3 sf64: -4 flag: true",
        "mood: LOW maybe: 0 moods: CALM moods: 9 one_int: 0",
        'strs: "" unpacked: 18446744073709551615 raws: ""',
        "by_uint { key: 4294967295 value: 1 }",
    ],
)
def test_values_print_as_they_are_written(line):
    assert text(from_text(line), LINE) == line


def test_an_alias_prints_as_the_first_name():
    assert text(from_text("mood: HAPPY")) == "mood: GLAD\n"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (1.0, "1.0"),
        (9999999.0, "9999999.0"),
        (1e7, "1.0E7"),
        (0.001, "0.001"),
        (1e-4, "1.0E-4"),
        (5e-324, "4.9E-324"),
        (-0.0, "-0.0"),
        (1.7976931348623157e308, "1.7976931348623157E308"),
        (math.nan, "NaN"),
        (math.inf, "Infinity"),
        (-math.inf, "-Infinity"),
        (2e23, by_side(java="1.9999999999999998E23", ours="2.0E23")),
    ],
)
def test_doubles(value, expected):
    assert text(All.newBuilder().setDbl(value).build()) == f"dbl: {expected}\n"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (1 / 3, "0.33333334"),
        (0.1, "0.1"),
        (1e-45, "1.4E-45"),
        (3.4028234663852886e38, "3.4028235E38"),
        (-0.0, "-0.0"),
        (math.nan, "NaN"),
        (2.0**31, by_side(java="2.14748365E9", ours="2.1474836E9")),
    ],
)
def test_floats(value, expected):
    assert text(All.newBuilder().setFlt(value).build()) == f"flt: {expected}\n"


def test_escapes():
    awkward = "é\a\b\v\f\n\r\t\x01\x7f'\"\\?"
    builder = All.newBuilder().setStr(awkward).setRaw(ByteString.copyFromUtf8(awkward))
    escaped = r'''"\303\251\a\b\v\f\n\r\t\001\177\'\"\\?"'''
    assert text(builder.build()) == f"str: {escaped}\nraw: {escaped}\n"
    raw = '"é\a\b\v\f\\n\r\t\x01\x7f\'\\"\\\\?"'
    unicode = f"str: {raw}\nraw: {escaped}\n"
    assert text(builder.build(), PRINTER.escapingNonAscii(False)) == unicode
    assert TextFormat.printToUnicodeString(builder) == unicode
    assert appended(lambda out: TextFormat.printUnicode(builder, out)) == unicode


def test_map_entries_are_sorted_and_show_zeros():
    message = from_text(
        "by_int { key: 2 } by_int {} by_int { key: -1 } leaf_by_name {}"
    )
    assert text(message, LINE) == (
        'by_int { key: -1 value: "" } by_int { key: 0 value: "" } '
        'by_int { key: 2 value: "" } leaf_by_name { key: "" value { } }'
    )


def test_groups_and_extensions():
    line = (
        "first: 1 [trap.two.low_ext]: 2 MyGroup { inner: 3 } Line_item { } "
        "[trap.two.many_ext]: -4 [trap.two.Scope.scoped] { v: 5 } last: 6"
    )
    assert text(from_text(line, Old), LINE) == line
    delimited = "SubPart { v: 1 } other_part { v: 2 }"
    assert text(from_text(delimited, Featured), LINE) == delimited


def test_a_message_set_item_is_named_by_its_type():
    bag = from_text("[trap.two.BagItem.message_set_extension] { v: 1 }", Bag)
    assert text(bag, LINE) == "[trap.two.BagItem] { v: 1 }"
    assert from_text(text(bag), Bag) == bag


def test_unknown_fields():
    expected = (
        "60: 1\n60: 0xffffffff\n60: 0x0000000000000001\n"
        '60: {\n  1: 1\n}\n60: {\n}\n60: "\\377"\n60 {\n  1: 2\n}\n'
    )
    unknown = UnknownFieldSet.parseFrom(UNKNOWN)
    assert text(All.parseFrom(UNKNOWN + b"\x08\x01")) == "i32: 1\n" + expected
    assert PRINTER.printToString(unknown) == unknown.toString() == expected
    assert appended(lambda out: PRINTER.print(unknown, out)) == expected
    assert PRINTER.shortDebugString(unknown) == " ".join(expected.split())
    nested = All.newBuilder().setLeaf(Leaf.parseFrom(b"\x28\x07")).build()
    assert text(nested) == "leaf {\n  5: 7\n}\n"


def test_single_line():
    message = from_text('i32: 1 leaf { a: 2 } str: "a\\nb"')
    expected = 'i32: 1 str: "a\\nb" leaf { a: 2 }'
    assert text(message, LINE) == TextFormat.shortDebugString(message) == expected
    assert PRINTER.shortDebugString(message) == expected
    assert text(message, LINE.emittingSingleLine(False)) == message.toString()


def test_short_repeated_primitives():
    message = from_text('ints: [1, 2] strs: ["a", "b"] leaves { r: 3 } moods: [LOW]')
    short = PRINTER.usingShortRepeatedPrimitives(True)
    assert text(message, short) == (
        'ints: [1, 2]\nstrs: ["a", "b"]\nleaves {\n  r: [3]\n}\nmoods: [LOW]\n'
    )
    assert text(message, short.usingShortRepeatedPrimitives(False)) == text(message)
    assert text(from_text("[trap.two.many_ext]: 1", Old), short) == "many_ext: [1]\n"


def test_any_is_expanded_only_with_a_registry():
    message = from_text("any { [x/trap.three.Leaf] { a: 1 } }")
    raw = 'any { type_url: "x/trap.three.Leaf" value: "\\b\\001" }'
    assert text(message, LINE) == raw
    assert text(message, PRINTER.usingTypeRegistry(TYPES)) == (
        "any {\n  [x/trap.three.Leaf] {\n    a: 1\n  }\n}\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        'any { type_url: "x/no.Such" value: "\\b\\001" }',
        'any { type_url: "x/trap.three.Leaf" value: "\\377" }',
        'any { type_url: "trap.three.Leaf" }',
        "any { }",
    ],
)
def test_an_any_that_cannot_be_expanded_stays_raw(line):
    assert text(from_text(line), LINE.usingTypeRegistry(TYPES)) == line


def test_extensions_inside_an_any_need_their_registry():
    packed = Any.pack(from_text("[trap.two.low_ext]: 2", Old), "x")
    printer = LINE.usingTypeRegistry(TYPES)
    assert text(packed, printer) == "[x/trap.two.Old] { 10: 2 }"
    assert text(packed, printer.usingExtensionRegistry(EXTENSIONS)) == (
        "[x/trap.two.Old] { [trap.two.low_ext]: 2 }"
    )


def test_a_printer_takes_one_registry_of_each_kind():
    with raises(IllegalArgumentException, "Only one typeRegistry is allowed."):
        PRINTER.usingTypeRegistry(TYPES).usingTypeRegistry(TYPES)
    with raises(IllegalArgumentException, "Only one extensionRegistry is allowed."):
        PRINTER.usingExtensionRegistry(EXTENSIONS).usingExtensionRegistry(EXTENSIONS)


@pytest.mark.parametrize(
    ("name", "whole", "one"),
    [
        ("u32", "u32: 4294967295\n", "4294967295"),
        ("str", 'str: "\\303\\251"\n', '"\\303\\251"'),
        ("mood", "mood: LOW\n", "LOW"),
        ("leaf", "leaf {\n  a: 1\n}\n", "a: 1\n"),
        ("ints", "ints: 1\nints: 2\n", "1"),
        ("by_name", 'by_name {\n  key: "k"\n  value: 0\n}\n', 'key: "k"\nvalue: 0\n'),
    ],
)
def test_one_field(name, whole, one):
    known = field(name)
    value = from_text(whole).getField(known)
    assert PRINTER.printFieldToString(known, value) == whole
    assert appended(lambda out: PRINTER.printField(known, value, out)) == whole
    assert PRINTER.shortDebugString(known, value) == " ".join(whole.split())
    item = value.get(0) if known.isRepeated() else value
    assert appended(lambda out: PRINTER.printFieldValue(known, item, out)) == one
    assert appended(lambda out: TextFormat.printFieldValue(known, item, out)) == one


@pytest.mark.parametrize(
    ("tag", "value", "expected"),
    [
        (8, Long(-1), "18446744073709551615"),
        (9, Long(1), "0x0000000000000001"),
        (13, Integer(-1), "0xffffffff"),
        (10, ByteString.copyFrom(b"\xff"), '"\\377"'),
        (10, ByteString.copyFrom(b"\x08\x01"), "{\n  1: 1\n}"),
        (11, UnknownFieldSet.parseFrom(b"\x08\x01"), "1: 1\n"),
    ],
)
def test_one_unknown_value(tag, value, expected):
    assert (
        appended(lambda o: TextFormat.printUnknownFieldValue(tag, value, o)) == expected
    )


def test_static_helpers():
    leaf = Leaf.newBuilder().setA(1)
    assert TextFormat.printToString(leaf) == "a: 1\n"
    assert appended(lambda out: TextFormat.print(leaf, out)) == "a: 1\n"
    assert TextFormat.escapeBytes(b"\0a\n") == "\\000a\\n"
    assert TextFormat.escapeBytes(ByteString.copyFrom(b"\xff")) == "\\377"
    assert TextFormat.unescapeBytes("\\x41\\101é").toStringUtf8() == "AAé"
    assert TextFormat.escapeDoubleQuotesAndBackslashes("\"\\'") == "\\\"\\\\'"
    assert TextFormat.unsignedToString(Long(-(2**63))) == "9223372036854775808"
    with raises(
        TextFormat.InvalidEscapeSequenceException, "Invalid escape sequence: '\\q'"
    ):
        TextFormat.unescapeBytes("\\q")
    with raises(IllegalArgumentException, "Bad tag: 14"):
        appended(lambda out: TextFormat.printUnknownFieldValue(14, Long(0), out))


@ours_only
def test_unsigned_to_string_is_told_the_width():
    assert TextFormat.unsignedToString(-1) == "18446744073709551615"
    assert TextFormat.unsignedToString(-1, 32) == "4294967295"


SECRETS = """
    name: "secrets.proto"
    message_type {
      name: "Login"
      field { name: "user" number: 1 type: TYPE_STRING }
      field { name: "pin" number: 2 type: TYPE_INT32 options { debug_redact: true } }
      field { name: "inner" number: 3 type_name: "Login" type: TYPE_MESSAGE }
      field {
        name: "old" number: 4 label: LABEL_REPEATED type_name: "Login" type: TYPE_MESSAGE
        options { debug_redact: true }
      }
    }
"""


def test_only_the_debug_format_redacts():
    file = FileDescriptor.buildFrom(TextFormat.parse(SECRETS, FileDescriptorProto), [])
    login = file.findMessageTypeByName("Login")
    builder = DynamicMessage.newBuilder(login)
    line = 'user: "u" pin: 1 inner { pin: 2 } old { user: "v" }'
    TextFormat.merge(line, builder)
    message = builder.build()
    assert " ".join(message.toString().split()) == text(message, LINE) == line
    hidden = 'user: "u" pin: [REDACTED] inner { pin: [REDACTED] } old { [REDACTED] }'
    assert printed(DebugFormat.singleLine().toString, message) == hidden
    assert DebugFormat.singleLine().lazyToString(message).toString() == hidden
    lines = DebugFormat.multiline().toString(message)
    assert lines == TextFormat.debugFormatPrinter().printToString(message)
    assert lines.endswith("old {\n  [REDACTED]\n}\n")
    pin = login.findFieldByName("pin")
    assert DebugFormat.multiline().toString(pin, 1) == "pin: [REDACTED]\n"


def test_the_debug_format_hides_unknown_values():
    unknown = UnknownFieldSet.parseFrom(bytes.fromhex("0801 1201ff"))
    assert DebugFormat.singleLine().toString(unknown) == (
        "1: UNKNOWN_VARINT [REDACTED] 2: UNKNOWN_STRING [REDACTED]"
    )
