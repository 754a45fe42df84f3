"""Required fields: who checks them, and the paths in the message."""

import io

from trap.ring.right import Must
from trap.two import Two
from trap.two.Two import Needs

from com.google.protobuf import (
    InvalidProtocolBufferException,
    UninitializedMessageException,
)
from support.kinds import PADDING, readers
from support.sides import raises, raises_by_side

MISSING = "Message missing required fields: "


def without_id():
    return Needs.newBuilder().setLabel("l")


def test_paths_of_missing_fields():
    child = without_id().buildPartial()
    builder = without_id().setNext(child).addMore(child).putByKey("k", child)
    builder.setExtension(Two.needsExt, child)
    paths = ["id", "next.id", "more[0].id", "by_key[0].value.id"]
    paths.append("(trap.two.needs_ext).id")
    with raises(UninitializedMessageException, MISSING + ", ".join(paths)) as caught:
        builder.build()
    assert caught.value.getMissingFields() == paths
    for reader in (builder.buildPartial(), builder.clearByKey()):
        if reader is builder:
            paths.remove("by_key[0].value.id")
        assert reader.findInitializationErrors() == paths
        assert reader.getInitializationErrorString() == ", ".join(paths)


def test_reflecting_on_a_builder_whose_map_holds_an_incomplete_message():
    builder = without_id().setId(1).putByKey("k", without_id().buildPartial())
    with raises_by_side(java=UninitializedMessageException):
        assert builder.findInitializationErrors() == ["by_key[0].value.id"]


def test_is_initialized_looks_into_every_kind_of_child():
    whole, child = without_id().setId(1).build(), without_id().buildPartial()
    assert all(reader.isInitialized() for reader in readers(whole.toBuilder()))
    for builder in (
        whole.toBuilder().clearId(),
        whole.toBuilder().setNext(child),
        whole.toBuilder().addMore(whole).addMore(child),
        whole.toBuilder().putByKey("k", child),
    ):
        assert not any(reader.isInitialized() for reader in readers(builder))
    assert not whole.toBuilder().setExtension(Two.needsExt, child).isInitialized()
    assert not Needs.getDefaultInstance().isInitialized()


def test_a_failed_build_leaves_the_builder_usable():
    builder = without_id()
    with raises(UninitializedMessageException):
        builder.build()
    assert builder.setId(0).build().toByteArray() == b"\x08\x00\x12\x01l"


def test_a_builder_given_as_a_value_must_be_whole():
    builder = Needs.newBuilder()
    for setter in (builder.setNext, builder.addMore):
        with raises(UninitializedMessageException, MISSING + "id"):
            setter(without_id())
    assert builder.buildPartial().toByteArray() == b""


def test_parsing_checks():
    data = b"\x12\x01l"
    for source in (data, data + PADDING, io.BytesIO(data)):
        with raises(InvalidProtocolBufferException, MISSING + "id") as caught:
            Needs.parseFrom(source)
        assert caught.value.getUnfinishedMessage().getLabel() == "l"
    with raises(InvalidProtocolBufferException, MISSING + "id"):
        Needs.parseDelimitedFrom(io.BytesIO(b"\x03" + data))


def test_partial_parsing_merging_cloning_and_writing_do_not_check():
    data = b"\x12\x01l"
    assert Needs.parser().parsePartialFrom(data).toByteArray() == data
    assert Needs.newBuilder().mergeFrom(data).buildPartial().toByteArray() == data
    assert without_id().clone().buildPartial().toByteArray() == data


def test_legacy_required_in_an_edition():
    with raises(UninitializedMessageException, MISSING + "id"):
        Must.newBuilder().build()
