"""Results that follow from how Java happens to be written. jproto does not copy them."""

import io

import pytest
from trap.more import More
from trap.ring.left import All, Leaf, Mood, Roomy
from trap.ring.right import Ajar, Featured
from trap.two import Two
from trap.two.Two import Needs, Old

from com.google.protobuf import (
    DynamicMessage,
    ExtensionRegistry,
    ExtensionRegistryLite,
    InvalidProtocolBufferException,
    UninitializedMessageException,
)
from jproto import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
)
from support.sides import ON_JAVA, by_side, null, raises, raises_by_side
from support.wire_errors import INVALID_TAG, TRUNCATED, refused

REGISTRY = ExtensionRegistry.newInstance()
Two.registerAllExtensions(REGISTRY)

LEAF = Leaf.newBuilder().setA(1).build()
INCOMPLETE = Needs.getDefaultInstance()


def test_a_refused_enum_leaves_the_field_unset():
    builder = Featured.newBuilder()
    with raises(IllegalArgumentException):
        builder.setAjar(Ajar.UNRECOGNIZED)
    assert builder.hasAjar() is by_side(java=True, ours=False)


def test_a_failed_merge_leaves_the_oneof_as_it_was():
    builder = All.newBuilder().setOneMood(Mood.LOW)
    with raises(InvalidProtocolBufferException):
        builder.mergeFrom(bytes.fromhex("d20201ff"))
    assert builder.getKindCase().name() == by_side(java="ONE_STR", ours="ONE_MOOD")


def test_a_merge_that_fails_inside_a_new_child_leaves_nothing_of_it():
    builder = All.newBuilder()
    for field in ("8a01", "ca02"):
        with raises(InvalidProtocolBufferException):
            builder.mergeFrom(bytes.fromhex(f"{field}03 0801 10"))
    assert (builder.hasLeaf(), builder.hasOneLeaf()) == (False, ON_JAVA)
    assert builder.getLeafBuilder().getA() == by_side(java=1, ours=0)


def test_a_merge_that_fails_inside_an_unknown_field_leaves_nothing_of_it():
    builder = All.newBuilder()
    with raises(InvalidProtocolBufferException):
        builder.mergeFrom(bytes.fromhex("ed03"))
    assert builder.build().getSerializedSize() == 0
    assert builder.getUnknownFields().hasField(61) == ON_JAVA


def test_a_map_value_stays_attached_when_its_parent_is_printed():
    builder = All.newBuilder()
    value = builder.putLeafByNameBuilderIfAbsent("k")
    builder.toString()
    value.setA(1)
    assert builder.build().getLeafByNameOrThrow("k").getA() == by_side(java=0, ours=1)


def test_a_oneof_message_that_arrives_again_after_another_member():
    message = All.parseFrom(bytes.fromhex("ca02020801 c00201 ca02021002"))
    assert message.getOneLeaf().getA() == by_side(java=1, ours=0)
    assert message.getOneLeaf().getB() == 2


def test_a_map_value_under_a_nested_builder_stays_attached():
    builder = All.newBuilder()
    value = builder.getSelfBuilder().putLeafByNameBuilderIfAbsent("k")
    builder.build()
    value.setA(1)
    built = builder.build().getSelf().getLeafByNameOrThrow("k")
    assert built.getA() == by_side(java=0, ours=1)


def test_which_form_get_or_builder_returns_after_a_merge():
    from_bytes = All.newBuilder().mergeFrom(bytes.fromhex("8a0100")).getLeafOrBuilder()
    oneof = All.newBuilder().setOneLeaf(LEAF).mergeOneLeaf(LEAF).getOneLeafOrBuilder()
    are_builders = [isinstance(child, Leaf.Builder) for child in (from_bytes, oneof)]
    assert are_builders == by_side(java=[True, False], ours=[False, True])


def test_a_builder_added_to_its_own_list_nests_a_snapshot():
    builder = Needs.newBuilder().setId(1).setLabel("l")
    added = builder.addMore(builder).getMore(0)
    assert added.getMoreCount() == by_side(java=1, ours=0)
    assert any(item is added for item in added.getMoreList()) is ON_JAVA


