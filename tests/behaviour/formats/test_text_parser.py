"""`TextFormat.parse`, `merge`, and the parser's options."""

import pytest
from trap.notes.Notes import Marked
from trap.ring.left import All, Leaf
from trap.ring.right import Featured
from trap.two.Two import Needs, Old

from com.google.protobuf import (
    DynamicMessage,
    TextFormat,
    TextFormatParseInfoTree,
    UninitializedMessageException,
)
from jproto import IllegalArgumentException, IOException
from support.formats import EXTENSIONS, from_text, outcome, reader
from support.sides import by_side, ours_only, raises

ParseException = TextFormat.ParseException
POLICY = TextFormat.Parser.SingularOverwritePolicy
UNKNOWN = "Input contains unknown fields and/or extensions:"
NO_INTEGER = "Couldn't parse integer: "
NO_NUMBER = "Couldn't parse number: "


def read(text, message_class=All):
    return TextFormat.shortDebugString(from_text(text, message_class))


def read_with(options, text, message_class=All):
    builder = message_class.newBuilder()
    options.build().merge(text, builder)
    return TextFormat.shortDebugString(builder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("# only a comment", ""),
        ("i32:1,i64:2;u32 # why\n: 3", "i32: 1 i64: 2 u32: 3"),
        ("i32: -0x1F i64: 017 u32: 0xffffffff", "i32: -31 i64: 15 u32: 4294967295"),
        (
            "flts: [1f, .5, 5., 1e3, 00]",
            "flts: 1.0 flts: 0.5 flts: 5.0 flts: 1000.0 flts: 0.0",
        ),
        (
            "dbls: [inf, -INFINITY, nan, 1e999]",
            "dbls: Infinity dbls: -Infinity dbls: NaN dbls: Infinity",
        ),
        ("flt: 1e39 dbl: -0", "flt: Infinity dbl: -0.0"),
        # Rounding to a double first would give 1.0.
        ("flt: 1.00000005960464477539062500001", "flt: 1.0000001"),
        ("flag: t", "flag: true"),
        ("flag: True flag: 0", ""),
        ("str: 'a' \"b\"\n'\"'", 'str: "ab\\""'),
        (r"str: '\x41\101\u00e9\U0001F600\?'", r'str: "AA\303\251\360\237\230\200?"'),
        (r"str: '\303' '\251' raw: '\400é'", r'str: "\303\251" raw: "\000\303\251"'),
        ("mood: -2 moods: [HAPPY, 9]", "mood: LOW moods: GLAD moods: 9"),
        (
            "leaf: < a: 1 > leaves [{}, <b: 2>]",
            "leaf { a: 1 } leaves { } leaves { b: 2 }",
        ),
        ("ints: [] leaves: []", ""),
        ("i32: 1 i32: 2", "i32: 2"),
        ("leaf { a: 1 r: 1 } leaf { b: 2 r: 2 }", "leaf { a: 1 b: 2 r: 1 r: 2 }"),
        ("one_leaf { a: 1 } one_int: 1 one_leaf { b: 2 }", "one_leaf { b: 2 }"),
        ("by_name: [{ value: 1 }]", 'by_name { key: "" value: 1 }'),
    ],
)
def test_spellings(text, expected):
    assert read(text) == expected


def test_groups_go_by_either_name():
    assert read("mygroup { inner: 1 }", Old) == "MyGroup { inner: 1 }"
    assert read("subpart { v: 1 }", Featured) == "SubPart { v: 1 }"


