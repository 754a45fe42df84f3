"""Shows how time and memory grow with size, and what stays constant."""

import gc
import io
import multiprocessing
import os
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import messages
from timing import best_times, figure, print_header, print_row
from workloads import data, libraries

from com.google.protobuf import ByteString, BytesValue


def chain_from_the_leaf(ours, size):
    node = ours.types.Node.getDefaultInstance()
    for _ in range(size):
        node = ours.types.Node.newBuilder().addChildren(node).build()
        node.hashCode()


def merges(ours, size, as_bytes=False):
    piece = ours.build_flat(data.flat(1))
    source = piece.toByteArray() if as_bytes else piece
    builder = ours.types.Dump.newBuilder()
    for _ in range(size):
        builder.mergeFrom(source)
    return builder.build()


def reads_of_a_builder(ours, size):
    builder = ours.types.Dump.newBuilder()
    for index in range(size):
        builder.addChunksBuilder().setBin(index)
        builder.getChunks(builder.getChunksCount() - 1)
    return builder.build()


def concatenation(ours, size):
    whole, piece = ByteString.EMPTY, ByteString.copyFrom(bytes(100))
    for _ in range(size):
        whole = whole.concat(piece)
    return whole.toByteArray()


def growing_work(ours, size):
    for shape, make in data.SHAPES.items():
        values = make(size)
        wire = messages.build(ours, shape, values)
        yield f"Build and serialize, {shape}", partial(
            messages.build, ours, shape, values
        )
        yield f"Parse and read, {shape}", partial(messages.read, ours, shape, wire)
    yield "A chain built from its leaf", partial(chain_from_the_leaf, ours, size)
    yield "`mergeFrom(message)` in a loop", partial(merges, ours, size)
    yield "`mergeFrom(bytes)` in a loop", partial(merges, ours, size, as_bytes=True)
    yield "`getX(i)`, `getXCount()` on a growing builder", partial(
        reads_of_a_builder, ours, size
    )
    yield "`ByteString.concat` in a loop", partial(concatenation, ours, size)


def peak_memory(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def time_ratio(small, large):
    times = best_times({"small": small, "large": large}, rounds=3)
    return times["large"] / times["small"]


def growth(ours):
    print_header(
        "From 10,000 items to 100,000",
        "Time",
        "Time, collector off",
        "Python's peak memory",
    )
    pairs = zip(growing_work(ours, 10_000), growing_work(ours, 100_000), strict=True)
    for (label, small), (_, large) in pairs:
        collected = time_ratio(small, large)
        gc.disable()
        uncollected = time_ratio(small, large)
        gc.enable()
        memory = peak_memory(large) / peak_memory(small)
        print_row(
            label, *(f"{ratio:.1f}" for ratio in (collected, uncollected, memory))
        )


def repeated_calls(ours, size):
    def parsed(shape):
        return ours.parse(shape, messages.build(ours, shape, data.SHAPES[shape](size)))

    dump, maps = parsed("flat"), parsed("maps")
    blob = BytesValue.of(ByteString.copyFrom(bytes(100 * size))).toByteArray()
    yield "`hashCode()`", dump.hashCode
    yield "`getSerializedSize()`", dump.getSerializedSize
    yield "A large bytes field", BytesValue.parseFrom(blob).getValue
    yield "`getX(i)`", partial(dump.getChunks, size - 1)
    yield "`getXCount()`", dump.getChunksCount
    yield "A map look-up", partial(maps.getCountsOrThrow, "key7")


def constancy(ours):
    print_header("After the first call", "ns at 1,000 items", "ns at 100,000")
    pairs = zip(repeated_calls(ours, 1000), repeated_calls(ours, 100_000), strict=True)
    for (label, small), (_, large) in pairs:
        calls = {
            call: partial(messages.repeat, 10_000, call) for call in (small, large)
        }
        print_row(label, *(f"{t * 1e5:.0f}" for t in best_times(calls).values()))


def resident():
    gc.collect()
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def parsed_memory(name, shape, wire, copies):
    library = libraries.LIBRARIES[name]()
    kept = [library.parse(shape, wire)]
    before = resident()
    kept += (library.parse(shape, wire) for _ in range(copies))
    return resident() - before


def overwriting(times):
    builder = libraries.jproto().types.Node.newBuilder()
    before = resident()
    for index in range(times):
        builder.setName(f"{index:1000}")
    return resident() - before


def streaming(times):
    ours = libraries.jproto()
    record = io.BytesIO()
    ours.build_flat(data.flat(1)).writeDelimitedTo(record)
    stream = io.BytesIO(record.getvalue() * times)
    before = resident()
    while (dump := ours.types.Dump.parseDelimitedFrom(stream)) is not None:
        ours.read_flat(dump)
    return resident() - before


def in_new_process(function, *arguments):
    """Memory that an earlier measurement freed would hide this one's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def memory(ours):
    wires = {
        s: messages.build(ours, s, make(data.SIZE)) for s, make in data.SHAPES.items()
    }
    cases = [(shape, shape, wire, 100) for shape, wire in wires.items()]
    cases.append(("model", "model", data.MODEL.read_bytes(), 100))
    cases.append(
        ("one record", "flat", messages.build(ours, "flat", data.flat(1)), 100_000)
    )
    print_header("Memory of a parsed message", "Relative to `_pb2`")
    for label, *case in cases:
        used = [
            in_new_process(parsed_memory, name, *case) for name in ("jproto", "_pb2")
        ]
        print_row(label, figure(used[0] / used[1]))
    print_header("A million times", "Growth of the process, MB")
    for label, work in (
        ("`setName(s)`", overwriting),
        ("`parseDelimitedFrom`", streaming),
    ):
        print_row(label, f"{in_new_process(work, 1_000_000) / 1e6:.1f}")


def main():
    ours = libraries.jproto()
    constancy(ours)
    growth(ours)
    if os.path.exists("/proc/self/statm"):
        memory(ours)


if __name__ == "__main__":
    main()
