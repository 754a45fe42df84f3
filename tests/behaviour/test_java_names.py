"""Java's names for fields, oneofs, extensions and files, and those only Python minds."""

import pytest
from async_ import async_
from io_.trap.lambda_.in_ import NamingTrapsOuterClass as Outer
from io_.trap.lambda_.in_.NamingTrapsOuterClass import (
    Choices,
    Clashes,
    Forbidden,
    NamingTraps,
    None_,
    Overloads,
    PyWords,
    Words,
)
from trap import outer
from trap.mixed import Mixed
from trap.ring import left
from trap.ring.left import All, Mood, OpenClash
from trap.ring.right import Featured
from trap.two.Two import Old

from com.google.protobuf import ByteString
from support.kinds import readers
from support.sides import ours_only


def numbers_set(builder):
    return [field.getNumber() for field in builder.getAllFields().keySet()]


@pytest.mark.parametrize(
    ("cls", "stem", "number"),
    [
        (NamingTraps, "Foo2Bar", 1),
        (NamingTraps, "Foo3DView", 2),
        (NamingTraps, "HTTPServer", 3),
        (NamingTraps, "MixedCaseName", 4),
        (NamingTraps, "Leading", 5),
        (NamingTraps, "Trailing", 6),
        (NamingTraps, "TwoGaps", 7),
        (NamingTraps, "ALLCAPS", 8),
        (NamingTraps, "1St", 9),
        (NamingTraps, "XYZ", 10),
        (Forbidden, "CachedSize_", 2),
        (Forbidden, "SerializedSize_", 3),
        (Forbidden, "DescriptorForType_", 6),
        (Forbidden, "ParserForType_", 7),
        (Forbidden, "DefaultInstanceForType_", 8),
        (Forbidden, "Field", 10),
        (Forbidden, "RepeatedField", 11),
        (Forbidden, "Oneof", 12),
        (Forbidden, "Initialized", 13),
        (Forbidden, "Int", 14),
        (Clashes, "FooCount2", 2),
        (Clashes, "Solo", 5),
        (Clashes, "SoloCount", 6),
        (Clashes, "SameName7", 7),
        (Clashes, "SameName8", 8),
        (Clashes, "TallyCount10", 10),
        (OpenClash, "State1Value", 1),
        (OpenClash, "StateValue2", 2),
        (Mixed, "StateValue", 5),
        (PyWords, "Def", 1),
        (PyWords, "Self", 2),
        (PyWords, "None", 3),
        (PyWords, "Clear", 4),
        (PyWords, "SerializeToString", 5),
        (PyWords, "Dict", 7),
        (PyWords, "HasField", 8),
    ],
)
def test_accessor_stem(cls, stem, number):
    builder = getattr(cls.newBuilder(), f"set{stem}")(1)
    assert builder.build().toByteArray() == bytes([number << 3, 1])
    assert {getattr(reader, f"get{stem}")() for reader in readers(builder)} == {1}


def test_the_underscore_of_a_forbidden_name_precedes_any_suffix():
    builder = Forbidden.newBuilder().setClass_("c").addAllFields_(4)
    builder.setInitializationErrorString_("e").getUnknownFields_Builder().setInt(1)
    message = builder.build()
    assert message.getClass_Bytes() == ByteString.copyFromUtf8("c")
    assert message.getAllFields_List() == [4]
    assert message.getUnknownFields_().getInt() == 1
    assert message.getInitializationErrorString_() == "e"
    assert message.getInitializationErrorString() == ""


def test_a_list_and_the_field_it_clashes_with_both_take_their_number():
    builder = Clashes.newBuilder().addFoo1(1).addBar3("b").setBarList4("l")
    message = builder.putTally9("k", 2).build()
    assert (message.getFoo1List(), message.getFoo1Count()) == ([1], 1)
    assert (message.getBar3List(), message.getBarList4()) == (["b"], "l")
    assert message.getTally9Map() == {"k": 2}
    assert OpenClash.newBuilder().setState1(Mood.LOW).getState1() is Mood.LOW
    assert Mixed.getDefaultInstance().getState() is Mixed.State.IDLE