def test_an_unchecked_string_replaces_bad_utf8():
    assert from_text(r'text: "\377"', Old).getText() == "\ufffd"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("u32: -1", f"1:6: {NO_INTEGER}Number must be positive: -1"),
        (
            "i32: 2147483648",
            f"1:6: {NO_INTEGER}Number out of range for 32-bit signed integer: 2147483648",
        ),
        ("i32: 1_0", f'1:6: {NO_INTEGER}For input string: "1_0"'),
        ("i32: 09", f'1:6: {NO_INTEGER}For input string: "09" under radix 8'),
        ("i32: 0X1", f'1:6: {NO_INTEGER}For input string: "0X1" under radix 8'),
        ("i32:", f'1:5: {NO_INTEGER}For input string: ""'),
        ("dbl: 1_0", f'1:6: {NO_NUMBER}For input string: "1_0"'),
        ("dbl: -nan", f'1:6: {NO_NUMBER}For input string: "-nan"'),
        ("dbl: 1.2.3", f"1:6: {NO_NUMBER}multiple points"),
        ("dbl: .+", f'1:6: {NO_NUMBER}For input string: ".+"'),
        ("flt: 0x1", f'1:6: {NO_NUMBER}For input string: "0x1"'),
        (
            "u32: 0x-1",
            f"1:6: {NO_INTEGER}Number out of range for 32-bit unsigned integer: 0x-1",
        ),
        (
            "i64: 1234567890123456789x",
            f'1:6: {NO_INTEGER}For input string: "23456789x"',
        ),
        (
            "i64: 12345678901234567-89",
            f"1:6: {NO_INTEGER}Illegal embedded sign character",
        ),
        ("any { [a b] {} }", "1:8: Expected a valid type URL."),
        ("any { [x/trap.three.Leaf] { a: 1", '1:33: Expected "{".'),
        ("any { [a/ ", "1:11: Expected a valid type URL."),
        ("flag: yes", '1:7: Expected "true" or "false". Found "yes".'),
        ("mood: X", '1:7: Enum type "trap.three.Mood" has no value named "X".'),
        ("str: a", "1:6: Expected string."),
        ('str: "a\n"', "1:6: String missing ending quote."),
        (r'str: "\q"', "1:6: Invalid escape sequence: '\\q'"),
        (r'str: "\ud83d"', "1:6: Invalid escape sequence: '\\u' refers to a surrogate"),
        ("i32 1", '1:5: Expected ":".'),
        ("leaf: 1", '1:7: Expected "{".'),
        ("leaf {\n  a: 1\n", '3:1: Expected "}".'),
        ("leaf < }", "1:8: Expected identifier. Found '}'"),
        ("ints: [1 2]", '1:10: Expected ",".'),
        ("i32: [1]", f'1:6: {NO_INTEGER}For input string: "["'),
        ("nope { a: 1", '1:12: Expected "{".'),
        ('str: "\U0001f600"\ti32: x', f'1:16: {NO_INTEGER}For input string: "x"'),
        ("nope: 1", f"1:1: {UNKNOWN}\n1:1:\ttrap.three.All.nope"),
        (
            "i32: 1\nleaf { x {} }\n[y.z]: 1",
            f"2:8: {UNKNOWN}\n2:8:\ttrap.three.Leaf.x\n3:4:\ttrap.three.All.[y.z]",
        ),
        (
            "[trap.two.low_ext]: 1",
            '1:11: Extension "trap.two.low_ext" does not extend message type "trap.three.All".',
        ),
        (
            "any { [trap.three.Leaf] {} }",
            "1:26: Invalid valid type URL. Found: trap.three.Leaf",
        ),
    ],
)
def test_errors(text, error):
    with raises(ParseException, error) as caught:
        from_text(text)
    line, column, _ = error.split(":", 2)
    assert (caught.value.getLine(), caught.value.getColumn()) == (
        int(line),
        int(column),
    )
    assert isinstance(caught.value, IOException)


def test_a_closed_enum_refuses_other_numbers():
    error = '1:8: Enum type "trap.two.Shade" has no value with number 7.'
    with raises(ParseException, error):
        from_text("shade: 7", Old)


