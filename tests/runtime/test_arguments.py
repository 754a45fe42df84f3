"""Arguments that Java would not compile: refused at the call, by the field's name."""

import pytest
from shapes import three
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Shade

from com.google.protobuf import Any, ByteString, DiscardUnknownFieldsParser
from support.kinds import each_kind

WRONG_TYPES = {
    "float": ["1", True, b"1"],
    "double": ["1", True, 1j],
    "bool": [1, "true"],
    "string": [b"a", 1, ByteString.EMPTY],
    "bytes": [b"a", bytearray(b"a"), "a"],
    "enum": [1, "RED", Shade.LIGHT],
    "message": [Leaf.getDefaultInstance(), Leaf.newBuilder(), {}, b""],
}
NOT_INTEGERS = [1.0, "1", True, Mood.GLAD]
INTEGERS = [f"{p}{n}" for p in "int uint sint fixed sfixed".split() for n in (32, 64)]

WRITERS = {
    "Implicit": [("set{}", lambda v: [v])],
    "Choice": [("set{}", lambda v: [v])],
    "Lists": [("add{}", lambda v: [v]), ("addAll{}", lambda v: [[v]])],
    "MapValues": [("put{}", lambda v: ["k", v]), ("putAll{}", lambda v: [{"k": v}])],
}
SHAPES = [(three, name) for name in WRITERS]


def check_refused(cls, kind, value, error):
    name = rf"shapes\.three\.{cls.__name__}\.f_{kind.name}\b"
    builder = cls.newBuilder()
    for pattern, arguments in WRITERS[cls.__name__]:
        with pytest.raises(error, match=name):
            kind.call(builder, pattern, *arguments(value))
    assert builder.build() == cls.getDefaultInstance()


@each_kind(*SHAPES)
def test_a_wrong_type_is_a_type_error(cls, kind):
    for value in WRONG_TYPES.get(kind.name, NOT_INTEGERS):
        check_refused(cls, kind, value, TypeError)


@each_kind(*SHAPES, only=INTEGERS)
def test_a_number_out_of_range_is_a_value_error(cls, kind):
    half = 2 ** (int(kind.name[-2:]) - 1)
    end = 2 * half if kind.name.startswith(("uint", "fixed")) else half
    for value in (-half - 1, end, 10**5000):
        check_refused(cls, kind, value, ValueError)


def test_an_unsigned_field_takes_both_spellings():
    builder = All.newBuilder().setU32(2**32 - 1).setF64(2**64 - 1)
    builder.addUnpacked(2**63).putByUint(2**32 - 1, 1)
    assert (builder.getU32(), builder.getF64()) == (-1, -1)
    assert builder.getUnpackedList() == [-(2**63)]
    assert builder.getByUintMap() == {-1: 1}
    assert builder.getByUintOrThrow(2**32 - 1) == 1


def test_a_double_given_to_a_float_field_is_narrowed():
    assert All.newBuilder().setFlt(1e39).getFlt() == float("inf")
    assert All.newBuilder().addAllFlts([-1e39]).getFltsList() == [-float("inf")]


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda b: b.addAllStrs("ab"), "strs"),
        (lambda b: b.addAllInts(1), "ints"),
        (lambda b: b.putAllByName([("k", 1)]), "by_name"),
        (lambda b: b.putByName(1, 1), "by_name"),
        (lambda b: b.containsByInt("1"), "by_int"),
        (lambda b: b.getInts("0"), "ints"),
        (lambda b: b.build().getLeaves(0.0), "leaves"),
        (lambda b: b.mergeLeaf(All.getDefaultInstance()), "leaf"),
        (lambda b: b.setStrBytes(b"a"), "str"),
        (lambda b: b.setMoodValue(Mood.LOW), "mood"),
        (lambda b: b.setI32(None), "i32"),
    ],
)
def test_other_parameters_name_the_field_too(call, name):
    with pytest.raises(TypeError, match=rf"trap\.three\.All\.{name}\b"):
        call(All.newBuilder())


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (lambda: All(i32=1), r"Use All\.newBuilder\(\)"),
        (lambda: All.Builder(i32=1), r"newBuilder\(\)"),
        (lambda: Mood(1), "Mood is an enum"),
        (lambda: Any.pack(All.newBuilder()), r"a built message, got All\.Builder"),
        (lambda: Any.pack(All.getDefaultInstance(), None), "a str, got None"),
        (lambda: All.parser().parseFrom(None, 0, 0), "Expected bytes.* got None"),
        (lambda: All.parser().parseFrom(b"", 0.0, 0), "an int, got float"),
        (lambda: Two.registerAllExtensions(None), "an ExtensionRegistry, got None"),
        (lambda: DiscardUnknownFieldsParser.wrap(All), r"Foo\.parser\(\)"),
        (lambda: ByteString.copyFrom([1, 2]), r"list: convert it with bytes\(\)"),
    ],
)
def test_other_calls_say_what_they_take(call, text):
    with pytest.raises(TypeError, match=text):
        call()


def test_reflection_refuses_a_class_for_a_message():
    field = All.getDescriptor().findFieldByName("leaf")
    with pytest.raises(TypeError, match=r"All\.leaf takes a trap\.three\.Leaf"):
        All.newBuilder().setField(field, Leaf)
