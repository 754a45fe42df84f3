"""JSON that the specification forbids and Java reads, and what `strict()` says to it."""

import pytest
from trap.ring.left import All

from com.google.protobuf import (
    DynamicMessage,
    InvalidProtocolBufferException,
    ListValue,
    TextFormat,
    Value,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from com.google.protobuf.util import JsonFormat
from support.formats import TYPES, causes, from_json, from_text, outcome
from support.sides import by_side, ours_only, raises

PARSER = JsonFormat.parser().usingTypeRegistry(TYPES)
NO_NAME = "Expected name at line 1 column 3 path $."
NO_TIME = "Failed to parse timestamp: "

# (JSON, the message that it gives, the strict parser's error)
SYNTAX = [
    ("{str: 'a', mood: LOW}", 'str: "a" mood: LOW', NO_NAME),
    ("{'i32': 1}", "i32: 1", NO_NAME),
    ('{/* c */"i32": 1}', "i32: 1", NO_NAME),
    ('// c\n{"str": 7}', 'str: "7"', "Expected value at line 1 column 1 path $"),
    ("{i32 # c\r: /**/ 1 // c\n}", "i32: 1", NO_NAME),
    ("{i32 = 1; i64 => 2; ints: [3; 4]}", "i32: 1 i64: 2 ints: 3 ints: 4", NO_NAME),
    ("{flag: TRUE, leaf: Null}", "flag: true", NO_NAME),
    ("{strs: [a-b, é', 01, 1.]}", r"""strs: ["a-b", "é'", "01", "1."]""", NO_NAME),
    (r"""{str: '"\'\ud83d\ude00'}""", r'''str: "\"'\U0001f600"''', NO_NAME),
    ("{str: 'a\\\nb'}", r'str: "a\nb"', NO_NAME),
    (")]}'\n{}", "", "Expected value at line 1 column 1 path $"),
    (
        '{"i32": 1} // c',
        "i32: 1",
        "Unexpected text after the JSON value at line 1 column 13 path $",
    ),
    (
        '{"i32": "x", "i32": 2}',
        "i32: 2",
        "Duplicate key at line 1 column 19 path $.i32",
    ),
    ("{leaf: {a: 1}, leaf: {b: 2}}", "leaf { b: 2 }", NO_NAME),
    ('{"dbl": NaN}', "dbl: NaN", "Expected value at line 1 column 9 path $.dbl"),
    (
        '{"str": "\n"}',
        r'str: "\n"',
        "Unescaped control character in string at line 1 column 10 path $.str",
    ),
]
VALUES = [
    ('{"flag": "true"}', "flag: true", 'Invalid bool value: "true"'),
    ('{"str": 1.50}', 'str: "1.50"', "Not a string value: 1.50"),
    ('{"str": true}', 'str: "true"', "Not a string value: true"),
    ('{"raw": 1234}', r'raw: "\327m\370"', "Not a string value: 1234"),
    ('{"i32": [[1]]}', "i32: 1", "Not an int32 value: [[1]]"),
    ('{"u64": "٣.٠"}', "u64: 3", 'Not an uint64 value: "٣.٠"'),
    ('{"dbl": ["NaN"]}', "dbl: NaN", 'Not a double value: ["NaN"]'),
    ('{"flt": " 1.5f "}', "flt: 1.5", 'Not a float value: " 1.5f "'),
    ('{"flt": "0x1p3"}', "flt: 8", 'Not a float value: "0x1p3"'),
    ('{"flt": 3.4028236e38}', "flt: inf", "Out of range float value: 3.4028236e38"),
    ('{"dbl": 1.797694e308}', "dbl: inf", "Out of range double value: 1.797694e308"),
    ('{"val": 1e999}', "val { number_value: inf }", "Out of range double value: 1e999"),
    ('{"boxed": [1]}', "boxed { value: 1 }", "Not an uint64 value: [1]"),
    (
        '{"mood": ["LOW"]}',
        "mood: LOW",
        'Invalid enum value: ["LOW"] for enum type: trap.three.Mood',
    ),
    (
        r'{"str": "\ud800"}',
        'str: "?"',
        r"Unpaired surrogate \ud800 in a string value",
    ),
    ('{"mask": "a_b"}', 'mask { paths: "a_b" }', 'Failed to parse field mask: "a_b"'),
    ('{"mask": 1}', 'mask { paths: "1" }', "Failed to parse field mask: 1"),
    (
        '{"any": {"@type": ["x/trap.three.Leaf"]}}',
        'any { type_url: "x/trap.three.Leaf" }',
        'Invalid type url found: ["x/trap.three.Leaf"]',
    ),
    *(
        (
            f'{{"span": {json}}}',
            f"span {{ {span} }}",
            f"Failed to parse duration: {json}",
        )
        for json, span in [
            ('"0.0000000011s"', "nanos: 1"),
            ('"+1.s"', "seconds: 1"),
            ('["-1s"]', "seconds: -1"),
        ]
    ),
    *(
        (f'{{"when": "{text}"}}', f"when {{ {when} }}", f'{NO_TIME}"{text}"')
        for text, when in [
            ("1970-1-2T0:0:1Z", "seconds: 86401"),
            ("1970-01-01T00:00:00.1234567891Z", "nanos: 123456789"),
            ("1970-01-01T00:00:00.-8:0", "seconds: 28800"),
            (" 1970-01-01T00:00:01 Z", "seconds: 1"),
            ("1970-01-01T23:59:60Z", "seconds: 86400"),
            ("1970-01-01T24:00:00Z", "seconds: 86400"),
        ]
    ),
]


def read(text, *arguments):
    return TextFormat.shortDebugString(from_json(text, *arguments))


@pytest.mark.parametrize(("text", "message"), [row[:2] for row in SYNTAX + VALUES])
def test_what_java_reads_is_read(text, message):
    assert read(text) == TextFormat.shortDebugString(from_text(message))


@ours_only
@pytest.mark.parametrize(("text", "error"), [row[::2] for row in SYNTAX + VALUES])
def test_the_strict_parser_follows_the_specification(text, error):
    with raises(InvalidProtocolBufferException, error):
        from_json(text, All, PARSER.strict())


def test_bare_words_and_gaps_in_a_value():
    value = from_json("[1e2, 01, NaN, tRue, nul,, [,], ]", Value)
    printed = JsonFormat.printer().omittingInsignificantWhitespace().print(value)
    assert printed == '[100.0,"01","NaN",true,"nul",null,[null,null],null]'
    assert read("/* nothing */", Value) == "null_value: NULL_VALUE"


def test_a_repeated_name_keeps_its_first_place():
    for text in ('{"byName": {"a": 1, "b": 2, "a": 3}}', "{byName: {a:1, b:2, a:3}}"):
        entries = from_json(text).getByNameMap()
        assert [(key, entries[key]) for key in entries] == [("a", 3), ("b", 2)]


def test_a_field_and_an_extension_of_one_name_print_and_parse():
    schema = """
        name: "parcel.proto"
        message_type {
          name: "Parcel"
          field { name: "name" number: 1 type: TYPE_STRING }
          extension_range { start: 2 end: 3 }
        }
        extension { name: "name" number: 2 type: TYPE_STRING extendee: "Parcel" }"""
    file = FileDescriptor.buildFrom(TextFormat.parse(schema, FileDescriptorProto), [])
    parcel = file.findMessageTypeByName("Parcel")
    written, parsed = (DynamicMessage.newBuilder(parcel) for _ in range(2))
    written.setField(parcel.findFieldByName("name"), "a")
    written.setField(file.findExtensionByName("name"), "b")
    text = JsonFormat.printer().omittingInsignificantWhitespace().print(written.build())
    assert text == '{"name":"a","name":"b"}'
    PARSER.merge(text, parsed)
    assert TextFormat.shortDebugString(parsed.build()) == 'name: "b"'


NULL_ENUMS = '{"moods": ["LOW", null, ["X"]], "moodByName": {"k": null}}'


def test_a_null_enum_value_counts_as_unknown():
    ignoring = PARSER.ignoringUnknownFields()
    assert read(NULL_ENUMS, All, ignoring) == "moods: LOW"
    with raises(InvalidProtocolBufferException, "Map value cannot be null."):
        from_json('{"byName": {"k": null}}', All, ignoring)


@ours_only
def test_strictness_combines_with_the_other_options():
    strict = JsonFormat.parser().strict()
    parser = strict.ignoringUnknownFields().usingTypeRegistry(TYPES)
    assert read('{"nope": 1, "i32": 1}', All, parser) == "i32: 1"
    with pytest.raises(InvalidProtocolBufferException, match="cannot be null"):
        from_json(NULL_ENUMS, All, parser)
    assert read("{i32: 1}", All, JsonFormat.parser()) == "i32: 1"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{i32: }", "Expected value at line 1 column 7 path $.i32"),
        ("{i32: ,}", "Unexpected value at line 1 column 8 path $.i32"),
        ("{i32: 1;}", "Expected name at line 1 column 10 path $.i32"),
        ("{:1}", "Expected name at line 1 column 2 path $."),
        ("{str: a b}", "Unterminated object at line 1 column 10 path $.str"),
        ("{str: 'a", "Unterminated string at line 1 column 9 path $.str"),
        ("{str: '😀", "Unterminated string at line 1 column 10 path $.str"),
        ("{str 😀}", "Expected ':' at line 1 column 7 path $.str"),
        ("{str: '😀' 😀}", "Unterminated object at line 1 column 13 path $.str"),
        ("{ints: [1 😀]}", "Unterminated array at line 1 column 12 path $.ints[1]"),
        ("{\n/* c }", "Unterminated comment at line 2 column 6 path $."),
        ("{ints: [1 # ]}", "End of input at line 1 column 15 path $.ints[1]"),
    ],
)
def test_what_java_cannot_read_is_located(text, fault):
    with raises(InvalidProtocolBufferException) as caught:
        from_json(text)
    assert fault in caught.value.getMessage()