# (text, what Java reads, the strict parser's error)
FORBIDDEN = [
    (
        "dbl: 010",
        "dbl: 10.0",
        f'1:6: {NO_NUMBER}A floating-point number cannot be octal: "010"',
    ),
    (
        "flt: -0x1.8p1f",
        "flt: -3.0",
        f'1:6: {NO_NUMBER}A floating-point number cannot be hexadecimal: "-0x1.8p1f"',
    ),
    (r'str: "\377"', r'str: "\357\277\275"', "1:6: String is not valid UTF-8."),
    ("i32: --1", "i32: 1", f'1:6: {NO_INTEGER}For input string: "--1"'),
    ("mood: 0x-2", "mood: LOW", f'1:7: {NO_INTEGER}For input string: "0x-2"'),
    (
        "u64: 0x-1",
        "u64: 18446744073709551615",
        f'1:6: {NO_INTEGER}For input string: "0x-1"',
    ),
    ("i32: ٣", "i32: 3", f'1:6: {NO_INTEGER}For input string: "٣"'),
]


@pytest.mark.parametrize(("text", "expected"), [row[:2] for row in FORBIDDEN])
def test_what_the_specification_forbids_is_read(text, expected):
    assert read(text) == expected


@ours_only
@pytest.mark.parametrize(("text", "error"), [row[::2] for row in FORBIDDEN])
def test_the_strict_parser_refuses_what_the_specification_forbids(text, error):
    with raises(ParseException, error):
        TextFormat.getParser().strict().merge(text, All.newBuilder())


def test_names_in_brackets_follow_the_specification():
    assert outcome(lambda: read("[trap.t wo.low_ext]: 1", Old)) == by_side(
        java='1:9: Expected "]".', ours="[trap.two.low_ext]: 1"
    )
    url = "a.com/~b/trap.three.Leaf"
    assert outcome(
        lambda: from_text(f"any {{ [{url}] {{}} }}").getAny().getTypeUrl()
    ) == (by_side(java="1:14: Expected identifier. Found '~'", ours=url))


def test_a_reserved_name_is_skipped():
    assert outcome(lambda: read("gone: 1 id: 2", Marked)) == by_side(
        java=f"1:1: {UNKNOWN}\n1:1:\ttrap.notes.Marked.gone", ours="id: 2"
    )


def test_files_that_java_misreads():
    assert outcome(lambda: read("\ufeffi32: 1")) == by_side(
        java="1:1: Expected identifier. Found '\ufeff'", ours="i32: 1"
    )
    assert read("# comment\ri32: 1\r") == by_side(java="", ours="i32: 1")
    assert read("# comment\ri32: 1\n") == ""


def test_a_map_key_given_twice_keeps_its_last_value():
    message = from_text('by_name { key: "k" value: 1 } by_name { key: "k" value: 2 }')
    assert message.toString().count("by_name") == by_side(java=2, ours=1)
    assert message.getByNameMap() == {"k": 2}
    assert (
        message.toByteArray()
        == All.newBuilder().putByName("k", 2).build().toByteArray()
    )


def test_merge_adds_to_a_builder_and_its_live_children():
    builder = All.newBuilder().setI32(1).addInts(1)
    child = builder.getLeafBuilder().setA(1)
    TextFormat.merge("i32: 2 ints: 2 leaf { b: 2 }", builder)
    assert builder.build() == from_text("i32: 2 ints: [1, 2] leaf { a: 1 b: 2 }")
    assert child.getB() == 2


def test_fields_before_an_error_stay_in_the_builder():
    builder = All.newBuilder()
    with raises(ParseException):
        TextFormat.getParser().merge("i32: 1 ints: 2 leaf { a: 1 b: x }", builder)
    assert builder.build() == from_text("i32: 1 ints: 2")


def test_a_reader_and_a_dynamic_builder():
    builder = DynamicMessage.newBuilder(All.getDescriptor())
    TextFormat.merge(reader('leaf { a: 1 } by_name { key: "k" }'), builder)
    assert All.parseFrom(builder.build().toByteArray()) == from_text(builder.toString())
    assert builder.getAllFields().size() == 2


def test_only_parse_checks_required_fields():
    assert from_text("id: 1", Needs).getId() == 1
    with raises(
        UninitializedMessageException, "Message missing required fields: label"
    ):
        TextFormat.parse("id: 1", Needs)


