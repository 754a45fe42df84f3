"""Shows how time and memory grow with size, and what stays constant."""

import tracemalloc
from functools import partial

import messages
from timing import best_times, figure, print_header, print_row, wanted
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


def growing_work():
    """Each row's label, and the work for a library and a size. Loops are jproto's alone."""
    for work, shapes in (
        (messages.BUILD, data.SHAPES),
        (messages.READ, data.SHAPES),
        (messages.COPY, data.SHAPES),
        (messages.REWORK, [s for s in messages.WITH_CHILDREN if s in data.SHAPES]),
    ):
        for shape in shapes:
            yield f"{work}, {shape}", partial(
                messages.timed, work=work, shape=shape
            ), True
    for label, loop in (
        ("A chain built from its leaf", chain_from_the_leaf),
        ("`mergeFrom(message)` in a loop", merges),
        ("`mergeFrom(bytes)` in a loop", partial(merges, as_bytes=True)),
        ("`getX(i)`, `getXCount()` on a growing builder", reads_of_a_builder),
        ("`ByteString.concat` in a loop", concatenation),
    ):
        yield label, lambda ours, size, loop=loop: partial(loop, ours, size), False


def peak_memory(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def time_ratio(small, large):
    times = best_times({"small": small, "large": large}, rounds=5, budget=1.0)
    return times["large"] / times["small"]


def growth(only, size):
    sizes = size, 10 * size
    title = f"From {size:,} items to {10 * size:,}"
    print_header(title, "Time", "Python's peak memory", "`_pb2`'s time")
    for label, prepare, has_peer in growing_work():
        if wanted(only, "growth", label):
            small, large = (prepare(libraries.jproto(), size=n) for n in sizes)
            ratios = time_ratio(small, large), peak_memory(large) / peak_memory(small)
            theirs = "-"
            if has_peer:
                works = (prepare(libraries.pb2(), size=n) for n in sizes)
                theirs = f"{time_ratio(*works):.1f}"
            print_row(label, *(f"{ratio:.1f}" for ratio in ratios), theirs)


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


def constancy(only, sizes):
    print_header("After the first call", *(f"ns at {size:,} items" for size in sizes))
    if not wanted(only, "after the first call"):
        return
    pairs = zip(*(repeated_calls(libraries.jproto(), n) for n in sizes), strict=True)
    for (label, small), (_, large) in pairs:
        calls = [partial(messages.repeat, 10_000, call) for call in (small, large)]
        times = best_times(dict(enumerate(calls)))
        print_row(label, *(f"{time * 1e5:.0f}" for time in times.values()))


def size_after_an_edit(size, origin):
    """For `_pb2` and jproto: edit the root of a tree, which has four children."""
    ours, wire = libraries.jproto(), messages.wire_of("nested", size)
    theirs = libraries.pb2().parse("nested", wire)
    if origin == "parsed":
        node = ours.parse("nested", wire)
    else:
        node = ours.build_nested(data.nested(size))

    def by_pb2():
        theirs.weight = 7
        return theirs.ByteSize()

    return by_pb2, lambda: node.toBuilder().setWeight(7).build().getSerializedSize()


def check_after_an_edit(size, origin):
    ours, pb2 = libraries.legacy()

    def built(name, weight, start, end, children):
        parts = [built(*child) for child in children]
        return ours.Task.newBuilder().setId(weight).addAllParts(parts).build()

    task = built(*data.nested(size))
    theirs = pb2.Task.FromString(task.toByteArray())
    if origin == "parsed":
        task = ours.Task.parseFrom(task.toByteArray())

    def by_pb2():
        theirs.id = 7
        return theirs.IsInitialized()

    return by_pb2, lambda: task.toBuilder().setId(7).build().isInitialized()


def after_an_edit(only, sizes):
    columns = [
        f"{unit} at {n:,} nodes" for unit in ("µs", "Relative to `_pb2`") for n in sizes
    ]
    print_header("After one edit", *columns)
    for name, prepare in (
        ("`getSerializedSize()`", size_after_an_edit),
        ("The required-field check", check_after_an_edit),
    ):
        for origin in ("parsed", "built"):
            if not wanted(only, "after one edit", name, origin):
                continue
            costs, ratios = [], []
            for size in sizes:
                theirs, ours = prepare(size, origin)
                assert theirs() == ours(), name
                works = {f: partial(messages.repeat, 10, f) for f in (theirs, ours)}
                times = best_times(works, budget=0.5)
                costs.append(f"{times[ours] * 1e5:,.1f}")
                ratios.append(figure(times[ours] / times[theirs]))
            print_row(f"{name}, {origin}", *costs, *ratios)


def main():
    arguments = messages.arguments_parser(__doc__).parse_args()
    sizes = arguments.size // 10, arguments.size * 10
    constancy(arguments.only, sizes)
    after_an_edit(arguments.only, sizes)
    growth(arguments.only, arguments.size)


if __name__ == "__main__":
    main()