@pytest.mark.parametrize(
    ("text", "cls", "reason"),
    [
        ("1", ListValue, "Expected an array but found: 1"),
        ("", ListValue, "Expected an array but found: null"),
        ("{u32: 4294967296.5}", All, "Out of range uint32 value: 4294967296.5"),
        ("{u32: 4294967295.5}", All, "Out of range uint32 value: 4294967295.5"),
        ("{u32: 4294967294.5}", All, "Not an uint32 value: 4294967294.5"),
        ("{u32: -0.5}", All, "Out of range uint32 value: -0.5"),
        ("{u64: -1e-9}", All, "Out of range uint64 value: -1e-9"),
        (
            "{u64: 18446744073709551615.5}",
            All,
            "Out of range uint64 value: 18446744073709551615.5",
        ),
        (
            "{u64: 18446744073709551614.5}",
            All,
            "Not an uint64 value: 18446744073709551614.5",
        ),
        ("{raw: '/w='}", All, "Illegal base64 character 2f"),
        ("{raw: 'AA+/A'}", All, "Illegal base64 character 2b"),
        ("{raw: '/w==A'}", All, "Illegal base64 character 2f"),
        ("{raw: '_w='}", All, "Input byte array has wrong 4-byte ending unit"),
        ("{raw: 'Aw=/'}", All, "Input byte array has wrong 4-byte ending unit"),
    ],
)
def test_of_two_faults_the_error_names_the_one_that_javas_does(text, cls, reason):
    with raises(InvalidProtocolBufferException, reason):
        from_json(text, cls)


