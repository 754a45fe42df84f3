"""Every member that JavaCPP's Javadoc lists for `RunMetadata_FunctionGraphs`."""

import io
import re
from pathlib import Path

import pytest

from javacpp import left_out
from org.bytedeco.javacpp import BytePointer, Pointer
from org.bytedeco.tensorflow import (
    Arena,
    CodedInputStream,
    CodedOutputStream,
    GraphDef,
    MessageLite,
    ZeroCopyInputStream,
    ZeroCopyOutputStream,
)
from org.bytedeco.tensorflow import RunMetadata_FunctionGraphs as Graphs

PAGE = """
    kIndexInFileMessages kPartitionGraphsFieldNumber kPostOptimizationGraphFieldNumber
    kPreOptimizationGraphFieldNumber kMerge kMergePartial kMergePartialWithAliasing
    kMergeWithAliasing kParse kParsePartial kParsePartialWithAliasing kParseWithAliasing
    AppendPartialToString AppendToString ByteSize CheckTypeAndMergeFrom DebugString
    GetTypeName InitializationErrorString MergeFromBoundedZeroCopyStream
    MergeFromCodedStream MergeFromString MergePartialFromBoundedZeroCopyStream
    ParseFromArray ParseFromBoundedZeroCopyStream ParseFromCodedStream ParseFromString
    ParseFromZeroCopyStream ParsePartialFromArray ParsePartialFromBoundedZeroCopyStream
    ParsePartialFromCodedStream ParsePartialFromString ParsePartialFromZeroCopyStream
    SerializeAsString SerializePartialAsString SerializePartialToArray
    SerializePartialToCodedStream SerializePartialToString
    SerializePartialToZeroCopyStream SerializeToArray SerializeToCodedStream
    SerializeToString SerializeToZeroCopyStream SerializeWithCachedSizesToArray
    ShortDebugString address asBuffer asByteBuffer availablePhysicalBytes calloc capacity
    close deallocate deallocateReferences deallocator equals fill formatBytes free
    getDirectBufferAddress getPointer hashCode interruptDeallocatorThread isNull limit
    malloc maxBytes maxPhysicalBytes memchr memcmp memcpy memmove memset offsetAddress
    offsetof parseBytes physicalBytes physicalBytesInaccurate position put realloc
    referenceCount releaseReference retainReference setNull sizeof toString totalBytes
    totalCount totalPhysicalBytes withDeallocator zero GetArena GetMaybeArenaPointer
    GetDescriptor GetReflection default_instance InitAsDefaultInstance
    internal_default_instance UnsafeArenaSwap Swap New CopyFrom MergeFrom Clear
    IsInitialized ByteSizeLong MergePartialFromCodedStream SerializeWithCachedSizes
    InternalSerializeWithCachedSizesToArray GetCachedSize partition_graphs_size
    clear_partition_graphs mutable_partition_graphs add_partition_graphs
    clear_pre_optimization_graph release_pre_optimization_graph
    mutable_pre_optimization_graph set_allocated_pre_optimization_graph
    unsafe_arena_set_allocated_pre_optimization_graph
    unsafe_arena_release_pre_optimization_graph clear_post_optimization_graph
    release_post_optimization_graph mutable_post_optimization_graph
    set_allocated_post_optimization_graph
    unsafe_arena_set_allocated_post_optimization_graph
    unsafe_arena_release_post_optimization_graph
    CustomDeallocator Deallocator NativeDeallocator ReferenceCounter
    """.split()

DATA = b"\x0a\x05\x0a\x03\x0a\x01n"


def filled():
    graphs = Graphs()
    graphs.add_partition_graphs().add_node().set_name("n")
    return graphs


def data_of(message):
    return message.SerializeAsString().getStringBytes()


def test_each_member_is_used_below_or_is_documented_as_raw_memory():
    rows = (members for classes, members in left_out.rows() if classes == ["*"])
    missing = set(left_out.only_in_javadoc()).union(*rows) & set(PAGE)
    tests = Path(__file__).read_text(encoding="utf-8").partition("\nDATA = ")[2]
    assert {name for name in PAGE if not hasattr(Graphs, name)} == missing
    assert set(PAGE) - missing - set(re.findall(r'[."](\w+)', tests)) == set()


def test_constants_are_also_calls():
    constants = [
        Graphs.kIndexInFileMessages,
        Graphs.kPartitionGraphsFieldNumber,
        Graphs.kPreOptimizationGraphFieldNumber,
        Graphs().kPostOptimizationGraphFieldNumber,
    ]
    assert constants == [constant() for constant in constants] == [0, 1, 2, 3]
    assert f"{constants[1]} {constants[1]!r}" == "1 1"


