import math

import pytest
from trap.mixed import Mixed
from trap.notes import Notes
from trap.ring.left import All, Leaf, Mood
from trap.ring.right import Featured, Must
from trap.two import Two
from trap.two.Two import Defaults, Needs, Old, Scope

from com.google.protobuf import ByteString, Struct, WireFormat
from com.google.protobuf.DescriptorProtos import (
    Edition,
    FieldDescriptorProto,
    FileDescriptorProto,
)
from com.google.protobuf.Descriptors import FieldDescriptor, FileDescriptor
from support.sides import by_side, raises


def names(descriptors):
    return [descriptor.getName() for descriptor in descriptors]


def field(cls, name):
    return cls.getDescriptor().findFieldByName(name)


@pytest.fixture(params=["generated", "built"])
def described(request):
    """Describes a class, or its twin from `buildFrom`, which links types its own way."""

    def describe(cls):
        descriptor = cls.getDescriptor()
        if request.param == "generated":
            return descriptor
        file = descriptor.getFile()
        twin = FileDescriptor.buildFrom(file.toProto(), list(file.getDependencies()))
        return twin.findMessageTypeByName(descriptor.getName())

    return describe


def test_file():
    file = Two.getDescriptor()
    assert file.getName() == file.getFullName() == "legacy2.proto"
    assert file.getPackage() == "trap.two" and file.getFile() is file
    assert not file.isPlaceholder()
    assert names(file.getEnumTypes()) == ["Shade", "Level"]
    assert file.getEnumTypeCount() == 2 and file.getServiceCount() == 0
    assert file.getMessageTypeCount() == file.getMessageTypes().size() == 6
    assert file.getExtensionCount() == file.getExtensions().size() == 5
    assert file.getMessageType(1) is file.findMessageTypeByName("Old")
    assert file.getMessageType(1) is Old.getDescriptor()
    assert file.getEnumType(1) is file.findEnumTypeByName("Level")
    assert file.getExtension(0) is file.findExtensionByName("low_ext")
    assert file.getExtension(0) is Two.lowExt.getDescriptor()


@pytest.mark.parametrize("name", ["nope", "trap.two.Old", "Old.MyGroup", "scoped", ""])
def test_a_file_finds_only_its_top_level_by_short_name(name):
    file = Two.getDescriptor()
    assert file.findMessageTypeByName(name) is None
    assert file.findEnumTypeByName(name) is None
    assert file.findExtensionByName(name) is None
    assert file.findServiceByName(name) is None


def test_dependencies():
    file = Notes.getDescriptor()
    public = "outer/greeter.proto"
    assert names(file.getDependencies()) == ["google/protobuf/descriptor.proto", public]
    assert names(file.getPublicDependencies()) == [public]
    assert (
        file.getDependencies().get(0) is FileDescriptorProto.getDescriptor().getFile()
    )
    assert file.findServiceByName("Greeter") is None


def test_copy_heading():
    heading = FileDescriptorProto.newBuilder()
    Featured.getDescriptor().getFile().copyHeadingTo(heading)
    assert (heading.getName(), heading.getPackage()) == (
        "edition_2023.proto",
        "trap.ed23",
    )
    assert heading.getSyntax() == "editions"
    assert heading.getEdition() is Edition.EDITION_2023
    assert heading.getOptions().getJavaPackage() == "trap.ring.right"
    assert heading.getMessageTypeCount() == heading.getDependencyCount() == 0


def test_message(described):
    old = described(Old)
    assert (old.getFullName(), old.getIndex()) == ("trap.two.Old", 1)
    assert old.getContainingType() is None and not old.isPlaceholder()
    assert names(old.getFields())[:2] == ["last", "first"]
    assert old.getFieldCount() == 16
    assert old.getField(0) is old.findFieldByNumber(300) is old.findFieldByName("last")
    assert old.findFieldByNumber(10) is None and old.findFieldByName("MyGroup") is None
    assert old.getNestedTypeCount() == old.getNestedTypes().size() == 4
    group = old.findNestedTypeByName("MyGroup")
    assert group is old.getNestedType(1) and group.getContainingType() is old
    assert group is old.findFieldByName("mygroup").getMessageType()
    assert old.isExtendable() and not group.isExtendable()
    assert [n for n in (9, 10, 19, 20) if old.isExtensionNumber(n)] == [10, 19]


def test_lists_are_read_only_and_checked():
    old = Old.getDescriptor()
    with raises("UnsupportedOperationException"):
        old.getFields().clear()
    for index in (-1, 16):
        with raises("IndexOutOfBoundsException"):
            old.getField(index)


def test_reserved(described):
    marked = described(Notes.Marked)
    tone = marked.findFieldByName("tone").getEnumType()
    for scope, name in ((marked, "gone"), (tone, "SHRILL")):
        assert [n for n in range(9) if scope.isReservedNumber(n)] == [5, 6]
        assert scope.isReservedName(name) and not scope.isReservedName("id")


