"""One value of each kind that can be pickled, by name.

A level's `kinds.pickle` maps these names to the pickles that it made of them. So an
entry may be added here, but none may change.
"""

import pytest
from cpp.trap import three as cpp3
from cpp.trap import two as cpp2
from shapes import three
from trap.more import More
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Bag, BagItem, Needs, Old, Scope, Shade

import jproto
from com.google.protobuf import (
    Any,
    ByteString,
    CodedOutputStream,
    DiscardUnknownFieldsParser,
    ExtensionRegistry,
    NullValue,
    TextFormat,
    Timestamp,
    UnknownFieldSet,
    WireFormat,
)
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FieldDescriptor, FileDescriptor
from com.google.protobuf.util import JsonFormat, Timestamps
from io_.grpc import Status
from org.tensorflow.proto.BfcMemoryMap import MemChunk
from support.kinds import PADDING, kinds

# Fields 900 to 904, one of each wire type.
UNKNOWN = bytes.fromhex(
    "a03801 a9380200000000000000 b2380161 bb380803bc38 c53804000000"
)
NOT_UTF8 = ByteString.copyFrom(b"\xff")


def everything():
    leaf = Leaf.newBuilder().setA(1).addR(2).build()
    builder = All.newBuilder().setU64(-1).setFlt(0.1).setStr("é").setRaw(NOT_UTF8)
    builder.setMoodValue(7).setOneLeaf(leaf).setAny(Any.pack(leaf))
    builder.addAllInts([1, -2]).addAllStrs(["a", "é"]).addAllFlts([0.1, -2.0])
    builder.addDbls(0.1).addRaws(NOT_UTF8).addLeaves(leaf)
    builder.addMoods(Mood.LOW).addMoodsValue(7).putMoodByName("low", Mood.LOW)
    return builder.putByName("b", 1).putByName("a", 2).putLeafByName("k", leaf)


def extended():
    builder = Old.newBuilder().setFirst(1).setExtension(Two.lowExt, 2)
    builder.addExtension(Two.manyExt, -3).setExtension(Two.shadeExt, Shade.BELOW)
    builder.setExtension(Scope.scoped, Scope.newBuilder().setV(4).build())
    builder.setExtension(More.note, More.Note.newBuilder().setText("n").build())
    builder.getChildBuilder().setExtension(More.rawExt, NOT_UTF8)
    return builder.setUnknownFields(UnknownFieldSet.parseFrom(UNKNOWN))


def messages():
    registry = ExtensionRegistry.newInstance()
    Two.registerAllExtensions(registry)
    More.registerAllExtensions(registry)
    data = extended().build().toByteArray()
    needs = Needs.newBuilder().setId(1).setLabel("l").build()
    holder = needs.toBuilder().setExtension(Two.needsExt, needs).build()
    item = BagItem.newBuilder().setV(1).build()
    deep = Leaf.getDefaultInstance()
    for _ in range(120):
        deep = Leaf.newBuilder().setLeaf(deep).build()
    return {
        "built message": everything().build(),
        "parsed message": All.parseFrom(everything().build().toByteArray()),
        "large message": All.parseFrom(b"\x08\x01" + PADDING),
        "deep message": deep,
        "default instance": All.getDefaultInstance(),
        "partial message": Needs.newBuilder().setId(1).buildPartial(),
        "group": Old.MyGroup.newBuilder().setInner(1).build(),
        "text that is not UTF-8": Old.newBuilder().setTextBytes(NOT_UTF8).build(),
        "built extensions": extended().build(),
        "parsed extensions": Old.parseFrom(data, registry),
        "extensions as unknown fields": Old.parseFrom(data),
        "extension in a map": needs.toBuilder().putByKey("k", holder).build(),
        "message set": Bag.newBuilder()
        .setExtension(BagItem.messageSetExtension, item)
        .build(),
        "well-known message": Timestamp.newBuilder().setSeconds(5).build(),
        "descriptor proto": FileDescriptorProto.newBuilder().setName("a").build(),
        "example message": MemChunk.newBuilder().setSize(256).build(),
        "builder": everything(),
        "builder with extensions": extended(),
        "nested builder": All.newBuilder().getLeafBuilder().setA(1),
        "partial builder": Needs.newBuilder().setId(1),
    }


