"""Generated enums: constants, aliases, order and UNRECOGNIZED."""

from io_.trap.lambda_.in_.NamingTrapsOuterClass import Words
from trap.ring.left import All, Mood
from trap.two.Two import Shade

from com.google.protobuf import ProtocolMessageEnum
from jproto import IllegalArgumentException, IllegalStateException
from support.sides import raises

UNKNOWN_NUMBER = "Can't get the number of an unknown enum value."


def test_values_are_in_declaration_order():
    assert Mood.values() == [Mood.CALM, Mood.GLAD, Mood.LOW, Mood.UNRECOGNIZED]
    assert [mood.ordinal() for mood in Mood.values()] == [0, 1, 2, 3]
    assert Shade.values() == [Shade.DARK, Shade.LIGHT, Shade.BELOW]


def test_order_follows_the_declaration_and_not_the_number():
    assert Shade.DARK.compareTo(Shade.BELOW) == -2
    assert sorted([Shade.BELOW, Shade.DARK, Shade.LIGHT]) == Shade.values()


def test_name_and_number():
    assert (Mood.LOW.name(), Mood.LOW.toString(), str(Mood.LOW)) == ("LOW",) * 3
    assert Mood.LOW.getNumber() == Mood.LOW_VALUE == -2
    assert Mood.forNumber(-2) is Mood.valueOf(-2) is Mood.valueOf("LOW") is Mood.LOW
    assert Mood.internalGetValueMap().findValueByNumber(-2) is Mood.LOW
    assert isinstance(Mood.LOW, ProtocolMessageEnum)


def test_a_constant_is_not_a_number():
    assert Mood.CALM
    assert Mood.GLAD != 1
    assert Mood.GLAD != Shade.LIGHT
    assert {Mood.GLAD: "g"}[Mood.forNumber(1)] == "g"


def test_an_alias_is_the_same_constant():
    assert Mood.HAPPY is Mood.GLAD
    assert Mood.HAPPY.name() == "GLAD"
    assert Mood.HAPPY_VALUE == 1
    with raises(IllegalArgumentException):
        Mood.valueOf("HAPPY")


def test_unrecognized_has_no_number():
    assert Mood.forNumber(9) is None
    assert Mood.valueOf(9) is None
    assert Mood.forNumber(-1) is None
    with raises(IllegalArgumentException, UNKNOWN_NUMBER):
        Mood.UNRECOGNIZED.getNumber()
    with raises(IllegalArgumentException, UNKNOWN_NUMBER):
        All.newBuilder().setMood(Mood.UNRECOGNIZED)
    with raises(IllegalStateException):
        Mood.UNRECOGNIZED.getValueDescriptor()


def test_a_closed_enum_has_only_an_unrecognized_of_its_own():
    assert not hasattr(Shade, "UNRECOGNIZED")
    builder = Words.newBuilder().setWord(Words.Hostile.UNRECOGNIZED)
    assert builder.build().toByteArray() == b"\x08\x0d"


def test_descriptors():
    descriptor = Mood.getDescriptor()
    assert descriptor.getFullName() == "trap.three.Mood"
    assert Mood.LOW.getDescriptorForType() is descriptor
    assert Mood.LOW.getValueDescriptor() is descriptor.findValueByName("LOW")
    assert Mood.valueOf(descriptor.findValueByName("HAPPY")) is Mood.GLAD
    stranger = descriptor.findValueByNumberCreatingIfUnknown(9)
    assert Mood.valueOf(stranger) is Mood.UNRECOGNIZED
    with raises(IllegalArgumentException, "EnumValueDescriptor is not for this type."):
        Mood.valueOf(Shade.DARK.getValueDescriptor())