def test_a_list_that_grows_while_it_is_iterated():
    builder = All.newBuilder().addLeaves(LEAF)
    iterator = builder.getLeavesList().iterator()
    builder.addLeaves(LEAF)
    with raises_by_side(java="ConcurrentModificationException"):
        assert iterator.next() is LEAF


@pytest.mark.parametrize("edited", [False, True])
def test_a_map_that_shrinks_while_it_is_iterated(edited):
    builder = All.newBuilder().putByName("a", 1).putByName("b", 2)
    builder = builder if edited else builder.build().toBuilder()
    ours = RuntimeError if edited else None
    with raises_by_side(java="ConcurrentModificationException", ours=ours):
        for key in builder.getByNameMap().keySet():
            builder.removeByName(key)


def test_a_mutable_map_of_messages_after_build():
    builder = All.newBuilder()
    entries = builder.getMutableLeafByName()
    builder.build()
    with raises_by_side(ours="UnsupportedOperationException"):
        entries.put("a", LEAF)
    assert builder.build().getLeafByNameCount() == 0


def test_build_partial_with_an_incomplete_builder_in_a_map():
    builder = Needs.newBuilder()
    builder.putByKeyBuilderIfAbsent("k")
    with raises_by_side(java=UninitializedMessageException):
        assert builder.buildPartial().getByKeyCount() == 1


def test_merging_incomplete_messages_in_an_extension():
    builder = Needs.newBuilder().setExtension(Two.needsExt, INCOMPLETE)
    with raises_by_side(java=UninitializedMessageException):
        assert builder.mergeFrom(builder.buildPartial()).hasExtension(Two.needsExt)


def test_copying_an_incomplete_child_into_a_dynamic_message():
    message = Needs.newBuilder().setNext(INCOMPLETE).buildPartial()
    with raises_by_side(java=UninitializedMessageException):
        assert DynamicMessage.newBuilder(message).buildPartial() == message


def test_merging_a_dynamic_message_is_like_any_other_merge():
    builder = All.newBuilder().putByName("k", 1)
    child = builder.getLeafBuilder()
    builder.mergeFrom(DynamicMessage.newBuilder(builder.build()).build())
    child.setA(1)
    assert builder.getLeaf().getA() == by_side(java=0, ours=1)
    assert str(builder.build()).count("by_name") == by_side(java=2, ours=1)


def test_an_extension_set_to_an_empty_list_is_absent():
    message = Old.newBuilder().setExtension(Two.manyExt, []).build()
    assert len(message.getAllFields()) == by_side(java=1, ours=0)
    assert (message == Old.getDefaultInstance()) is by_side(java=False, ours=True)


def test_get_field_of_an_unset_list_of_message_extensions():
    value = Old.newBuilder().getField(More.needsListExt.getDescriptor())
    assert isinstance(value, DynamicMessage) is by_side(java=True, ours=False)
    assert value == by_side(java=INCOMPLETE, ours=[])


def test_the_wrong_cardinality_on_a_builder_without_extensions():
    with raises_by_side(ours=IllegalArgumentException):
        assert not Old.newBuilder().hasExtension(Two.manyExt)
    with raises_by_side(ours=IllegalArgumentException):
        assert Old.newBuilder().getExtensionCount(Two.lowExt) == 0


def test_a_stream_has_the_faults_of_the_same_bytes_in_an_array():
    data = bytes.fromhex("8a011801")
    with refused(TRUNCATED):
        All.parseFrom(data)
    with refused(by_side(java=INVALID_TAG, ours=TRUNCATED)):
        All.parseFrom(io.BytesIO(data))


def test_a_null_registry_is_an_empty_one():
    with raises_by_side(java=NullPointerException):
        assert Leaf.parseFrom(b"\x08\x01", null(ExtensionRegistryLite)) == LEAF


def test_every_bad_index_is_worded_alike():
    text = by_side(java="Index:-1, Size:1", ours="Index -1 out of bounds for length 1")
    with raises(IndexOutOfBoundsException, text):
        All.newBuilder().addInts(1).getInts(-1)


def test_a_large_enum_has_an_ordinal_too():
    assert hasattr(Roomy.ROOMY_ONE, "ordinal") is by_side(java=False, ours=True)
