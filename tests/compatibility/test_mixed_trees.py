"""Frozen and fresh files work in one message tree, whichever imports the other."""

import importlib
import pickle
import sys
from types import SimpleNamespace

import pytest

from com.google.protobuf import (
    Any,
    DynamicMessage,
    ExtensionRegistry,
    InvalidProtocolBufferException,
    TextFormat,
    Timestamp,
    UninitializedMessageException,
)
from com.google.protobuf.util import JsonFormat
from io_.grpc.inprocess import InProcessChannelBuilder, InProcessServerBuilder
from support import frozen, generate
from support.kinds import delimited

SCHEMAS = frozen.COMPATIBILITY / "mixed"

TEXT = """\
inner {
  number: 1
  time {
    seconds: 2
  }
  [mixed.note]: "n"
  [mixed.outer] {
    inner {
      words: "deep"
    }
  }
  [mixed.more_tones]: TONE_LOW
}
inners {
  number: 3
}
inner_by_name {
  key: "k"
  value {
    number: 4
  }
}
chosen {
  number: 5
}
tone: TONE_LOW
tones: TONE_LOW
tone_by_id {
  key: 6
  value: TONE_LOW
}
side: LEFT
tag {
  id: 7
}
"""
WIRE = bytes.fromhex(
    "0a19 0801 22020802 a206016e aa06080a06120464656570 b2060101"
    "12020803 1a070a016b12020804 22020805 3001 3a0101 420408061001 4801 53080754"
)


@pytest.fixture(scope="module", params=["lower", "upper"], ids="frozen-{}".format)
def tree(request, tmp_path_factory):
    """The classes of both files: one of them frozen, and the other generated now."""
    prefix = f"frozen_{request.param}"
    fresh = ["upper.proto" if request.param == "lower" else "lower.proto"]
    out = tmp_path_factory.mktemp(prefix)
    for options in (f"grpc,prefix={prefix}", f"api=javacpp,prefix={prefix}_cpp"):
        generate.generate(SCHEMAS, out, files=fresh, options=options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            sys, "path", [*sys.path, str(frozen.folder(1, "mixed")), str(out)]
        )
        java = importlib.import_module(f"{prefix}.mixed")
        registry = ExtensionRegistry.newInstance()
        java.Lower.registerAllExtensions(registry)
        java.Upper.registerAllExtensions(registry)
        yield SimpleNamespace(
            Inner=java.Inner,
            Outer=java.Upper.Outer,
            Tone=java.Tone,
            WrapperGrpc=java.WrapperGrpc,
            note=java.Lower.note,
            outer=java.Upper.outer,
            moreTones=java.Upper.moreTones,
            registry=registry,
            cpp=importlib.import_module(f"{prefix}_cpp.mixed"),
        )


def built(tree):
    inner, low = tree.Inner.newBuilder, tree.Tone.TONE_LOW
    deep = tree.Outer.newBuilder().setInner(inner().addWords("deep")).build()
    first = inner().setNumber(1).setTime(Timestamp.newBuilder().setSeconds(2))
    first.setExtension(tree.note, "n").setExtension(tree.outer, deep)
    builder = tree.Outer.newBuilder().setInner(first.addExtension(tree.moreTones, low))
    builder.addInners(inner().setNumber(3)).setChosen(inner().setNumber(5).build())
    builder.putInnerByName("k", inner().setNumber(4).build())
    builder.setTone(low).addTones(low).putToneById(6, low).setSide(tree.Inner.Side.LEFT)
    return builder.setTag(tree.Inner.Tag.newBuilder().setId(7)).build()


def parsed(tree):
    return tree.Outer.parseFrom(WIRE, tree.registry)


@pytest.fixture(params=[built, parsed])
def message(request, tree):
    return request.param(tree)


def test_bytes_and_text(tree, message):
    assert message.toByteArray() == WIRE
    assert message.getSerializedSize() == len(WIRE)
    assert message.toString() == TEXT
    assert TextFormat.parse(TEXT, tree.registry, tree.Outer) == message


def test_getters(tree, message):
    inner, low = message.getInner(), tree.Tone.TONE_LOW
    assert type(inner) is tree.Inner and inner is message.getInner()
    assert (inner.getNumber(), inner.getTime().getSeconds()) == (1, 2)
    assert inner.getExtension(tree.note) == "n"
    assert inner.getExtension(tree.outer).getInner().getWordsList() == ["deep"]
    assert inner.getExtension(tree.moreTones, 0) is low
    assert [item.getNumber() for item in message.getInnersList()] == [3]
    assert message.getInnerByNameMap()["k"].getNumber() == 4
    assert message.getChoiceCase() is tree.Outer.ChoiceCase.CHOSEN
    assert message.getChosen().getNumber() == 5
    assert message.getTone() is message.getTones(0) is low
    assert message.getToneByIdOrThrow(6) is low
    assert message.getSide() is tree.Inner.Side.LEFT
    assert message.getTag().getId() == 7


def test_defaults_and_unknown_enum_values(tree):
    empty = tree.Outer.getDefaultInstance()
    assert empty.getInner() is empty.getChosen() is tree.Inner.getDefaultInstance()
    assert empty.getSide() is tree.Inner.Side.RIGHT
    strange = tree.Outer.parseFrom(bytes.fromhex("3009 4809"))
    assert strange.getTone() is tree.Tone.UNRECOGNIZED and not strange.hasSide()
    assert strange.getUnknownFields().toByteArray() == b"\x48\x09"


