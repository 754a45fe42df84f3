"""What a failed assertion says, and what only Python can give it."""

import itertools
import random
from unittest import mock

import numpy
import pytest
from trap.ring.left import All, Leaf

from com.google.common.truth import Correspondence, Fact, Subject
from com.google.common.truth.Truth import assertAbout, assertThat, assertWithMessage
from support import truth_cases


def failure(check):
    with pytest.raises(AssertionError) as caught:
        truth_cases.run(check) if isinstance(check, str) else check()
    return str(caught.value).splitlines()


@pytest.mark.parametrize(
    "kind, actual, expected, line",
    [
        (
            "all",
            "leaves {} leaves { a: 1 }",
            "leaves {} leaves { a: 2 }",
            "leaves[1].a: expected 2, but was 1",
        ),
        ("all", "i32: 1", "", "i32: expected 0, but was 1"),
        ("all", "", "maybe: 0", "maybe: expected 0, but was (absent)"),
        (
            "all",
            "leaf { a: 1 r: 2 }",
            "",
            "leaf: expected (absent), but was { a: 1 r: 2 }",
        ),
        ("all", "u32: 4294967295", "", "u32: expected 0, but was 4294967295"),
        ("all", "flt: 0.1", "flt: -0.0", "flt: expected -0.0, but was 0.1"),
        ("all", "mood: 9", "mood: GLAD", "mood: expected GLAD, but was 9"),
        ("all", "str: 'é\\\\n\\\\033'", "", r'str: expected "", but was "é\n\x1b"'),
        ("all", "raw: '\\\\377'", "", r'raw: expected "", but was "\377"'),
        (
            "all",
            "leaf_by_name { key: 'k' value { a: 1 } }",
            "leaf_by_name { key: 'k' }",
            'leaf_by_name["k"].a: expected 0, but was 1',
        ),
        (
            "all",
            "by_uint { key: 4294967295 }",
            "",
            "by_uint[4294967295]: expected (absent), but was 0",
        ),
        (
            "old",
            "child { [trap.two.low_ext]: 1 }",
            "child {}",
            "child.[trap.two.low_ext]: expected (absent), but was 1",
        ),
        (
            "leaf",
            "0x4b08014c",
            "0x4b08024c",
            "9(group)[0].1(varint)[0]: expected 2, but was 1",
        ),
        ("leaf", "0x4b08014c", "", "9(group)[0]: expected (absent), but was { 1: 1 }"),
    ],
)
def test_a_difference_has_its_path(kind, actual, expected, line):
    case = f'assertThat({kind}("{actual}")).isEqualTo({kind}("{expected}"))'
    assert failure(case)[1:] == [line]


def test_what_is_ignored_is_not_reported():
    case = (
        'assertThat(all("i32: 1 leaves { a: 1 } leaves { a: 2 b: 1 }"))'
        ".ignoringFields(1).ignoringRepeatedFieldOrder()"
        '.isEqualTo(all("leaves { a: 2 } leaves { a: 1 }"))'
    )
    assert failure(case) == [
        "messages of trap.three.All differ",
        "leaves[1].b: expected 0, but was 1",
    ]


def test_the_content_of_an_any_is_named_by_its_type():
    packed = 'all("any {{ [type.googleapis.com/trap.three.Leaf] {{ a: {} }} }}")'.format
    case = f"assertThat({packed(1)}).unpackingAnyUsing(TYPES, EXTENSIONS).isEqualTo({packed(2)})"
    assert failure(case)[1:] == ["any.[trap.three.Leaf].a: expected 2, but was 1"]


@pytest.mark.parametrize(
    "case, lines",
    [
        ("assertThat(1).isEqualTo(2)", ["expected: 2", "but was : 1"]),
        (
            'assertWithMessage("row %s", 3).that(true).isFalse()',
            ["row 3", "expected to be false", "but was: True"],
        ),
        (
            'assertThat(error("a")).hasMessageThat().isEqualTo("b")',
            ["value of: getMessage()", "expected: 'b'", "but was : 'a'"],
        ),
        (
            'assertThat(noText()).contains("a")',
            ["expected a value, for contains()", "but was: None"],
        ),
        (
            "assertThat(listOf(1, 2)).containsExactly(3, 1)",
            [
                "missing (1)   : [3]",
                "unexpected (1): [2]",
                "expected      : [3, 1]",
                "but was       : [1, 2]",
            ],
        ),
    ],
)
def test_the_whole_text(case, lines):
    assert failure(case) == lines


@pytest.mark.parametrize(
    "case, line",
    [
        (
            "assertThat(f(0.1)).isEqualTo(0.1)",
            "they are equal as 32-bit floats; use isWithin(tolerance).of(...)",
        ),
        (
            'assertThat(leaf("")).isEqualTo(leaf("").toBuilder())',
            "a builder equals only itself; call build()",
        ),
        (
            'assertThat(leaf("")).isEqualTo(all(""))',
            "type: expected trap.three.All, but was trap.three.Leaf",
        ),
        (
            'assertThat(listOf(leaf("a: 1"))).isEqualTo(listOf(leaf("")))',
            "[0].a: expected 0, but was 1",
        ),
        (
            'assertThat(listOf(leaf("a: 1"))).containsExactly(leaf(""))',
            "  a: expected 0, but was 1",
        ),
        (
            'assertThat(mapOf(1, leaf("a: 1 b: 1"))).ignoringFieldsForValues(1).containsEntry(1, leaf(""))',
            "  b: expected 0, but was 1",
        ),
        (
            'assertThat(listOf(leaf("a: 1"), leaf("a: 2")))'
            ".displayingDiffsPairedBy(lambda m: m.getA())"
            '.containsExactly(leaf("a: 2 b: 5"), leaf("a: 1 b: 6"))',
            "  b: expected 6, but was 0",
        ),
    ],
)
def test_the_cause_is_named(case, line):
    assert line in failure(case)


