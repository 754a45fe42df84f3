"""`JsonFormat.parser()` and its options."""

import pytest
from trap.ring.left import All, Leaf
from trap.two.Two import Needs, Old

from com.google.protobuf import (
    DynamicMessage,
    InvalidProtocolBufferException,
    TextFormat,
)
from com.google.protobuf.util import JsonFormat
from support.formats import from_json, from_text, reader
from support.sides import raises

PARSER = JsonFormat.parser()


def read(text, *arguments):
    return TextFormat.shortDebugString(from_json(text, *arguments))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" { } ", ""),
        ('{"one_int": 1, "renamed": "a"}', 'one_int: 1 renamed: "a"'),
        (
            '{"ints": ["1", 2.0, 3e2, "-4E0", 50e-1]}',
            "ints: 1 ints: 2 ints: 300 ints: -4 ints: 5",
        ),
        ('{"i64": 9007199254740993.0}', "i64: 9007199254740993"),
        ('{"u64": 18446744073709551615}', "u64: 18446744073709551615"),
        ('{"flt": "1.5", "dbl": 1e-999}', "flt: 1.5"),
        ('{"flt": 3.4028235e38}', "flt: 3.4028235E38"),
        ('{"raws": ["YQ", "YQ==", "-_8"]}', r'raws: "a" raws: "a" raws: "\373\377"'),
        (r'{"str": "\ud83d\ude00\/"}', r'str: "\360\237\230\200/"'),
        (
            '{"moods": ["HAPPY", -2, "1", 9]}',
            "moods: GLAD moods: LOW moods: GLAD moods: 9",
        ),
        (
            '{"i32": null, "leaf": null, "ints": null, "byName": null, "boxed": null}',
            "",
        ),
        ('{"oneInt": null, "oneStr": ""}', 'one_str: ""'),
        ('{"val": null}', "val { null_value: NULL_VALUE }"),
        (
            '{"when": "1970-01-01T01:00:01.5+01:00"}',
            "when { seconds: 1 nanos: 500000000 }",
        ),
        ('{"mask": ""}', "mask { }"),
        (
            '{"any": {"a": 1, "@type": "x/trap.three.Leaf"}}',
            r'any { type_url: "x/trap.three.Leaf" value: "\b\001" }',
        ),
    ],
)
def test_spellings(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('{"nope": 1}', "Cannot find field: nope in message trap.three.All"),
        ('{"i32": 1.5}', "Not an int32 value: 1.5"),
        ('{"i32": 2147483648}', "Not an int32 value: 2147483648"),
        ('{"i32": " 1"}', 'Not an int32 value: " 1"'),
        ('{"u32": -1}', "Out of range uint32 value: -1"),
        ('{"i32": {"a": [1]}}', 'Invalid value: {"a":[1]} for expected type: INT32'),
        ('{"dbl": true}', "Not a double value: true"),
        ('{"dbl": 1e999}', "Out of range double value: 1e999"),
        ('{"flt": 1e39}', "Out of range float value: 1e39"),
        ('{"flag": 1}', "Invalid bool value: 1"),
        ('{"raw": "!!"}', "Illegal base64 character 21"),
        ('{"mood": "X"}', 'Invalid enum value: "X" for enum type: trap.three.Mood'),
        ("null", "Expect message object but got: null"),
        ("", "Expect message object but got: null"),
        ("[]", "Expect message object but got: []"),
        ('{"ints": 1}', "Expected an array for ints but found 1"),
        (
            '{"ints": [null]}',
            "Repeated field elements cannot be null in field: trap.three.All.ints",
        ),
        ('{"byName": []}', "Expect a map object but found: []"),
        ('{"byName": {"k": null}}', "Map value cannot be null."),
        ('{"byInt": {"k": ""}}', 'Not an int32 value: "k"'),
        (
            '{"one_int": 1, "oneInt": 2}',
            "Field trap.three.All.one_int has already been set.",
        ),
        (
            '{"oneInt": 1, "oneStr": ""}',
            "Cannot set field trap.three.All.one_str because another field"
            " trap.three.All.one_int belonging to the same oneof has already been set ",
        ),
        ('{"when": "1970-01-01"}', 'Failed to parse timestamp: "1970-01-01"'),
        ('{"span": "315576000001s"}', 'Failed to parse duration: "315576000001s"'),
        ('{"any": {"@type": "x/no.Such"}}', "Cannot resolve type: x/no.Such"),
        ('{"any": {"a": 1}}', 'Missing type url when parsing: {"a":1}'),
    ],
)
def test_errors(text, error):
    with raises(InvalidProtocolBufferException, error):
        from_json(text)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"i32": 1', "End of input at line 1 column 10 path $.i32"),
        ('{\n"leaf": {"a" 1}}', "Expected ':' at line 2 column 15 path $.leaf.a"),
        ('{"i32": 1 "i64": 2}', "Unterminated object at line 1 column 12 path $.i32"),
        ('{"ints": [1 2]}', "Unterminated array at line 1 column 14 path $.ints[1]"),
        ('{"i32": 1,}', "Expected name at line 1 column 12 path $.i32"),
        ('{"str": "a', "Unterminated string at line 1 column 11 path $.str"),
        (r'{"str": "\q"}', "Invalid escape sequence at line 1 column 12 path $.str"),
    ],
)
def test_malformed_json_is_located(text, fault):
    with raises(InvalidProtocolBufferException) as caught:
        from_json(text)
    # Java puts a class name before it, and may put a link after it.
    assert fault in caught.value.getMessage()


