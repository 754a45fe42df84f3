"""`JsonFormat.printer()` and its options."""

import pytest
from trap.ring.left import All, Leaf
from trap.two.Two import Defaults, Old

from com.google.protobuf import Any, InvalidProtocolBufferException
from com.google.protobuf.util import JsonFormat
from jproto import IllegalArgumentException, IllegalStateException
from support.formats import TYPES, appended, from_json, from_text, printed
from support.sides import raises

PRINTER = JsonFormat.printer()
COMPACT = PRINTER.omittingInsignificantWhitespace()


def json(text, printer=COMPACT, message_class=All):
    return printed(printer.print, from_text(text, message_class))


def test_layout():
    assert json("", PRINTER) == "{\n}"
    text = "ints: [1, 2] leaves {} leaves { a: 1 } by_name { key: 'k' } leaf {}"
    expected = (
        '{\n  "leaf": {\n  },\n  "ints": [1, 2],\n'
        '  "leaves": [{\n  }, {\n    "a": 1\n  }],\n  "byName": {\n    "k": 0\n  }\n}'
    )
    assert json(text, PRINTER) == expected
    assert appended(lambda out: PRINTER.appendTo(from_text(text), out)) == expected
    assert json(text) == "".join(expected.split())


CASES = [
    ("i32: -1 i64: -2 u32: 0xffffffff", '{"i32":-1,"i64":"-2","u32":4294967295}'),
    (
        "u64: 0xffffffffffffffff f32: 0xffffffff",
        '{"u64":"18446744073709551615","f32":4294967295}',
    ),
    ("dbls: [1, 1e7, 1e-4, 5e-324]", '{"dbls":[1.0,1.0E7,1.0E-4,4.9E-324]}'),
    ("dbls: [nan, inf, -inf]", '{"dbls":["NaN","Infinity","-Infinity"]}'),
    ("flts: [0.333333333, 1e-45, inf]", '{"flts":[0.33333334,1.4E-45,"Infinity"]}'),
    (r"flag: true raw: '\377\376' maybe: 0", '{"flag":true,"raw":"//4=","maybe":0}'),
    ("mood: HAPPY moods: [CALM, 9]", '{"mood":"GLAD","moods":["CALM",9]}'),
    (r"""str: "<>&='" """, r'{"str":"\u003c\u003e\u0026\u003d\u0027"}'),
    (
        r"strs: ['<', '\u2028é\177', '\001\n\"\\/']",
        '{"strs":["\\u003c","\\u2028é\x7f","\\u0001\\n\\"\\\\/"]}',
    ),
    ("by_name { key: '<' } renamed: 'a'", r'{"byName":{"\u003c":0},"other<name>":"a"}'),
    (
        "by_uint { key: 0xffffffff } by_flag { key: true }",
        '{"byUint":{"4294967295":0},"byFlag":{"true":0.0}}',
    ),
    (
        "by_ulong { key: 1 } leaf_by_name {}",
        '{"leafByName":{"":{}},"byUlong":{"1":""}}',
    ),
    ("when {} span {}", '{"when":"1970-01-01T00:00:00Z","span":"0s"}'),
    (
        "when { seconds: -62135596800 nanos: 1000 }",
        '{"when":"0001-01-01T00:00:00.000001Z"}',
    ),
    ("span { seconds: -1 nanos: -500000000 }", '{"span":"-1.500s"}'),
    ("span { nanos: -1 }", '{"span":"-0.000000001s"}'),
    ("mask { paths: ['a_b.c', 'd'] } boxed {}", '{"mask":"aB.c,d","boxed":"0"}'),
    ("val { null_value: NULL_VALUE } object {}", '{"object":{},"val":null}'),
    (
        "val { list_value { values { number_value: 1 } values { string_value: '' } } }",
        '{"val":[1.0,""]}',
    ),
    (
        "object { fields { key: 'k' value { bool_value: false } } }",
        '{"object":{"k":false}}',
    ),
    ("any {}", '{"any":{}}'),
    (
        "any { [x/trap.three.Leaf] { a: 1 } }",
        '{"any":{"@type":"x/trap.three.Leaf","a":1}}',
    ),
    (
        "any { [x/google.protobuf.Duration] {} }",
        '{"any":{"@type":"x/google.protobuf.Duration","value":"0s"}}',
    ),
]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_values_print_and_parse_back(text, expected):
    assert json(text, COMPACT.usingTypeRegistry(TYPES)) == expected
    assert from_json(expected) == from_text(text)


def test_minus_zero_is_printed():
    assert json("flt: -0.0 dbl: -0.0") == '{"flt":-0.0,"dbl":-0.0}'


def test_layout_of_well_known_types():
    text = "any { [x/google.protobuf.Struct] { fields { key: 'k' value { struct_value {} } } } }"
    assert json(text, PRINTER.usingTypeRegistry(TYPES)) == (
        '{\n  "any": {\n    "@type": "x/google.protobuf.Struct",\n'
        '    "value": {\n      "k": {\n      }\n    }\n  }\n}'
    )


def test_groups_extensions_and_unknown_fields():
    text = "MyGroup { inner: 1 } [trap.two.low_ext]: 2"
    assert json(text, message_class=Old) == '{"lowExt":2,"mygroup":{"inner":1}}'
    assert printed(COMPACT.print, Leaf.parseFrom(b"\x08\x01\x28\x01")) == '{"a":1}'


