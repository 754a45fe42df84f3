"""What reflection does with builders, with copies of a descriptor, and with misuse."""

import pytest
from trap.more import More
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Needs, Old, Scope

from com.google.protobuf import ByteString, DynamicMessage
from com.google.protobuf.Descriptors import FileDescriptor
from com.google.protobuf.util import JsonFormat
from support.sides import by_side, raises, raises_by_side, to_bytes

field = All.getDescriptor().findFieldByName
LEAF = Leaf.newBuilder().setA(1).build()
OLD_EXT, NEEDS_LIST = More.oldExt.getDescriptor(), More.needsListExt.getDescriptor()


def copy_of(cls):
    file = cls.getDescriptor().getFile()
    return FileDescriptor.buildFrom(file.toProto(), list(file.getDependencies()))


COPY = copy_of(All)
COPIED_ALL = COPY.findMessageTypeByName("All")
COPIED_LEAF = DynamicMessage.parseFrom(COPY.findMessageTypeByName("Leaf"), b"\x08\x01")


def dynamic():
    return DynamicMessage.newBuilder(All.getDescriptor())


def test_a_dynamic_message_keeps_a_child_of_another_copy():
    leaf, leaves = map(COPIED_ALL.findFieldByName, ("leaf", "leaves"))
    builder = DynamicMessage.newBuilder(COPIED_ALL).setField(leaf, LEAF)
    builder.setField(leaves, [LEAF, COPIED_LEAF]).addRepeatedField(leaves, COPIED_LEAF)
    message = builder.setRepeatedField(leaves, 2, LEAF).build()
    assert to_bytes(message).hex() == "8a01020801" + "b201020801" * 3
    assert message.getField(leaf) is LEAF is message.getRepeatedField(leaves, 2)
    same = All.parseFrom(message.toByteArray())
    assert message.toString() == same.toString()
    assert JsonFormat.printer().print(message) == JsonFormat.printer().print(same)
    assert message != DynamicMessage.parseFrom(COPIED_ALL, message.toByteArray())


def test_a_dynamic_map_takes_the_entry_of_another_copy():
    built = All.newBuilder().putLeafByName("k", LEAF).build()
    entry = built.getRepeatedField(field("leaf_by_name"), 0)
    builder = DynamicMessage.newBuilder(COPIED_ALL)
    builder.addRepeatedField(COPIED_ALL.findFieldByName("leaf_by_name"), entry)
    assert to_bytes(builder.build()) == to_bytes(built)


def test_a_generated_field_refuses_a_child_of_another_copy():
    with raises("IllegalArgumentException"):
        All.newBuilder().setField(field("leaf"), COPIED_LEAF)
    holder = dynamic().setField(field("leaf"), COPIED_LEAF).build()
    with raises("IllegalArgumentException"):
        All.newBuilder().mergeFrom(holder)


def test_an_extension_keeps_a_child_of_another_copy():
    copied = copy_of(Old).findMessageTypeByName("Old")
    child = DynamicMessage.parseFrom(copied, b"\x08\x01")
    message = Old.newBuilder().setField(OLD_EXT, child).build()
    assert to_bytes(message).hex() == "72020801" and message.getField(OLD_EXT) is child
    with raises("IllegalArgumentException"):
        message.getExtension(More.oldExt)


def test_a_message_of_another_type():
    with raises_by_side(ours="IllegalArgumentException"):
        dynamic().setField(field("leaf"), Scope.getDefaultInstance())


def test_an_enum_value_of_a_copy():
    low = COPY.findEnumTypeByName("Mood").findValueByName("LOW")
    assert All.newBuilder().setField(field("mood"), low).getMood() is Mood.LOW
    message = dynamic().setField(field("mood"), low).build()
    assert All.parseFrom(message.toByteArray()).getMood() is Mood.LOW
    own = Mood.LOW.getValueDescriptor()
    assert message.getField(field("mood")) is by_side(java=low, ours=own)
    dark = copy_of(Old).findEnumTypeByName("Shade").findValueByName("DARK")
    with raises("IllegalArgumentException"):
        Old.newBuilder().setField(Old.getDescriptor().findFieldByName("shade"), dark)


def test_an_extension_follows_its_builder():
    child = Old.newBuilder().setFirst(1)
    grandchild = child.getChildBuilder()
    builder = Old.newBuilder().setField(OLD_EXT, child)
    assert builder.getFieldBuilder(OLD_EXT) is child
    child.setFirst(2)
    earlier = builder.build()
    grandchild.setFirst(3)
    assert builder.build().getExtension(More.oldExt).getChild().getFirst() == 3
    assert to_bytes(earlier).hex() == "72050802fa0100"