@pytest.mark.parametrize("name", ["lowExt", "[trap.two.low_ext]"])
def test_extensions_are_not_parsed(name):
    error = f"Cannot find field: {name} in message trap.two.Old"
    with raises(InvalidProtocolBufferException, error):
        from_json(f'{{"{name}": 1}}', Old)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("i32", "1"),
        ("maybe", "0"),
        ("leaf", "{}"),
        ("ints", "[1]"),
        ("by_name", '{"k": 1}'),
    ],
)
def test_a_set_field_is_not_overwritten(name, value):
    text = f'{{"{name}": {value}}}'
    unbuilt = All.newBuilder()
    PARSER.merge(text, unbuilt)
    error = f"Field trap.three.All.{name} has already been set."
    for builder in (unbuilt, All.parseFrom(from_json(text).toByteArray()).toBuilder()):
        with raises(InvalidProtocolBufferException, error):
            PARSER.merge(text, builder)


def test_merging_changes_no_message_and_reaches_the_parent():
    original = from_text("i32: 1 leaf { a: 1 }")
    builder = original.toBuilder()
    child = builder.getLeafBuilder()
    before = builder.build()
    PARSER.merge(reader('{"b": 2}'), child)
    assert builder.build() == from_text("i32: 1 leaf { a: 1 b: 2 }")
    assert original == before == from_text("i32: 1 leaf { a: 1 }")


def test_fields_before_an_error_stay_in_the_builder():
    builder = All.newBuilder()
    with raises(InvalidProtocolBufferException):
        PARSER.merge('{"i32": 1, "ints": [2, "x"], "i64": 3}', builder)
    assert builder.build() == from_text("i32: 1 ints: 2")


def test_a_dynamic_builder():
    builder = DynamicMessage.newBuilder(All.getDescriptor())
    PARSER.merge('{"leafByName": {"k": {"a": 1}}, "span": "1s"}', builder)
    assert All.parseFrom(builder.build().toByteArray()) == from_text(
        'leaf_by_name { key: "k" value { a: 1 } } span { seconds: 1 }'
    )


def test_required_fields_are_checked_below_the_top():
    assert read('{"id": 1}', Needs) == "id: 1"
    with raises(
        InvalidProtocolBufferException, "Message missing required fields: label"
    ):
        from_json('{"next": {"id": 1}}', Needs)


def test_ignoring_unknown_fields_and_enum_values():
    parser = PARSER.ignoringUnknownFields()
    assert (
        read('{"x": {"y": [1]}, "leaf": {"z": null, "a": 1}}', Leaf, parser)
        == "leaf { a: 1 }"
    )
    text = '{"mood": "X", "moods": ["X", "LOW"], "moodByName": {"k": "X"}}'
    assert read(text, All, parser) == "moods: LOW"
    assert read('{"shade": 7}', Old, parser) == ""
    with raises(
        InvalidProtocolBufferException,
        "Invalid enum value: 7 for enum type: trap.two.Shade",
    ):
        from_json('{"shade": 7}', Old)