def collections():
    built = everything().build()
    found = {}
    sources = {
        "built": built,
        "parsed": All.parseFrom(built.toByteArray()),
        "builder's": everything(),
    }
    getters = """
        IntsList StrsList FltsList DblsList RawsList LeavesList LeavesOrBuilderList
        MoodsList MoodsValueList UnpackedList ByNameMap ByIntMap LeafByNameMap
        MoodByNameMap MoodByNameValueMap
        """
    for label, source in sources.items():
        for getter in getters.split():
            found[f"{label} {getter}"] = getattr(source, f"get{getter}")()
    long = All.newBuilder().addAllFlts([n / 3 for n in range(300)]).build()
    lists = three.Lists.newBuilder()
    for kind in kinds(three):
        kind.call(lists, "addAll{}", [kind.first, kind.second])
    parsed = three.Lists.parseFrom(lists.build().toByteArray())
    for kind in kinds(three):
        found[f"list of {kind.name}"] = kind.call(parsed, "get{}List")
    by_name = built.getByNameMap()
    return found | {
        "long float list": long.getFltsList(),
        "long parsed float list": All.parseFrom(long.toByteArray()).getFltsList(),
        "sublist": built.getIntsList().subList(0, 1),
        "byte string list": built.getStrsList().asByteStringList(),
        "extension list": extended().build().getExtension(Two.manyExt),
        "key set": by_name.keySet(),
        "map values": by_name.values(),
        "entry set": by_name.entrySet(),
        "entry": by_name.entrySet().iterator().next(),
        "mutable map": everything().getMutableByName(),
        "collected list": jproto.Stream.of(1, 2).collect(jproto.Collectors.toList()),
        "collected set": jproto.Stream.of(1, 2).collect(jproto.Collectors.toSet()),
        "collected map": jproto.Stream.of(1, 2).collect(
            jproto.Collectors.toMap(str, int)
        ),
        "optional": jproto.Optional.of(1),
    }


def wire_values():
    unknown = UnknownFieldSet.parseFrom(UNKNOWN)
    part = ByteString.copyFrom(bytes(range(200)))
    return {
        "ByteString": NOT_UTF8,
        "empty ByteString": ByteString.EMPTY,
        "joined ByteString": part.concat(part),
        "part of a ByteString": part.substring(5, 150),
        "UnknownFieldSet": unknown,
        "empty UnknownFieldSet": UnknownFieldSet.getDefaultInstance(),
        "a message's UnknownFieldSet": Leaf.parseFrom(UNKNOWN).getUnknownFields(),
        "UnknownFieldSet.Builder": unknown.toBuilder(),
        "UnknownFieldSet.Field": unknown.getField(903),
        "map of unknown fields": unknown.asMap(),
    }


def raised(call, *arguments):
    with pytest.raises(Exception) as caught:  # noqa: B017
        call(*arguments)
    return caught.value


def exceptions():
    unnamed = FileDescriptorProto.newBuilder().setName("a.proto")
    unnamed.addMessageTypeBuilder()
    full = CodedOutputStream.newInstance(bytearray(1))
    status = Status.NOT_FOUND.withDescription("gone")
    return {
        "truncated input": raised(Leaf.parseFrom, b"\x08"),
        "missing fields in a parse": raised(Needs.parseFrom, b"\x08\x01"),
        "missing fields in a build": raised(Needs.newBuilder().build),
        "bad text": raised(TextFormat.parse, "a: x", Leaf),
        "bad JSON": raised(JsonFormat.parser().merge, '{"x": 1}', Leaf.newBuilder()),
        "bad time": raised(Timestamps.parse, "noon"),
        "bad descriptor": raised(FileDescriptor.buildFrom, unnamed.build(), []),
        "bad index": raised(Leaf.getDefaultInstance().getR, 0),
        "null": raised(All.newBuilder().setStr, None),
        "absent key": raised(All.getDefaultInstance().getByNameOrThrow, "k"),
        "read-only list": raised(Leaf.getDefaultInstance().getRList().add, 1),
        "out of space": raised(full.writeFixed64NoTag, 1),
        "StatusRuntimeException": status.asRuntimeException(),
        "StatusException": status.asException(),
    }