def test_proto_field_names():
    printer = COMPACT.preservingProtoFieldNames()
    assert json("one_int: 1 renamed: 'a'", printer) == '{"one_int":1,"renamed":"a"}'


def test_enums_as_ints():
    text = "mood: LOW mood_by_name { value: GLAD } val { null_value: 0 }"
    expected = '{"mood":-2,"moodByName":{"":1},"val":null}'
    assert json(text, COMPACT.printingEnumsAsInts()) == expected
    with raises(
        IllegalStateException, "JsonFormat printingEnumsAsInts has already been set."
    ):
        PRINTER.printingEnumsAsInts().printingEnumsAsInts()


def test_sorting_map_keys():
    builder = All.newBuilder().putByInt(10, "").putByInt(-1, "").putByInt(9, "")
    for key in ("\U0001f600", "\uffff", "a"):
        builder.putByName(key, 0)
    message = builder.putByUint(-1, 0).putByUint(1, 0).build()
    assert printed(COMPACT.print, message).startswith('{"byName":{"\U0001f600":0,')
    assert printed(COMPACT.sortingMapKeys().print, message) == (
        '{"byName":{"a":0,"\U0001f600":0,"\uffff":0},"byInt":{"-1":"","9":"","10":""},'
        '"byUint":{"4294967295":0,"1":0}}'
    )


def test_including_default_values():
    printer = COMPACT.includingDefaultValueFields()
    assert json("b: 1", printer, Leaf) == '{"a":0,"b":1,"r":[]}'
    declared = printer.print(Defaults.getDefaultInstance())
    assert '"u32":4294967295,' in declared and '"firstDeclared":"DARK"' in declared
    everything = json("", printer)
    assert '"byName":{}' in everything
    assert not any(name in everything for name in ('"maybe"', '"oneInt"', '"leaf"'))


def test_including_some_default_values():
    chosen = {Leaf.getDescriptor().findFieldByName(name) for name in ("b", "leaf")}
    assert json("", COMPACT.includingDefaultValueFields(chosen), Leaf) == '{"b":0}'
    error = "Non-empty Set must be supplied for includingDefaultValueFields."
    with raises(IllegalArgumentException, error):
        PRINTER.includingDefaultValueFields(set())


def test_always_printing_fields_with_no_presence():
    printer = COMPACT.alwaysPrintFieldsWithNoPresence()
    assert (
        json("leaf {}", printer, Leaf)
        == '{"a":0,"b":0,"r":[],"leaf":{"a":0,"b":0,"r":[]}}'
    )
    assert json("", printer, Defaults) == "{}"


def test_only_one_option_for_defaults():
    with raises(
        IllegalStateException, "Only one of the JsonFormat defaults options can be set."
    ):
        PRINTER.includingDefaultValueFields().alwaysPrintFieldsWithNoPresence()
    with raises(
        IllegalStateException,
        "JsonFormat includingDefaultValueFields has already been set.",
    ):
        PRINTER.alwaysPrintFieldsWithNoPresence().includingDefaultValueFields()


def test_json_formats_own_type_registry():
    registry = JsonFormat.TypeRegistry.newBuilder().add(Leaf.getDescriptor()).build()
    assert registry.find("trap.three.All") == All.getDescriptor()
    assert registry.find("google.protobuf.Duration") is not None
    assert JsonFormat.TypeRegistry.getEmptyTypeRegistry().find("trap.three.All") is None
    packed = Any.pack(Leaf.getDefaultInstance(), "x")
    text = COMPACT.usingTypeRegistry(registry).print(packed)
    assert text == '{"@type":"x/trap.three.Leaf"}'
    assert (
        from_json(text, Any, JsonFormat.parser().usingTypeRegistry(registry)) == packed
    )
    for either in (PRINTER, JsonFormat.parser()):
        with raises(IllegalArgumentException, "Only one registry is allowed."):
            either.usingTypeRegistry(registry).usingTypeRegistry(TYPES)


def test_an_any_that_cannot_be_printed():
    with raises(
        InvalidProtocolBufferException, "Cannot find type for url: x/trap.three.Leaf"
    ):
        json("any { [x/trap.three.Leaf] {} }")
    with raises(InvalidProtocolBufferException, "Invalid type url found: Leaf"):
        json("any { type_url: 'Leaf' }")
    with raises(InvalidProtocolBufferException):
        json(
            r"any { type_url: 'x/trap.three.Leaf' value: '\377' }",
            PRINTER.usingTypeRegistry(TYPES),
        )


def test_unpacking_the_wrong_type():
    error = "Type of the Any message does not match the given class."
    with raises(InvalidProtocolBufferException, error):
        Any.pack(Leaf.getDefaultInstance()).unpack(All)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("when { seconds: 253402300800 }", "Timestamp is not valid."),
        ("when { nanos: -1 }", "Timestamp is not valid."),
        ("span { seconds: 1 nanos: -1 }", "Duration is not valid."),
        ("val { number_value: nan }", "google.protobuf.Value cannot encode double"),
        ("val { number_value: inf }", "google.protobuf.Value cannot encode double"),
    ],
)
def test_values_without_a_json_form(text, start):
    with raises(IllegalArgumentException) as caught:
        json(text)
    assert caught.value.getMessage().startswith(start)