def test_parse_flags():
    plain = [Graphs.kMerge, Graphs.kParse, Graphs.kMergePartial, Graphs.kParsePartial]
    aliasing = [Graphs.kMergeWithAliasing, Graphs.kParseWithAliasing]
    aliasing += [Graphs.kMergePartialWithAliasing, Graphs.kParsePartialWithAliasing]
    assert plain + aliasing == list(range(8))


def test_copy_and_cast_constructors():
    graphs = filled()
    copy, cast = Graphs(graphs), Graphs(Pointer(graphs))
    graphs.clear_partition_graphs()
    assert (data_of(copy), cast.partition_graphs_size()) == (DATA, 0)
    assert cast.equals(graphs) and not copy.equals(graphs)
    assert (cast.address(), cast.hashCode()) == (graphs.address(), graphs.hashCode())
    assert copy.address() != graphs.address()
    assert Graphs(None).isNull()


def test_array_constructor():
    array = Graphs(3)
    assert (array.position(), array.limit(), array.capacity()) == (0, 3, 3)
    assert array.position(2).put(filled()) is array
    last = array.position(0).getPointer(2)
    assert (data_of(array), data_of(last), last.limit()) == (b"", DATA, 1)
    assert data_of(array.getPointer(Graphs, 2)) == DATA
    assert array.getPointer() == array == array.getPointer(Pointer)
    assert array.toString().endswith(",position=0,limit=3,capacity=3]")
    assert array.capacity(2).limit() == 2 and array.limit(1).capacity() == 2


def test_lifetime():
    graphs = Graphs().retainReference().retainReference()
    assert (graphs.referenceCount(), graphs.releaseReference()) == (2, False)
    graphs.deallocate(False)
    assert not graphs.isNull()
    graphs.close()
    assert graphs.isNull() and Pointer.isNull(graphs) and Pointer.isNull(None)
    freed, forgotten = Graphs().retainReference(), Graphs()
    freed.deallocate()
    forgotten.setNull()
    assert freed.address() == forgotten.address() == 0


def test_statics():
    Graphs.InitAsDefaultInstance()
    assert Graphs.default_instance() == Graphs.internal_default_instance()
    assert data_of(Graphs.default_instance()) == b""
    name = "tensorflow.RunMetadata.FunctionGraphs"
    assert Graphs.GetDescriptor().get().getFullName() == name
    assert Graphs().GetTypeName().getString() == name
    assert Graphs.GetDescriptor() == Graphs.descriptor() != GraphDef.GetDescriptor()
    assert Graphs.GetReflection() == Graphs.GetReflection() != GraphDef.GetReflection()
    assert Graphs().GetMetadata() == Graphs().GetMetadata() != GraphDef().GetMetadata()


def test_new_and_arenas():
    arena = Arena()
    on_heap, on_arena = filled().New(), filled().New(arena)
    assert (type(on_heap), data_of(on_heap), data_of(on_arena)) == (Graphs, b"", b"")
    assert on_heap.GetArena() is None and on_heap.GetMaybeArenaPointer() is None
    assert on_arena.GetArena() == arena == on_arena.GetMaybeArenaPointer()


def test_whole_messages():
    graphs, other = Graphs(), filled()
    graphs.CopyFrom(MessageLite(other))
    graphs.MergeFrom(other)
    graphs.CheckTypeAndMergeFrom(other)
    graphs.Swap(other)
    assert (data_of(graphs), data_of(other)) == (DATA, DATA * 3)
    graphs.Clear()
    graphs.UnsafeArenaSwap(other)
    assert (graphs.ByteSizeLong(), graphs.GetCachedSize(), other.ByteSize()) == (
        21,
        21,
        0,
    )
    assert graphs.IsInitialized()
    assert graphs.InitializationErrorString().getString() == ""


def test_debug_text():
    text = 'partition_graphs {\n  node {\n    name: "n"\n  }\n}\n'
    assert filled().DebugString().getString() == text
    assert filled().ShortDebugString().getString() == " ".join(text.split())


def test_repeated_graphs():
    graphs = filled()
    graphs.mutable_partition_graphs(0).mutable_node(0).set_op("Add")
    assert graphs.partition_graphs(0).node(0).op().getString() == "Add"


