import pytest
from trap.ring.left import All, Leaf
from trap.two.Two import Needs

from com.google.protobuf import DynamicMessage, FieldMask, TextFormat
from com.google.protobuf.util import FieldMaskUtil
from com.google.protobuf.util.FieldMaskUtil import MergeOptions, TrimOptions, fromString
from support.sides import raises


def mask(*paths):
    return FieldMask.newBuilder().addAllPaths(paths).build()


def parsed(text, cls=All):
    builder = cls.newBuilder()
    TextFormat.merge(text, builder)
    return builder.buildPartial()


def test_text():
    assert FieldMaskUtil.toString(mask("a", "", "b.c")) == "a,b.c"
    assert fromString("a,, b,") == mask("a", " b")
    assert FieldMaskUtil.fromStringList(["", "b", "a"]) == mask("b", "a")
    assert FieldMaskUtil.toJsonString(mask("a_b.c_d", "", "e")) == "aB.cD,e"
    assert FieldMaskUtil.fromJsonString("aB.cD,,e") == mask("a_b.c_d", "e")


def test_a_type_checks_the_paths():
    assert fromString(All, "leaf.a,i32") == mask("leaf.a", "i32")
    assert FieldMaskUtil.fromStringList(All, ["ints"]) == mask("ints")
    with raises("IllegalArgumentException", "x is not a valid path for trap.three.All"):
        FieldMaskUtil.fromStringList(All.getDescriptor(), ["i32", "x"])


def test_from_field_numbers():
    assert FieldMaskUtil.fromFieldNumbers(All, 17, 1) == mask("leaf", "i32")
    assert FieldMaskUtil.fromFieldNumbers(All, [2]) == mask("i64")
    assert FieldMaskUtil.fromFieldNumbers(All) == mask()
    with raises(
        "IllegalArgumentException", "99 is not a valid field number for trap.three.All."
    ):
        FieldMaskUtil.fromFieldNumbers(All, 99)


@pytest.mark.parametrize(
    "path, valid",
    [
        *((path, True) for path in ("i32", "i32.", "leaves", "self.leaf.a")),
        *((path, False) for path in ("", ".", ".i32", "leaf..a", "i32.a", "x")),
        *((path, False) for path in ("leaves.a", "by_name.key")),
    ],
)
def test_is_valid(path, valid):
    for kind in (All, All.getDescriptor()):
        assert FieldMaskUtil.isValid(kind, path) is valid
        assert FieldMaskUtil.isValid(kind, mask("i64", path)) is valid


def test_set_operations():
    untidy = mask("c-x", "b", "a.b", "a", "c.d", "b", "ab")
    assert FieldMaskUtil.normalize(untidy) == mask("a", "ab", "b", "c.d", "c-x")
    assert FieldMaskUtil.union(mask("b.c"), mask("a"), mask("b")) == mask("a", "b")
    some = mask("a", "b.c", "b.d", "e.f.g")
    assert FieldMaskUtil.subtract(some, mask("a.x", "b.c"), mask("e")) == mask(
        "a", "b.d"
    )
    assert FieldMaskUtil.intersection(some, mask("a.x", "b", "z")) == mask(
        "a.x", "b.c", "b.d"
    )
    assert FieldMaskUtil.intersection(some, mask()) == mask()