def test_text_after_the_end_is_refused():
    assert outcome(lambda: read('{"i32": 1} {"i64": 2}')) == by_side(
        java="i32: 1",
        ours="Unexpected text after the JSON value at line 1 column 13 path $",
    )


@pytest.mark.parametrize(
    ("text", "seconds", "cause"),
    [
        ("1970-13-01T00:00:00Z", 31_536_000, "month is 13, not from 1 to 12"),
        ("1970-02-29T00:00:00Z", 5_097_600, "day is 29, not from 1 to 28"),
        ("1970-01-00T00:00:00Z", -86_400, "day is 0, not from 1 to 31"),
        ("1970-01-01T24:00:01Z", 86_401, "hour is 24, not from 0 to 23"),
        ("1970-01-01T00:60:00Z", 3600, "minute is 60, not from 0 to 59"),
        ("1970-01-01T00:00:61Z", 61, "second is 61, not from 0 to 60"),
        ("1970-01-01T00:00:00-24:00", 86_400, "offset's hour is 24, not from 0 to 23"),
        ("1970-01-01T00:00:00-00:60", 3600, "offset's minute is 60, not from 0 to 59"),
    ],
)
def test_a_time_that_does_not_exist_is_refused(text, seconds, cause):
    found = outcome(lambda: from_json(f'{{"when": "{text}"}}').getWhen().getSeconds())
    assert found == by_side(java=seconds, ours=f'{NO_TIME}"{text}". The {cause}.')