@pytest.mark.parametrize(
    ("mutable", "clear", "adopt", "release", "has"),
    [
        (
            Graphs.mutable_pre_optimization_graph,
            Graphs.clear_pre_optimization_graph,
            Graphs.set_allocated_pre_optimization_graph,
            Graphs.release_pre_optimization_graph,
            Graphs.has_pre_optimization_graph,
        ),
        (
            Graphs.mutable_pre_optimization_graph,
            Graphs.clear_pre_optimization_graph,
            Graphs.unsafe_arena_set_allocated_pre_optimization_graph,
            Graphs.unsafe_arena_release_pre_optimization_graph,
            Graphs.has_pre_optimization_graph,
        ),
        (
            Graphs.mutable_post_optimization_graph,
            Graphs.clear_post_optimization_graph,
            Graphs.set_allocated_post_optimization_graph,
            Graphs.release_post_optimization_graph,
            Graphs.has_post_optimization_graph,
        ),
        (
            Graphs.mutable_post_optimization_graph,
            Graphs.clear_post_optimization_graph,
            Graphs.unsafe_arena_set_allocated_post_optimization_graph,
            Graphs.unsafe_arena_release_post_optimization_graph,
            Graphs.has_post_optimization_graph,
        ),
    ],
)
def test_singular_graphs(mutable, clear, adopt, release, has):
    graphs, graph = Graphs(), GraphDef()
    adopt(graphs, graph)
    assert has(graphs) and mutable(graphs) is graph
    assert release(graphs) is graph and release(graphs) is None
    assert mutable(graphs) is not graph and has(graphs)
    clear(graphs)
    assert not has(graphs)


def _array(data):
    return BytePointer(data + b"junk"), len(data)


def _bounded(data):
    return ZeroCopyInputStream(data + b"junk"), len(data)


_READERS = {
    "ParseFromString": lambda data: [BytePointer(data)],
    "ParsePartialFromString": lambda data: [data.decode()],
    "MergeFromString": lambda data: [BytePointer(data)],
    "ParseFromArray": _array,
    "ParsePartialFromArray": _array,
    "ParseFromCodedStream": lambda data: [CodedInputStream(data)],
    "ParsePartialFromCodedStream": lambda data: [CodedInputStream(*_array(data))],
    "MergeFromCodedStream": lambda data: [CodedInputStream(ZeroCopyInputStream(data))],
    "MergePartialFromCodedStream": lambda data: [CodedInputStream(io.BytesIO(data))],
    "ParseFromZeroCopyStream": lambda data: [ZeroCopyInputStream(io.BytesIO(data))],
    "ParsePartialFromZeroCopyStream": lambda data: [ZeroCopyInputStream(data)],
    "ParseFromBoundedZeroCopyStream": _bounded,
    "ParsePartialFromBoundedZeroCopyStream": _bounded,
    "MergeFromBoundedZeroCopyStream": _bounded,
    "MergePartialFromBoundedZeroCopyStream": _bounded,
}


@pytest.mark.parametrize("name", _READERS)
def test_reading(name):
    from cpp.trap.two import Needs

    arguments, graphs = _READERS[name], filled()
    assert getattr(graphs, name)(*arguments(DATA)) is True
    assert data_of(graphs) == DATA * (2 if name.startswith("Merge") else 1)
    plain = Graphs()
    assert getattr(plain, name)(DATA, *arguments(DATA)[1:]) and data_of(plain) == DATA
    assert getattr(graphs, name)(*arguments(DATA[:-1])) is False
    assert getattr(Needs(), name)(*arguments(b"\x08\x01")) is ("Partial" in name)


@pytest.mark.parametrize(
    ("name", "stream", "kept"),
    [
        ("SerializeToString", None, b""),
        ("SerializePartialToString", None, b""),
        ("AppendToString", None, b"old"),
        ("AppendPartialToString", None, b"old"),
        ("SerializeToCodedStream", CodedOutputStream, b"old"),
        ("SerializePartialToCodedStream", CodedOutputStream, b"old"),
        ("SerializeWithCachedSizes", CodedOutputStream, b"old"),
        ("SerializeToZeroCopyStream", ZeroCopyOutputStream, b"old"),
        ("SerializePartialToZeroCopyStream", ZeroCopyOutputStream, b"old"),
    ],
)
@pytest.mark.parametrize("make", [BytePointer, bytearray])
def test_writing(name, stream, kept, make):
    target = make(b"old")
    result = getattr(filled(), name)(stream(target) if stream else target)
    assert result is (None if name == "SerializeWithCachedSizes" else True)
    assert (
        bytes(target)
        == kept + DATA
        == kept + bytes(filled().SerializePartialAsString())
    )


@pytest.mark.parametrize("name", ["SerializeToArray", "SerializePartialToArray"])
@pytest.mark.parametrize("make", [BytePointer, bytearray])
def test_writing_to_an_array(name, make):
    target, write = make(8), getattr(filled(), name)
    assert write(target, 6) is False and bytes(target) == bytes(8)
    assert write(target, 8) is True and bytes(target) == DATA + b"\0"
    with pytest.raises(IndexError):
        write(make(6), 8)


@pytest.mark.parametrize(
    "name",
    ["SerializeWithCachedSizesToArray", "InternalSerializeWithCachedSizesToArray"],
)
def test_writing_with_cached_sizes(name):
    write = getattr(filled(), name)
    pointer, array, buffer = BytePointer(14), bytearray(7), bytearray(14)
    write(write(pointer))
    write(write(memoryview(buffer)))
    assert write(array) is array
    assert (bytes(pointer), buffer, array) == (DATA * 2, DATA * 2, DATA)