@pytest.mark.ours_only
def test_a_builder_that_is_its_own_extension_is_taken_as_it_was():
    builder = Old.newBuilder().putNotes("early", "")
    builder.setField(OLD_EXT, builder).putNotes("late", "")
    assert list(builder.build().getExtension(More.oldExt).getNotesMap()) == ["early"]


def test_a_repeated_extension_follows_its_builders():
    first, second, third = (Needs.newBuilder().setLabel("l") for _ in range(3))
    builder = Old.newBuilder().setField(NEEDS_LIST, [first, Needs.getDefaultInstance()])
    builder.setRepeatedField(NEEDS_LIST, 1, second).addRepeatedField(NEEDS_LIST, third)
    for start in (1, 4):
        for offset, child in enumerate((first, second, third)):
            child.setId(start + offset)
        items = builder.build().getExtension(More.needsListExt)
        assert [item.getId() for item in items] == [start, start + 1, start + 2]


def test_a_builder_in_two_parents():
    child = Old.newBuilder()
    parents = [Old.newBuilder().setField(OLD_EXT, child) for _ in range(2)]
    for number, expected in ((1, [1, 1]), (2, [2, by_side(java=2, ours=1)])):
        child.setFirst(number)
        built = [parent.build().getExtension(More.oldExt) for parent in parents]
        assert [message.getFirst() for message in built] == expected


CAST, ARGUMENT = "ClassCastException", "IllegalArgumentException"
UNSUPPORTED = "UnsupportedOperationException"
TEXT = ByteString.copyFromUtf8("a")


@pytest.mark.parametrize(
    "method, name, arguments, of_generated, of_dynamic",
    [
        ("setField", "leaf", [Leaf.newBuilder()], CAST, ARGUMENT),
        ("setField", "leaves", [[Leaf.newBuilder()]], CAST, ARGUMENT),
        ("addRepeatedField", "leaves", [Leaf.newBuilder()], CAST, ARGUMENT),
        ("setField", "leaf", [True], CAST, ARGUMENT),
        ("setField", "mood", [Mood.LOW], CAST, ARGUMENT),
        ("setField", "i32", [None], ARGUMENT, "NullPointerException"),
        ("setField", "ints", [True], CAST, CAST),
        ("setField", "strs", [TEXT], CAST, CAST),
        ("addRepeatedField", "strs", [TEXT], ARGUMENT, ARGUMENT),
        ("newBuilderForField", "i32", [], UNSUPPORTED, ARGUMENT),
        ("getFieldBuilder", "by_name", [], UNSUPPORTED, UNSUPPORTED),
        ("getFieldBuilder", "ints", [], UNSUPPORTED, UNSUPPORTED),
        ("getFieldBuilder", "leaves", [], UNSUPPORTED, ARGUMENT),
        ("getRepeatedFieldBuilder", "i32", [0], UNSUPPORTED, UNSUPPORTED),
        ("getRepeatedFieldBuilder", "leaf", [0], UNSUPPORTED, ARGUMENT),
    ],
)
def test_the_class_of_a_refusal(method, name, arguments, of_generated, of_dynamic):
    for builder, error in ((All.newBuilder(), of_generated), (dynamic(), of_dynamic)):
        with raises(error):
            getattr(builder, method)(field(name), *arguments)


def test_the_class_of_a_refusal_for_an_extension():
    texts = More.textsExt.getDescriptor()
    for value in (None, True):
        with raises(ARGUMENT):
            Old.newBuilder().setField(texts, value)
    with raises(ARGUMENT):
        Old.newBuilder().setField(Two.highExt.getDescriptor(), TEXT)
    with raises(UNSUPPORTED):
        Old.newBuilder().getFieldBuilder(texts)
    filled = Old.newBuilder().addRepeatedField(NEEDS_LIST, Needs.getDefaultInstance())
    with raises(UNSUPPORTED):
        filled.getFieldBuilder(NEEDS_LIST)


def test_a_closed_enum_is_not_cast():
    with raises(ARGUMENT):
        Old.newBuilder().setField(Old.getDescriptor().findFieldByName("shade"), True)


def test_a_dynamic_group_follows_its_builder():
    group, child = Old.getDescriptor().findFieldByNumber(27), Old.MyGroup.newBuilder()
    builder = DynamicMessage.newBuilder(Old.getDescriptor()).setField(group, child)
    child.setInner(1)
    assert to_bytes(builder.build()).hex() == "db010801dc01"
