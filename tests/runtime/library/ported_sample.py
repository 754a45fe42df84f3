"""Typical ported code. test_typing.py runs it, and checks it with `mypy --strict`.

An unused `type: ignore` is an error there, so each one marks a mistake that is caught.
"""

from datetime import datetime
from typing import TYPE_CHECKING, assert_type

from google.protobuf import timestamp_pb2
from trap.notes import Notes
from trap.ring.left import All, Leaf, Mood

from com.google.protobuf import Duration, DynamicMessage, Message, Timestamp, Value
from com.google.protobuf.DescriptorProtos import FieldOptions
from com.google.protobuf.Descriptors import Descriptor, FieldDescriptor, FileDescriptor
from com.google.protobuf.util import Durations, FieldMaskUtil, Timestamps, Values
from com.google.protobuf.util.Timestamps import fromSeconds
from jproto import (
    Collectors,
    Comparator,
    Entry,
    IntStream,
    JavaList,
    JavaMap,
    JavaSet,
    Optional,
    Stream,
    from_pb2,
    to_pb2,
)


def streams(message: All) -> None:
    stream = message.getLeavesList().stream
    assert_type(stream().map(Leaf.getA).toList(), JavaList[int])
    assert_type(stream().map(lambda leaf: str(leaf.getA())), Stream[str])
    assert_type(stream().filter(Leaf.hasLeaf).findFirst(), Optional[Leaf])
    assert_type(stream().flatMap(lambda leaf: leaf.getRList().stream()), Stream[int])
    assert_type(stream().mapToInt(Leaf.getA).max().orElse(0), int)
    assert_type(stream().findFirst().map(Leaf.getA).orElse(None), int | None)
    assert_type(stream().map(Leaf.getA).reduce(0, lambda a, b: a + b), int)
    assert_type(IntStream.range(0, 1).mapToObj(message.getLeaves), Stream[Leaf])
    assert_type(Stream.of(Mood.values()), Stream[Mood])
    assert_type(Stream.of(1, 2), Stream[int])
    assert_type(Stream.concat(stream(), stream()), Stream[Leaf])
    assert_type(Stream.iterate(1, lambda n: n + 1), Stream[int])
    assert_type(Stream.generate(Leaf.getDefaultInstance), Stream[Leaf])
    present = stream().map(Optional.of).filter(Optional.isPresent)
    assert_type(present.map(Optional.get), Stream[Leaf])
    assert_type(stream().map(Leaf.getRList).flatMap(JavaList.stream), Stream[int])
    assert_type(stream().map(Leaf.getRList).map(JavaList.size), Stream[int])
    assert Optional.empty().isEmpty() and not Stream.empty().count()
    assert_type(Optional.of(1).flatMap(lambda n: Optional.of(str(n))), Optional[str])


def comparators(message: All) -> None:
    stream = message.getLeavesList().stream
    by_a = Comparator.comparing(Leaf.getA)
    assert_type(stream().sorted(by_a.thenComparing(Leaf.getB).reversed()), Stream[Leaf])
    assert_type(stream().max(Comparator.comparingInt(Leaf.getA)).get(), Leaf)
    assert_type(stream().min(Comparator.comparing(lambda x: x.getA())).get(), Leaf)
    assert_type(stream().sorted(lambda x, y: x.getA() - y.getA()), Stream[Leaf])


def collectors(message: All) -> None:
    stream = message.getLeavesList().stream
    listed = stream().collect(Collectors.toList())
    assert_type(listed.get(0), Leaf)
    message.toBuilder().addAllLeaves(stream().collect(Collectors.toList()))
    numbers: JavaSet[int] = stream().map(Leaf.getA).collect(Collectors.toSet())
    assert_type(stream().collect(Collectors.toImmutableSet()), JavaSet[Leaf])
    assert_type(stream().map(str).collect(Collectors.joining(", ")), str)
    by_a = stream().collect(Collectors.toMap(Leaf.getA, lambda leaf: leaf))
    assert_type(by_a[1], Leaf)
    pairs = stream().collect(Collectors.toMap(lambda x: x.getA(), lambda x: x.getB()))
    assert_type(pairs[1], int)
    groups = stream().collect(Collectors.groupingBy(Leaf.getA))
    assert_type(groups[1].get(0), Leaf)
    counts = stream().collect(Collectors.groupingBy(Leaf.getA, Collectors.counting()))
    assert_type(counts[1], int)
    nested: JavaMap[int, JavaList[int]] = stream().collect(
        Collectors.groupingBy(
            Leaf.getA, Collectors.mapping(Leaf.getB, Collectors.toList())
        )
    )
    inferred = stream().collect(
        Collectors.groupingBy(
            Leaf.getA, Collectors.mapping(Leaf.getB, Collectors.toList())
        )
    )
    assert_type(inferred[1].get(0), int)
    sets = stream().collect(
        Collectors.groupingBy(lambda x: x.getA(), Collectors.toSet())
    )
    assert_type(sets[1].stream(), Stream[Leaf])
    frozen = stream().collect(
        Collectors.mapping(Leaf.getB, Collectors.toImmutableSet())
    )
    assert_type(frozen, JavaSet[int])
    assert_type(
        stream().collect(Collectors.partitioningBy(Leaf.hasLeaf))[True], JavaList[Leaf]
    )
    assert_type(stream().collect(Collectors.summingInt(Leaf.getA)), int)
    as_python: list[Leaf] = stream().collect(Collectors.toList())
    as_java: JavaList[Leaf] = stream().collect(Collectors.toList())
    assert as_python == as_java
    plain: JavaMap[int, JavaList[Leaf]] = groups
    assert numbers == nested.keySet() == plain.keySet()