def test_oneofs(described):
    message = described(All)
    assert names(message.getOneofs()) == ["kind", "_maybe"]
    assert names(message.getRealOneofs()) == ["kind"]
    assert (message.getOneofCount(), message.getRealOneofCount()) == (2, 1)
    kind, maybe = message.getRealOneof(0), message.findFieldByName("maybe")
    assert kind.getFullName() == "trap.three.All.kind"
    assert kind.getContainingType() is message and kind.getIndex() == 0
    assert kind.getFieldCount() == kind.getFields().size() == 4
    assert kind.getField(1).getRealContainingOneof() is kind
    assert maybe.getContainingOneof() is message.getOneof(1)
    assert maybe.getRealContainingOneof() is None


@pytest.mark.parametrize(
    "cls, name, expected",
    [
        (All, "u64", "UINT64 LONG isOptional"),
        (All, "maybe", "INT32 INT isOptional hasPresence"),
        (All, "one_int", "INT32 INT isOptional hasPresence"),
        (All, "leaf", "MESSAGE MESSAGE isOptional hasPresence"),
        (All, "str", "STRING STRING isOptional needsUtf8Check"),
        (All, "raws", "BYTES BYTE_STRING isRepeated"),
        (All, "moods", "ENUM ENUM isRepeated isPackable isPacked"),
        (All, "unpacked", "UINT64 LONG isRepeated isPackable"),
        (All, "by_name", "MESSAGE MESSAGE isRepeated isMapField"),
        (Needs, "label", "STRING STRING isRequired hasPresence"),
        (Old, "loose", "INT32 INT isRepeated isPackable"),
        (Old, "line_item", "GROUP MESSAGE isRepeated"),
        (Mixed, "checked", "STRING STRING isOptional hasPresence needsUtf8Check"),
        (Must, "id", "INT32 INT isRequired hasPresence"),
        (Featured, "untracked", "INT32 INT isOptional"),
        (Featured, "spread", "INT32 INT isRepeated isPackable"),
        (Featured, "other_part", "GROUP MESSAGE isOptional hasPresence"),
        (Featured, "unchecked", "STRING STRING isOptional hasPresence"),
        (
            Featured,
            "java_checked",
            "STRING STRING isOptional hasPresence needsUtf8Check",
        ),
    ],
)
def test_field_traits(described, cls, name, expected):
    found = described(cls).findFieldByName(name)
    traits = "isOptional isRequired isRepeated isMapField isPackable isPacked"
    traits += " hasPresence needsUtf8Check isExtension"
    true = [trait for trait in traits.split() if getattr(found, trait)()]
    assert [
        found.getType().name(),
        found.getJavaType().name(),
        *true,
    ] == expected.split()


def test_closed_enums(described):
    def closed(cls, name):
        found = described(cls).findFieldByName(name)
        return found.getEnumType().isClosed(), found.legacyEnumFieldTreatedAsClosed()

    assert closed(Old, "shade") == closed(Featured, "shut") == (True, True)
    assert closed(All, "mood") == closed(Featured, "ajar") == (False, False)
    assert closed(Mixed, "mood") == closed(Featured, "java_shut") == (False, True)


def test_field_names():
    found = field(All, "leaf_by_name")
    assert found.getJsonName() == "leafByName"
    assert field(All, "renamed").getJsonName() == "other<name>"
    assert found.toString() == str(found) == "trap.three.All.leaf_by_name"
    assert names(found.getMessageType().getFields()) == ["key", "value"]
    assert found.getMessageType().getOptions().getMapEntry()


def test_defaults(described):
    values = {f.getName(): f.getDefaultValue() for f in described(Defaults).getFields()}
    assert math.isnan(values.pop("not_a_number"))
    assert math.copysign(1, values.pop("minus_zero")) == -1
    assert values.pop("first_declared").getName() == "DARK"
    assert values.pop("below").getNumber() == -3
    assert values == {
        "u32": -1,
        "u64": -1,
        "lowest": -(2**63),
        "tenth": 0.10000000149011612,
        "minus_inf": -math.inf,
        "text": 'café "q" \\ \n \0 😀',
        "raw": ByteString.copyFrom(b"\0\xff'\""),
        "yes": True,
        "hex": -(2**31),
    }
    assert field(Defaults, "yes").hasDefaultValue()
    assert not field(All, "raw").hasDefaultValue()
    assert field(All, "raw").getDefaultValue() == ByteString.EMPTY
    assert field(All, "ints").getDefaultValue() == []


@pytest.mark.parametrize(
    "method, what",
    [
        ("getMessageType", "of message type"),
        ("getEnumType", "of enum type"),
        ("getExtensionScope", "an extension"),
    ],
)
def test_questions_that_do_not_fit_the_field(method, what):
    message = f"This field is not {what}. (trap.three.All.i32)"
    with raises("UnsupportedOperationException", message):
        getattr(field(All, "i32"), method)()