def test_long_texts_are_shown_where_they_differ():
    first, second = (
        All.newBuilder().setStr(f"{'x' * 9999}{c}{'y' * 9999}").build() for c in "ab"
    )
    (line,) = failure(lambda: assertThat(first).isEqualTo(second))[1:]
    assert "xay" in line and "xby" in line and len(line) < 300


def test_a_report_has_a_limit():
    many = Leaf.newBuilder().addAllR(range(5000)).build()
    lines = failure(lambda: assertThat(many).isEqualTo(Leaf.getDefaultInstance()))
    assert lines[-2:] == [
        "r[99]: expected (absent), but was 99",
        "... and more; these are the first 100",
    ]


def test_messages_may_be_deeper_than_pythons_stack():
    def chain(a):
        message = Leaf.newBuilder().setA(a).build()
        for _ in range(1500):
            message = Leaf.newBuilder().setLeaf(message).build()
        return message

    one, two = chain(1), chain(2)
    assertThat(one).ignoringFields(1).comparingExpectedFieldsOnly().isEqualTo(two)
    (line,) = failure(lambda: assertThat(one).isEqualTo(two))[1:]
    assert line == "leaf." * 1500 + "a: expected 2, but was 1"
    (line,) = failure(lambda: assertThat(one).isEqualTo(Leaf.getDefaultInstance()))[1:]
    assert line == "leaf: expected (absent), but was { ... }"


def test_items_are_paired_whenever_that_is_possible():
    rng = random.Random(1)
    for _ in range(200):
        edges = {(rng.randrange(4), rng.randrange(4)) for _ in range(9)}
        fits = Correspondence.from_(lambda *pair, edges=edges: pair in edges, "fits")
        subject = assertThat(range(4)).comparingElementsUsing(fits)
        orders = itertools.permutations(range(4))
        if any(edges.issuperset(enumerate(order)) for order in orders):
            subject.containsExactly(0, 1, 2, 3)
        else:
            failure(lambda subject=subject: subject.containsExactly(0, 1, 2, 3))


def test_pythons_own_values():
    once = assertThat(n for n in (1, 2))
    once.contains(2)
    once.containsExactly(1, 2).inOrder()
    assertThat((1, [2])).isEqualTo([1, (2,)])
    assertThat([1, 0.1 + 0.2, {}]).containsExactly({}, pytest.approx(0.3), mock.ANY)
    assertThat(KeyError()).hasMessageThat().isNull()
    assertThat(OSError("a")).hasMessageThat().isEqualTo("a")
    assertThat(1).isFinite()
    assertThat(numpy.float32(0.1)).isWithin(1e-6).of(0.1)
    arrays = [1, numpy.zeros(2)], [2, numpy.zeros(2)]
    lines = failure(lambda: assertThat(arrays[0]).isEqualTo(arrays[1]))
    assert lines[2:] == ["[0]: expected 2, but was 1"]


def test_options_leave_their_subject_as_it_was_and_apply_to_equality():
    one, blank = Leaf.newBuilder().setA(1).build(), Leaf.getDefaultInstance()
    for actual, expected in [(one, blank), ([one], [blank]), ({1: one}, {1: blank})]:
        subject = assertThat(actual)
        subject.ignoringFields(1).isEqualTo(expected)
        subject.ignoringFields(2).isNotEqualTo(expected)
        subject.isNotEqualTo(expected)


def test_misuse_is_refused():
    subject = assertThat(Leaf.getDefaultInstance())
    with pytest.raises(TypeError, match="field number, such as Msg.NAME_FIELD_NUMBER"):
        subject.ignoringFields("a")
    with pytest.raises(TypeError, match="FieldDescriptor"):
        subject.ignoringFieldDescriptors(1)
    with pytest.raises(TypeError, match="isEqualTo"):
        assert assertThat(1) == 1
    with pytest.raises(AttributeError, match="isNul"):
        assertThat(None).isNul()


class LeafSubject(Subject):
    def __init__(self, metadata, actual):
        super().__init__(metadata, actual)
        self._actual = actual

    def hasA(self, a):
        self.check("getA()").that(self._actual.getA()).isEqualTo(a)

    def isFull(self):
        self.failWithActual(Fact.simpleFact("expected a full leaf"), Fact.fact("b", 0))


def test_a_custom_subject():
    leaf = Leaf.newBuilder().setA(1).build()
    assertAbout(LeafSubject).that(leaf).hasA(1)
    subject = assertWithMessage("why").about(LeafSubject).that(leaf)
    assert failure(lambda: subject.hasA(2))[:3] == [
        "why",
        "value of: getA()",
        "expected: 2",
    ]
    assert failure(subject.isFull)[1:] == [
        "expected a full leaf",
        "b      : 0",
        "but was: { a: 1 }",
    ]