def javacpp_messages():
    three, two = cpp3.All(), cpp2.Old()
    assert three.ParseFromString(everything().build().toByteArray())
    assert two.ParseFromString(extended().build().toByteArray())
    partial = cpp2.Needs()
    partial.set_id(1)
    return {
        "JavaCPP message": three,
        "JavaCPP child": three.leaves(0),
        "JavaCPP unknown fields": two,
        "JavaCPP partial message": partial,
    }


def constants():
    """What must come back as the very same object."""
    return {
        "enum": Mood.LOW,
        "alias": Mood.HAPPY,
        "UNRECOGNIZED": Mood.UNRECOGNIZED,
        "closed enum": Shade.BELOW,
        "well-known enum": NullValue.NULL_VALUE,
        "oneof case": All.KindCase.ONE_INT,
        "field type": FieldDescriptor.Type.SINT32,
        "Java type": FieldDescriptor.JavaType.LONG,
        "wire field type": WireFormat.FieldType.GROUP,
        "time unit": jproto.TimeUnit.SECONDS,
        "status": Status.NOT_FOUND,
        "status code": Status.Code.NOT_FOUND,
        "extension": Two.lowExt,
        "nested extension": Scope.scoped,
        "parser": Leaf.parser(),
        "message class": Old.MyGroup,
        "builder class": Leaf.Builder,
        "well-known class": Timestamp,
        "enum class": Mood,
        "JavaCPP class": cpp3.Leaf,
    }


def calls():
    """A function as `map` or a process pool is given it, and arguments for it."""
    leaf = Leaf.newBuilder().setA(1).build()
    data = leaf.toByteArray()
    discarding = DiscardUnknownFieldsParser.wrap(Leaf.parser())
    cpp_leaf = cpp3.Leaf()
    cpp_leaf.set_a(1)
    return {
        "Msg.newBuilder": (Leaf.newBuilder,),
        "Msg.newBuilder with a prototype": (Leaf.newBuilder, leaf),
        "Msg.parseFrom": (Leaf.parseFrom, data),
        "Msg.getDefaultInstance": (Leaf.getDefaultInstance,),
        "Msg.getA": (Leaf.getA, leaf),
        "Msg.toByteArray": (Leaf.toByteArray, leaf),
        "Msg.toBuilder": (Leaf.toBuilder, leaf),
        "Msg.toString": (Leaf.toString, leaf),
        "Msg.Builder.build": (Leaf.Builder.build, leaf.toBuilder()),
        "Msg.Builder.buildPartial": (Leaf.Builder.buildPartial, leaf.toBuilder()),
        "Msg.Builder.setB": (Leaf.Builder.setB, leaf.toBuilder(), 2),
        "Msg.Builder.mergeFrom": (Leaf.Builder.mergeFrom, Leaf.newBuilder(), leaf),
        "Timestamp.getSeconds": (Timestamp.getSeconds, Timestamps.fromSeconds(5)),
        "message.getA": (leaf.getA,),
        "builder.build": (leaf.toBuilder().build,),
        "parser.parseFrom": (Leaf.parser().parseFrom, data),
        "discarding parser": (discarding.parseFrom, data + UNKNOWN),
        "Enum.forNumber": (Mood.forNumber, 1),
        "ByteString.copyFromUtf8": (ByteString.copyFromUtf8, "é"),
        "Timestamps.fromSeconds": (Timestamps.fromSeconds, 5),
        "JavaCPP getter": (cpp3.Leaf.a, cpp_leaf),
    }


def values():
    return (
        messages() | collections() | wire_values() | exceptions() | javacpp_messages()
    )