def test_arguments_of_the_wrong_class_are_refused(tree):
    builder = tree.Outer.newBuilder()
    for setter in (builder.setInner, builder.addInners, builder.setTone):
        for wrong in (tree.Outer.getDefaultInstance(), tree.Inner.Side.LEFT, None):
            with pytest.raises(TypeError):
                setter(wrong)
    with pytest.raises(ValueError):
        builder.setTone(tree.Tone.UNRECOGNIZED)
    assert builder.build() == tree.Outer.getDefaultInstance()


def test_nested_builders_stay_live(tree, message):
    builder = message.toBuilder()
    children = [
        builder.getInnerBuilder(),
        builder.getInnersBuilderList()[0],
        builder.addInnersBuilder(),
        builder.putInnerByNameBuilderIfAbsent("k"),
        builder.getChosenBuilder(),
    ]
    times = [child.getTimeBuilder() for child in children]
    for number in (10, 20):
        for child, time in zip(children, times, strict=True):
            child.setNumber(number)
            time.setNanos(number)
        edited = builder.build()
        read = [edited.getInner(), *edited.getInnersList(), edited.getChosen()]
        read.append(edited.getInnerByNameOrThrow("k"))
        found = [(child.getNumber(), child.getTime().getNanos()) for child in read]
        assert found == [(number, number)] * 5
    assert message.toByteArray() == WIRE


def test_an_edit_shares_the_children_that_it_leaves(tree, message):
    inner = message.getInner()
    edited = message.toBuilder().setChosenTone(tree.Tone.TONE_LOW).build()
    assert edited.getInner() is inner and not edited.hasChosen()


def test_merging_equals_parsing_both(tree, message):
    twice = tree.Outer.parseFrom(WIRE + WIRE, tree.registry)
    assert twice.getInnersCount() == 2
    deep = twice.getInner().getExtension(tree.outer).getInner()
    assert deep.getWordsList() == ["deep", "deep"]
    assert message.toBuilder().mergeFrom(message).build() == twice
    assert message.toBuilder().mergeFrom(WIRE, tree.registry).build() == twice
    merged = message.toBuilder().mergeInner(message.getInner())
    assert merged.getInner() == twice.getInner()


def test_equality(tree, message):
    for other in (built(tree), parsed(tree)):
        assert message == other and message.hashCode() == other.hashCode()
    changed = message.toBuilder()
    changed.getInnerBuilder().setExtension(tree.outer, tree.Outer.getDefaultInstance())
    assert changed.build() != message
    assert tree.Outer.parseFrom(WIRE) != message


def test_a_required_field_of_the_other_file(tree):
    builder = tree.Outer.newBuilder()
    builder.addInnersBuilder().getTagBuilder()
    with pytest.raises(UninitializedMessageException, match=r"inners\[0\]\.tag\.id"):
        builder.build()
    with pytest.raises(InvalidProtocolBufferException, match=r"inner\.tag\.id"):
        tree.Outer.parseFrom(delimited(1, delimited(3, b"")))


def test_pickles(tree, message):
    again = pickle.loads(pickle.dumps(message))
    assert again == message and again.toString() == TEXT
    assert pickle.loads(pickle.dumps(message.toBuilder())).build() == message


def test_reflection_json_and_any(tree, message):
    descriptor = tree.Outer.getDescriptor()
    field = descriptor.findFieldByName("inner")
    assert field.getMessageType() is tree.Inner.getDescriptor()
    assert type(message.toBuilder().newBuilderForField(field)) is tree.Inner.Builder
    dynamic = DynamicMessage.newBuilder(descriptor).mergeFrom(message).build()
    assert tree.Outer.newBuilder().mergeFrom(dynamic).build() == message
    plain = message.toBuilder().clearInner().build()
    assert Any.pack(plain).unpack(tree.Outer) == plain
    builder = tree.Outer.newBuilder()
    JsonFormat.parser().merge(JsonFormat.printer().print(plain), builder)
    assert builder.build() == plain


def test_a_service_with_messages_of_both_files(tree):
    class Wrapper(tree.WrapperGrpc.WrapperImplBase):
        def wrap(self, request, responses):
            responses.onNext(tree.Outer.newBuilder().setInner(request).build())
            responses.onCompleted()

    request = tree.Inner.newBuilder().setNumber(1).build()
    server = InProcessServerBuilder.forName("mixed").addService(Wrapper()).build()
    server.start()
    channel = InProcessChannelBuilder.forName("mixed").build()
    try:
        stub = tree.WrapperGrpc.newBlockingStub(channel)
        assert stub.wrap(request).getInner() == request
    finally:
        channel.shutdownNow()
        server.shutdownNow()


def test_javacpp(tree):
    outer = tree.cpp.Outer()
    assert outer.ParseFromString(WIRE)
    assert type(outer.inner()) is tree.cpp.Inner
    assert (outer.inners(0).number(), outer.tag().id(), outer.side()) == (3, 7, 1)
    assert outer.SerializeAsString().getStringBytes() == WIRE
    outer.MergeFrom(tree.cpp.Outer(outer))
    outer.mutable_inner().mutable_time().set_nanos(8)
    outer.mutable_inner_by_name().get("k").add_words("w")
    outer.set_allocated_chosen(outer.release_inner())
    outer = pickle.loads(pickle.dumps(outer))
    assert (outer.inners_size(), outer.has_inner()) == (2, False)
    converted = outer.ConvertTo(tree.Outer)
    assert converted.getChosen().getTime().getNanos() == 8
    assert converted.getInnerByNameOrThrow("k").getWordsList() == ["w"]
