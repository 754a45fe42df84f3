from com.google.protobuf import ListValue, Struct, Value
from com.google.protobuf.DescriptorProtos import Edition
from com.google.protobuf.util import ProtoFileUtil, Structs, Values
from support.sides import raises

ONE, TEXT = Values.of(1.0), Values.of("text")


def test_scalars():
    assert ONE.getNumberValue() == 1.0
    assert TEXT.getStringValue() == "text"
    assert Values.of(False).getKindCase() is Value.KindCase.BOOL_VALUE
    assert Values.of(0.0).getKindCase() is Value.KindCase.NUMBER_VALUE
    assert Values.ofNull().getKindCase() is Value.KindCase.NULL_VALUE


def test_lists():
    listed = ListValue.newBuilder().addValues(ONE).addValues(TEXT).build()
    assert Values.of(listed).getListValue() is listed
    assert Values.of([ONE, TEXT]) == Values.of(listed.getValuesList())
    assert Values.of([ONE, TEXT]) == Values.of(listed)
    assert Values.of([]).hasListValue()


def test_structs():
    struct = Struct.newBuilder().putFields("b", ONE).putFields("a", TEXT).build()
    assert Structs.of("b", ONE, "a", TEXT) == struct
    assert Values.of(struct).getStructValue() is struct
    assert Values.of({"b": ONE, "a": TEXT}) == Values.of(struct)
    assert Values.of(struct.getFieldsMap()) == Values.of(struct)
    assert Values.of({}).hasStructValue()
    three = Structs.of("z", ONE, "y", ONE, "z", TEXT).getFieldsMap()
    assert list(three.keySet()) == ["z", "y"] and three.get("z") == TEXT
    with raises("NullPointerException", "map key"):
        Structs.of(None, ONE)


def test_edition_string():
    assert ProtoFileUtil.getEditionString(Edition.EDITION_2023) == "2023"
    assert ProtoFileUtil.getEditionString(Edition.EDITION_PROTO2) == "PROTO2"
    assert ProtoFileUtil.getEditionString(Edition.EDITION_UNKNOWN) == "UNKNOWN"
