"""Uses of the Java flavour. Each `type: ignore` marks a mistake that must be found."""

import io
from typing import Any as Anything
from typing import assert_type

from generic import Answer, Measurer, Question
from retired.Retired import Box, Size
from trap.more import More
from trap.ring.left import All, AllOrBuilder, Leaf, LeafOrBuilder, Mood
from trap.ring.left.Mood import CALM
from trap.two.Two import Needs, Old, Shade

from com.google.protobuf import (
    Any,
    ByteString,
    CodedInputStream,
    DynamicMessage,
    ExtensionRegistry,
    GeneratedMessage,
    Int32Value,
    InvalidProtocolBufferException,
    Message,
    RpcChannel,
    TextFormat,
    Timestamp,
    UninitializedMessageException,
)
from com.google.protobuf.util import JsonFormat
from jproto import IllegalStateException, IOException, JavaList, Stream, Throwable


def chains() -> None:
    builder = All.newBuilder().setI32(1).addStrs("a").setMood(CALM).putByName("a", 1)
    assert_type(builder, All.Builder)
    assert_type(builder.getLeafBuilder().setA(1).getLeafBuilder(), Leaf.Builder)
    assert_type(builder.addLeavesBuilder(0).addR(1).build(), Leaf)
    assert_type(builder.addLeaves(0, Leaf.newBuilder()).clone().clear(), All.Builder)
    assert_type(builder.setWhen(Timestamp.newBuilder().setSeconds(1)), All.Builder)
    message = builder.mergeFrom(b"").build()
    assert_type(message.toBuilder().setFlag(True).buildPartial(), All)
    assert_type(message.newBuilderForType(), All.Builder)
    assert_type(All.newBuilder(message), All.Builder)
    assert_type(Old.MyGroup.newBuilder().setInner(1).build(), Old.MyGroup)
    assert_type(message.getLeafOrBuilder(), LeafOrBuilder)
    assert_type(message.getByNameOrDefault("a", None), int | None)
    leaves = message.getLeavesList().stream()
    assert_type(leaves.map(Leaf.toBuilder), Stream[Leaf.Builder])
    assert_type(Any.pack(message).unpack(Leaf), Leaf)
    assert_type(Int32Value.of(1).toBuilder(), Int32Value.Builder)


def any_message(
    message: Message, generated: GeneratedMessage, either: All | Leaf
) -> None:
    assert_type(message.toBuilder().mergeFrom(generated).build(), Message)
    assert_type(generated.toBuilder().build(), Message)
    assert_type(either.toBuilder(), All.Builder | Leaf.Builder)
    dynamic = DynamicMessage.newBuilder(message.getDescriptorForType()).build()
    assert_type(dynamic.toBuilder().build(), DynamicMessage)


def with_the_argument_of_level_1(message: GeneratedMessage[Anything]) -> bytes:
    return message.toByteArray()


def collections(builder: All.Builder) -> None:
    assert_type([text for text in builder.getStrsList()], list[str])
    assert_type(builder.getStrsList()[0], str)
    assert_type(builder.getStrsList().asByteStringList().get(0), ByteString)
    assert_type(sorted(builder.getIntsList()[1:]), list[int])
    assert_type([each.build() for each in builder.getLeavesBuilderList()], list[Leaf])
    assert_type(dict(builder.getLeafByNameMap()), dict[str, Leaf])
    assert_type(bytes(builder.getRaw().substring(1)), bytes)


def enums(reader: AllOrBuilder) -> None:
    assert_type(Mood.forNumber(1), Mood | None)
    assert_type(Mood.valueOf("CALM").getNumber(), int)
    match reader.getMood():
        case Mood.CALM:
            assert_type(reader.getMoodsList(), JavaList[Mood])
        case _:
            pass


def extensions(registry: ExtensionRegistry) -> None:
    More.registerAllExtensions(registry)
    builder = Old.parseFrom(b"", registry).toBuilder().setExtension(More.realExt, 1.5)
    builder.addExtension(More.shadesExt, Shade.DARK).setExtension(More.textsExt, ["a"])
    assert_type(builder.build().getExtension(More.oldExt), Old)
    assert_type(builder.getExtension(More.needsListExt, 0), Needs)


def formats(text: str) -> None:
    assert_type(TextFormat.parse(text, All), All)
    builder = All.newBuilder()
    JsonFormat.parser().ignoringUnknownFields().merge(text, builder)
    assert_type(JsonFormat.printer().print(builder), str)
    assert_type(All.parseDelimitedFrom(io.BytesIO()), All | None)
    stream = CodedInputStream.newInstance(ByteString.copyFromUtf8(text).toByteArray())
    assert_type(All.parser().parseFrom(stream), All)


def generic_services(channel: RpcChannel, question: Question) -> None:
    def done(answer: Answer) -> None:
        assert_type(answer.getLength(), int)

    Measurer.newStub(channel).measure(None, question, done)


def exceptions(data: bytes) -> None:
    try:
        Needs.parseFrom(data)
    except (InvalidProtocolBufferException, TextFormat.ParseException) as error:
        assert_type(error.getMessage(), str | None)
    except UninitializedMessageException as error:
        raise error.asInvalidProtocolBufferException() from error
    except IOException as error:
        raise IllegalStateException("unreadable", error) from error
    except Throwable as error:
        assert_type(error.getCause(), BaseException | None)
        error.printStackTrace()
        raise


def mistakes(message: All, leaf: Leaf) -> None:
    builder = All.newBuilder().setFlag(True)
    builder.setI32("1")  # type: ignore[arg-type]
    builder.setI33(1)  # type: ignore[attr-defined]
    builder.setMood(0)  # type: ignore[arg-type]
    builder.addLeaves(message)  # type: ignore[call-overload]
    builder.addLeavesBuilder().setA(None)  # type: ignore[arg-type]
    builder.putAllByName({"key": "1"})  # type: ignore[dict-item]
    builder.build().clearLeaf()  # type: ignore[attr-defined]
    message.toBuilder().mergeLeaf(leaf.toBuilder())  # type: ignore[arg-type]
    All.newBuilder(leaf)  # type: ignore[arg-type]
    All.newBuilder(builder)  # type: ignore[arg-type]
    Old.newBuilder().addExtension(More.realExt, 1.5)  # type: ignore[arg-type]
    Mood.forNumber(1).getNumber()  # type: ignore[union-attr]
    Box.newBuilder().getWidth()  # type: ignore[deprecated]
    print(Size.HUGE)  # type: ignore[deprecated]
    try:
        leaf = message.toBuilder().build()  # type: ignore[assignment]
    except Throwable as error:
        error.getMesage()  # type: ignore[attr-defined]