@pytest.mark.parametrize("name", ["leaf", "leaves"])
def test_a_message_field_has_no_default(name):
    with raises("UnsupportedOperationException"):
        field(All, name).getDefaultValue()


def test_extensions(described):
    scope = described(Scope)
    scoped = scope.getExtension(0)
    assert scope.getExtensions() == [scoped] and scope.getExtensionCount() == 1
    assert scoped is scope.findFieldByName("scoped") and scoped.isExtension()
    assert scoped.getExtensionScope() is scope
    assert scoped.getContainingType() is scope.getFile().findMessageTypeByName("Old")
    assert scope.getFile().getExtension(0).getExtensionScope() is None


def test_fields_sort_by_number():
    last, first = field(Old, "last"), field(Old, "first")
    assert last.compareTo(first) == 299
    assert sorted([last, first]) == [first, last]
    with raises("IllegalArgumentException"):
        last.compareTo(field(Leaf, "a"))


def test_field_types():
    Type, JavaType = FieldDescriptor.Type, FieldDescriptor.JavaType
    assert len(Type.values()) == 18 and len(JavaType.values()) == 9
    for constant in Type.values():
        assert constant.toProto().name() == f"TYPE_{constant.name()}"
        assert Type.valueOf(constant.toProto()) is Type.valueOf(constant.name())
    assert Type.valueOf(FieldDescriptorProto.Type.TYPE_BOOL) is Type.BOOL
    assert Type.SINT64.getJavaType() is JavaType.LONG
    assert field(All, "sf32").getLiteType() is WireFormat.FieldType.SFIXED32
    assert field(All, "sf32").getLiteJavaType() is WireFormat.JavaType.INT


def test_enums():
    mood = Mood.getDescriptor()
    assert names(mood.getValues()) == ["CALM", "GLAD", "HAPPY", "LOW"]
    assert mood.getValueCount() == 4 and mood.getContainingType() is None
    happy = mood.findValueByName("HAPPY")
    assert happy is mood.getValue(2) and happy.getType() is mood
    assert (happy.getIndex(), happy.getNumber(), str(happy)) == (2, 1, "HAPPY")
    assert happy.getFullName() == "trap.three.Mood.HAPPY"
    assert mood.findValueByNumber(1) is Mood.GLAD.getValueDescriptor()
    assert mood.findValueByNumber(9) is None and mood.findValueByName("x") is None
    mixed = Mixed.getDescriptor()
    assert mixed.getEnumTypes() == [mixed.findEnumTypeByName("State")]
    assert mixed.getEnumType(mixed.getEnumTypeCount() - 1).getContainingType() is mixed


def test_an_unknown_enum_number_gets_one_value():
    mood = Mood.getDescriptor()
    unknown = mood.findValueByNumberCreatingIfUnknown(9)
    assert unknown is mood.findValueByNumberCreatingIfUnknown(9)
    assert (unknown.getName(), unknown.getIndex()) == ("UNKNOWN_ENUM_VALUE_Mood_9", -1)
    assert unknown.toProto().getNumber() == 9
    assert mood.findValueByNumber(9) is None


def test_services(described):
    note = described(Notes.Note)
    file = note.getFile()
    service = file.findServiceByName("Notary")
    assert file.getServices() == [service] and file.getService(0) is service
    assert names(service.getMethods()) == ["Sign", "Gather"]
    assert (service.getIndex(), service.getMethodCount()) == (0, 2)
    sign, gather = service.getMethod(0), service.findMethodByName("Gather")
    assert gather.getFullName() == "trap.notes.Notary.Gather"
    assert gather.getIndex() == 1 and gather.getService() is service
    assert sign.getInputType() is note and sign.getOutputType().getName() == "Marked"
    assert (sign.isClientStreaming(), sign.isServerStreaming()) == (False, True)
    assert (gather.isClientStreaming(), gather.isServerStreaming()) == (True, False)
    assert service.findMethodByName("sign") is None


def test_each_proto_is_part_of_its_files():
    old, file = Old.getDescriptor(), Two.getDescriptor().toProto()
    proto = file.getMessageType(1)
    assert old.toProto() is proto and not file.hasSourceCodeInfo()
    assert old.getField(2).toProto() is proto.getField(2)
    assert old.getOneof(0).toProto() is proto.getOneofDecl(0)
    assert old.getNestedType(1).toProto() is proto.getNestedType(1)
    assert Two.highExt.getDescriptor().toProto() is file.getExtension(1)
    assert Scope.scoped.getDescriptor().toProto().getExtendee() == ".trap.two.Old"
    value = Two.Level.UPPER.getValueDescriptor()
    assert value.toProto() is file.getEnumType(1).getValue(1)


def test_only_declared_json_names_are_in_the_proto():
    assert field(All, "renamed").toProto().getJsonName() == "other<name>"
    assert not field(All, "by_name").toProto().hasJsonName()
    shipped = field(Struct, "fields")
    assert shipped.toProto().hasJsonName() is by_side(java=True, ours=False)
    assert shipped.getJsonName() == "fields"