def maps(message: All) -> None:
    leaves = message.getLeafByNameMap()
    for entry in leaves.entrySet():
        assert_type(entry.getKey(), str)
        assert_type(entry.getValue(), Leaf)
    for key, value in leaves.items():
        assert_type((key, value), tuple[str, Leaf])
    leaves.forEach(lambda key, value: assert_type((key, value), tuple[str, Leaf]))
    assert_type(leaves.get("k"), Leaf | None)
    assert_type(leaves.values().stream(), Stream[Leaf])
    assert_type(leaves.keySet().stream(), Stream[str])
    entries = leaves.entrySet().stream
    assert_type(entries().sorted(Entry.comparingByKey()), Stream[Entry[str, Leaf]])
    assert_type(entries().map(Entry.getValue), Stream[Leaf])
    copy = entries().collect(Collectors.toMap(Entry.getKey, Entry.getValue))
    assert_type(copy["k"], Leaf)
    message.toBuilder().putAllLeafByName(copy)


def descriptors(message: Message) -> None:
    for entry in message.getAllFields().entrySet():
        field = entry.getKey()
        assert_type(field.getOptions(), FieldOptions)
        assert_type(field.getOptions().getExtension(Notes.fieldNotes), JavaList[int])
        match field.getJavaType():
            case FieldDescriptor.JavaType.MESSAGE:
                assert_type(field.getMessageType(), Descriptor)
            case _:
                pass
    descriptor = message.getDescriptorForType()
    assert_type(descriptor.findFieldByName("a"), FieldDescriptor | None)
    names = descriptor.getFields().stream().map(FieldDescriptor.getName)
    assert_type(names, Stream[str])
    file = descriptor.getFile()
    rebuilt = FileDescriptor.buildFrom(file.toProto(), file.getDependencies())
    dynamic = DynamicMessage.newBuilder(rebuilt.getMessageType(0)).build()
    assert_type(dynamic, DynamicMessage)


def utilities(message: All) -> None:
    moment = Timestamps.add(fromSeconds(1), Durations.ZERO)
    assert_type(Timestamps.between(Timestamps.EPOCH, moment), Duration)
    assert_type(Timestamps.toDatetime(moment), datetime)
    assert_type(FieldMaskUtil.trim(FieldMaskUtil.fromString(All, "i32"), message), All)
    assert_type(Values.of({"a": Values.of([Values.of(1)])}), Value)
    theirs = assert_type(
        to_pb2(moment, timestamp_pb2.Timestamp), timestamp_pb2.Timestamp
    )
    assert_type(from_pb2(Timestamp, theirs), Timestamp)
    assert_type(from_pb2(Timestamp.getDescriptor(), theirs), DynamicMessage)


def mistakes(message: All) -> None:
    if TYPE_CHECKING:
        stream = message.getLeavesList().stream
        stream().map(All.getI32)  # type: ignore[arg-type]
        stream().filter(lambda leaf: leaf.getNothing())  # type: ignore[attr-defined]
        stream().collect(Collectors.joining())  # type: ignore[arg-type]
        stream().sorted(Comparator.comparing(All.getI32))  # type: ignore[arg-type]
        message.getIntsList().append(1)  # type: ignore[attr-defined]
        message.getByNameMap().get(1)  # type: ignore[call-overload]
        Timestamps.toMillis(Durations.ZERO)  # type: ignore[arg-type]
        to_pb2(message, All)  # type: ignore[type-var]
        from jproto import Colectors  # type: ignore[attr-defined]  # noqa: F401


LEAF = Leaf.newBuilder().setA(1).build()
MESSAGE = All.newBuilder().addLeaves(LEAF).putLeafByName("k", LEAF).build()
for part in (streams, comparators, collectors, maps, descriptors, utilities):
    part(MESSAGE)
print("ran")