@pytest.mark.parametrize(
    "paths, replace, source, target, result",
    [
        ("", "", "i32: 1", "i64: 2", "i64: 2"),
        ("i32,maybe", "", "", "i32: 1 maybe: 2", "maybe: 0"),
        ("i32,maybe", "primitive", "", "i32: 1 maybe: 2", ""),
        ("one_int", "", "", "one_str: 'x'", "one_int: 0"),
        ("one_int", "primitive", "", "one_str: 'x'", "one_str: 'x'"),
        ("mood", "", "mood: 7", "", "mood: 7"),
        ("leaf", "", "", "leaf {a: 1}", "leaf {a: 1}"),
        ("leaf", "message", "", "leaf {a: 1}", ""),
        ("leaf", "message", "leaf {b: 2}", "leaf {a: 1}", "leaf {b: 2}"),
        ("leaf", "repeated", "leaf {r: 2}", "leaf {r: 1}", "leaf {r: [1, 2]}"),
        ("leaf.r", "repeated", "leaf {r: 2}", "leaf {r: 1}", "leaf {r: 2}"),
        ("leaf.a,leaf.leaf.a", "", "", "", ""),
        ("leaf.a", "", "", "leaf {a: 1}", "leaf {}"),
        ("leaf.a", "", "leaf {a: 3 b: 4}", "leaf {b: 1}", "leaf {a: 3 b: 1}"),
        ("moods", "", "moods: GLAD", "moods: LOW", "moods: [LOW, GLAD]"),
        ("x,i32.a,leaves.a", "", "i32: 1 leaves {a: 1}", "", ""),
        (
            "by_int",
            "",
            "by_int {key: 1 value: 'new'}",
            "by_int {key: 1 value: 'old'} by_int {key: 2}",
            "by_int {key: 1 value: 'new'} by_int {key: 2}",
        ),
        ("by_int", "repeated", "by_int {key: 1}", "by_int {key: 2}", "by_int {key: 1}"),
    ],
)
def test_merge(paths, replace, source, target, result):
    options = (
        MergeOptions()
        .setReplaceMessageFields(replace == "message")
        .setReplaceRepeatedFields(replace == "repeated")
        .setReplacePrimitiveFields(replace == "primitive")
    )
    assert options.replaceMessageFields() is (replace == "message")
    assert options.replaceRepeatedFields() is (replace == "repeated")
    assert options.replacePrimitiveFields() is (replace == "primitive")
    builder = parsed(target).toBuilder()
    FieldMaskUtil.merge(fromString(paths), parsed(source), builder, options)
    assert builder.build() == parsed(result)


def test_merge_needs_one_type_but_not_one_class():
    source = DynamicMessage.newBuilder(parsed("leaf {a: 1} i32: 2")).build()
    builder = All.newBuilder()
    FieldMaskUtil.merge(mask("leaf"), source, builder)
    assert builder.build() == parsed("leaf {a: 1}")
    with raises(
        "IllegalArgumentException", "Cannot merge messages of different types."
    ):
        FieldMaskUtil.merge(mask("a"), source, Leaf.newBuilder())


def test_only_a_whole_message_needs_its_required_fields():
    source, builder = parsed("next {id: 1}", Needs), Needs.newBuilder()
    FieldMaskUtil.merge(mask("next.id"), source, builder)
    assert builder.buildPartial() == source
    with raises("UninitializedMessageException"):
        FieldMaskUtil.merge(mask("next"), source, builder)


def test_trim():
    source, kept = parsed("i32: 1 leaf {a: 1 b: 2}"), mask("maybe", "leaf.a")
    assert FieldMaskUtil.trim(kept, source) == parsed("leaf {a: 1} maybe: 0")
    options = TrimOptions()
    assert not options.retainPrimitiveFieldUnsetState()
    options.setRetainPrimitiveFieldUnsetState(True)
    assert FieldMaskUtil.trim(kept, source, options) == parsed("leaf {a: 1}")
    assert FieldMaskUtil.trim(mask(), source) == All.getDefaultInstance()


def test_json_strings_change_the_case_of_every_letter():
    mask = FieldMaskUtil.fromJsonString("ÉtéA,aÉB,İaΣ")
    assert list(mask.getPathsList()) == ["été_a", "aé_b", "iaσ"]
    mask = FieldMaskUtil.fromString("É_é,a_ßb,A_İ,aΣ")
    assert FieldMaskUtil.toJsonString(mask) == "éÉ,aßb,aİ,aσ"