def test_an_extension_needs_a_registry():
    text = "[trap.two.Scope.scoped] { v: 1 }"
    assert TextFormat.shortDebugString(TextFormat.parse(text, EXTENSIONS, Old)) == text
    with raises(
        ParseException, f"1:17: {UNKNOWN}\n1:17:\ttrap.two.Old.[trap.two.Scope.scoped]"
    ):
        TextFormat.parse(text, Old)


def test_an_any_needs_a_type_registry():
    text = "any { [type.googleapis.com/trap.three.Leaf] { a: 1 } }"
    assert from_text(text).getAny().unpack(Leaf).getA() == 1
    error = (
        "1:47: Unable to parse Any of type: type.googleapis.com/trap.three.Leaf. Please"
        " make sure that the TypeRegistry contains the descriptors for the given types."
    )
    with raises(ParseException, error):
        TextFormat.parse(text, All)


def test_allowing_unknown_fields():
    options = TextFormat.Parser.newBuilder().setAllowUnknownFields(True)
    text = "a: -1.5 b: 'x' 'y' c { d: [1, X] e < [f.g] {} > } [h]: inf i [{}] i32: 1"
    assert read_with(options, text) == "i32: 1"
    with raises(ParseException, "1:4: Invalid field value: ?"):
        read_with(options, "a: ?")
    assert outcome(lambda: read_with(options, "a: 1, i32: 1")) == by_side(
        java="1:5: Expected identifier. Found ','", ours="i32: 1"
    )
    assert outcome(lambda: from_text("any{[x/trap.three.Leaf]{},}").hasAny()) == (
        by_side(java="1:26: Expected identifier. Found ','", ours=True)
    )


def test_allowing_unknown_extensions():
    options = TextFormat.Parser.newBuilder().setAllowUnknownExtensions(True)
    assert read_with(options, "[h]: 1 i32: 1") == "i32: 1"
    error = f"1:8: {UNKNOWN}\n1:2:\ttrap.three.All.[h]\n1:8:\ttrap.three.All.a"
    with raises(ParseException, error):
        read_with(options, "[h]: 1 a: 1")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "i32: 1 i32: 2",
            '1:11: Non-repeated field "trap.three.All.i32" cannot be overwritten.',
        ),
        (
            "leaf {} leaf {}",
            '1:9: Non-repeated field "trap.three.All.leaf" cannot be overwritten.',
        ),
        (
            "one_int: 1 one_leaf {}",
            '1:12: Field "trap.three.All.one_leaf" is specified along with field'
            ' "trap.three.All.one_int", another member of oneof "kind".',
        ),
    ],
)
def test_forbidding_overwrites(text, error):
    options = TextFormat.Parser.newBuilder()
    options.setSingularOverwritePolicy(POLICY.FORBID_SINGULAR_OVERWRITES)
    assert (
        read_with(options, "i32: 0 i32: 1 ints: 1 ints: 2") == "i32: 1 ints: 1 ints: 2"
    )
    with raises(ParseException, error):
        read_with(options, text)
    options.setSingularOverwritePolicy(POLICY.ALLOW_SINGULAR_OVERWRITES)
    assert read_with(options, text) == read(text)


def test_the_parse_info_tree():
    recorder = TextFormatParseInfoTree.builder()
    options = TextFormat.Parser.newBuilder().setParseInfoTreeBuilder(recorder)
    read_with(options, "ints: 1\n  ints: 2\nleaves {}\nleaves {\n b: 1 a: 2 }")
    tree = recorder.build()
    ints, leaves = map(All.getDescriptor().findFieldByName, ("ints", "leaves"))
    places = [(place.getLine(), place.getColumn()) for place in tree.getLocations(ints)]
    assert places == [(0, 0), (1, 2)]
    assert tree.getNestedTrees(leaves).size() == 2
    a = Leaf.getDescriptor().findFieldByName("a")
    place = tree.getNestedTree(leaves, 1).getLocation(a, 0)
    assert place.toString() == "ParseLocation{line=4, column=6}"
    with raises(IllegalArgumentException, "Illegal index field: ints, index 2"):
        tree.getLocation(ints, 2)