def test_number_constants_are_never_renamed():
    assert NamingTraps.MIXEDCASE_NAME_FIELD_NUMBER == 4
    assert NamingTraps._1ST_FIELD_NUMBER == 9
    assert Forbidden.CLASS_FIELD_NUMBER == 1
    assert PyWords.__DICT___FIELD_NUMBER == 7
    assert (Clashes.FOO_FIELD_NUMBER, Clashes.FOO_COUNT_FIELD_NUMBER) == (1, 2)
    assert All.HIGHEST_FIELD_NUMBER == 2**29 - 1


def test_a_group_is_named_after_its_type():
    builder = Old.newBuilder().setMyGroup(Old.MyGroup.newBuilder().setInner(1))
    builder.addLineItem(Old.Line_item.newBuilder().setSku("s"))
    for reader in readers(builder):
        assert reader.getMyGroup().getInner() == 1
        assert reader.getLineItemList()[0].getSku() == "s"
    part = Featured.SubPart.getDefaultInstance()
    featured = Featured.newBuilder().setSubPart(part).setOtherPart(part)
    assert numbers_set(featured) == [8, 9]


def test_oneof_case_enum():
    case = Choices.My2NdChoiceCase
    assert [(c.name(), c.getNumber()) for c in case.values()] == [
        ("CAMELCASE", 1),
        ("WITH_3D", 2),
        ("CLASS", 3),
        ("INONEOF", 4),
        ("MY2NDCHOICE_NOT_SET", 0),
    ]
    assert case.forNumber(0) is case.valueOf(0) is case.MY2NDCHOICE_NOT_SET
    assert case.valueOf("CLASS") is case.CLASS
    assert case.forNumber(9) is None
    assert Choices.newBuilder().setWith3D("").getMy2NdChoiceCase() is case.WITH_3D
    assert Choices.newBuilder().setX(True).getOddCase() is Choices.OddCase._X_


def test_proto3_optional_has_no_case_enum():
    assert not hasattr(All, "MaybeCase")
    assert not hasattr(All, "getMaybeCase")


@pytest.mark.parametrize(
    ("name", "number"),
    [
        # JPype uses `class_` for itself.
        pytest.param("class_", 100, marks=ours_only),
        ("default_", 101),
        ("yield_", 102),
        ("ext2Go", 103),
        ("capExt", 104),
        ("is_", 105),
        ("extGroup", 107),
    ],
)
def test_extension_name(name, number):
    assert getattr(Outer, name).getNumber() == number


def test_extension_number_constant():
    assert Outer.EXT_2GO_FIELD_NUMBER == 103


@pytest.mark.parametrize(
    ("package", "name", "file"),
    [
        (outer, "MyFileV1", "outer/my-file.v1.proto"),
        (outer, "FooBar2Baz", "outer/foo_bar2baz.proto"),
        (outer, "DeepOuterClass", "outer/deep.proto"),
        (outer, "GreeterOuterClass", "outer/greeter.proto"),
        (outer, "E4ProtoProto", "outer/e4_proto.proto"),
        (left, "Kinds3", "kinds3.proto"),
        (left, "Edition2024Proto", "edition_2024.proto"),
    ],
)
def test_outer_class_name(package, name, file):
    assert getattr(package, name).getDescriptor().getName() == file


def test_a_type_from_a_public_import():
    plain = outer.MyFileV1.Plain.newBuilder().setV(1).build()
    for reader in readers(outer.Shallow.newBuilder().setPlain(plain)):
        assert reader.getPlain() == plain


def test_python_keywords_and_built_ins_as_class_names():
    builder = None_.getDefaultInstance().toBuilder()
    builder.setYes(None_.True_.newBuilder().setV(1))
    builder.setFn(None_.lambda_.getDefaultInstance())
    assert builder.build().toByteArray() == bytes.fromhex("0a0208011200")

    text = async_.str.newBuilder().setText("t").setKind(async_.str.type.value_)
    text.getItemsBuilder().addSelf(async_.str.getDefaultInstance())
    assert text.build().toByteArray() == bytes.fromhex("0a020a0010011a0174")
    assert async_.str.type.False_.name() == "False"