def test_minus_zero_keeps_its_sign():
    assert read('{"dbl": -0.0}') == by_side(java="", ours="dbl: -0.0")


def test_an_exponent_may_have_any_size():
    assert read('{"dbl": 1e-999999999}') == ""
    assert outcome(lambda: read('{"dbl": 1e-3000000000}')) == by_side(
        java="Not a double value: 1e-3000000000", ours=""
    )
    assert outcome(lambda: read('{"i32": 0e3000000000}')) == by_side(
        java="Not an int32 value: 0e3000000000", ours=""
    )


def test_the_guard_counts_as_a_line():
    place = by_side(java="line 1 column 12", ours="line 2 column 7")
    assert place in outcome(lambda: read(")]}'\n{i32: }"))


def test_the_cause_of_a_malformed_decimal_quotes_it():
    with raises(InvalidProtocolBufferException, 'Not an int32 value: "1.2.3"') as error:
        from_json('{"i32": "1.2.3"}')
    assert error.value.getCause().getMessage() == by_side(
        java="Character array contains more than one decimal point.",
        ours='For input string: "1.2.3"',
    )


@pytest.mark.parametrize(
    ("text", "java", "ours"),
    [
        ('{"flt": "x"}', 'For input string: "x"', 'Not a float value: "x"'),
        ('{"str": [null]}', "JsonNull", "Not a string value: [null]"),
        (
            '{"flag": []}',
            "Array must have size 1, but has size 0",
            "Invalid bool value: []",
        ),
    ],
)
def test_an_error_names_the_value_where_javas_is_its_causes(text, java, ours):
    with raises(
        InvalidProtocolBufferException, by_side(java=java, ours=ours)
    ) as caught:
        from_json(text)
    assert caught.value.getCause().getMessage() == java


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"i32": "x"}', ["NumberFormatException"]),
        ('{"i64": 1.5}', ["ArithmeticException"]),
        ('{"i32": 3e9}', ["ArithmeticException"]),
        ('{"i32": []}', ["IllegalStateException"]),
        ('{"i32": [{}]}', ["UnsupportedOperationException"]),
        ('{"u32": "x"}', ["NumberFormatException"]),
        ('{"u32": 1.5}', []),
        ('{"u64": -1}', []),
        ('{"dbl": "1d"}', ["NumberFormatException"]),
        ('{"dbl": 1.7977e308}', []),
        ('{"flt": "+Infinity"}', []),
        ('{"flag": "TRUE"}', []),
        ('{"raw": "!"}', ["IllegalArgumentException"]),
        ('{"mood": []}', ["IllegalStateException"]),
        ('{"when": {}}', ["UnsupportedOperationException"]),
        ('{"when": "1-1-1T0:0:0+1:x"}', ["ParseException", "NumberFormatException"]),
        ('{"span": "999999999999s"}', ["ParseException", "IllegalArgumentException"]),
    ],
)
def test_causes(text, expected):
    with raises(InvalidProtocolBufferException) as caught:
        from_json(text)
    assert causes(caught.value) == expected