@ours_only
def test_a_class_or_extension_named_like_a_method_takes_an_underscore():
    nested = None_.newBuilder_.getDefaultInstance()
    assert None_.newBuilder().setNb(nested).build().getNb() is nested
    assert Outer.getDescriptor().getName() == "naming_traps.proto"
    assert (
        Words.newBuilder()
        .setExtension(Outer.getDescriptor_, 1)
        .hasExtension(Outer.getDescriptor_)
    )


def test_overloads_from_two_fields():
    builder = Overloads.newBuilder().addRow(5).addRow(6).addRowCount(7)
    builder.addAllItem([1, 2]).addAllItem(3).addPartOrBuilder(8)
    for reader in readers(builder):
        assert (reader.getRowCount(), reader.getRowCount(0)) == (2, 7)
        assert (reader.getItemList(), reader.getAllItemList()) == ([1, 2], [3])
        assert reader.getPartOrBuilder(0) == 8
        assert reader.getPartOrBuilder().getRowCount() == 0


def test_a_message_field_called_from_overloads_merge_from():
    builder = Overloads.newBuilder().mergeFrom(Clashes.newBuilder().setSolo(1).build())
    builder.mergeFrom(Overloads.newBuilder().addRow(2).build()).mergeFrom(b"\x08\x03")
    assert builder.getFrom().getSolo() == 1
    assert builder.getRowList() == [2, 3]


def test_fields_that_overload_the_reflection_methods():
    descriptor = Forbidden.getDescriptor()
    single, repeated = descriptor.findFieldByNumber(14), descriptor.findFieldByNumber(4)
    builder = Forbidden.newBuilder().setField(1).setField(single, 2)
    builder.setRepeatedField(3).addAllFields_(0).setRepeatedField(repeated, 0, 4)
    for reader in readers(builder):
        assert (reader.getField(), reader.getField(single)) == (1, 2)
        assert reader.hasField() and reader.hasField(single)
        assert reader.getRepeatedField() == 3
        assert reader.getRepeatedField(repeated, 0) == 4
    assert numbers_set(builder.clearField(single)) == [4, 10, 11]
    assert numbers_set(builder.setOneof(1).clearField().clearOneof()) == [4, 11]


def test_a_static_and_an_instance_method_share_a_name():
    builder = Overloads.newBuilder().addDescriptor(4).addDefaultInstance("d")
    assert Overloads.getDescriptor().getName() == "Overloads"
    assert Overloads.getDefaultInstance().getDescriptorCount() == 0
    for reader in readers(builder):
        assert (reader.getDescriptor(0), reader.getDefaultInstance(0)) == (4, "d")
        assert reader.getDescriptor() is reader.getDescriptorForType()


def test_a_field_called_descriptor_leaves_the_text_alone():
    message = PyWords.newBuilder().addDESCRIPTOR(1).setClear(2).build()
    assert PyWords.parseFrom(message.toByteArray()).toString() == (
        "Clear: 2\nDESCRIPTOR: 1\n"
    )


def test_hostile_enum_values_keep_their_java_names():
    hostile = Words.Hostile
    names = "name mro _x_ __y__ __z None True pass values valueOf getNumber ordinal"
    for number, name in enumerate([*names.split(), "forNumber", "UNRECOGNIZED"]):
        value = Words.parseFrom(bytes([8, number])).getWord()
        assert str(value) == name
        assert Words.newBuilder().setWord(value).build().toString() == f"word: {name}\n"
    assert str(hostile.None_) == "None"
    assert str(hostile.pass_) == "pass"
    assert str(hostile.also_mro) == "mro"


@ours_only
def test_an_enum_value_named_like_a_method_takes_an_underscore():
    hostile = Words.Hostile
    for name in ("name", "values", "valueOf", "getNumber", "ordinal", "forNumber"):
        value = getattr(hostile, f"{name}_")
        assert value.name() == name
        assert value is hostile.valueOf(name) is hostile.forNumber(value.getNumber())
        assert value is hostile.values()[value.ordinal()]
    assert hostile.also_mro is hostile.valueOf("mro")
    assert hostile._x_.getNumber() == 2
    assert hostile.__z.getNumber() == 4
