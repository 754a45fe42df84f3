"""Times the JavaCPP flavour against `_pb2`, and watches its memory over many parses."""

import argparse
import resource
import sys
import tracemalloc
from functools import partial

from messages import BUILD, COPY, READ, build, copy, read, repeat
from timing import Prepared, best_times, figure, print_header, print_row, wanted
from workloads import data, libraries

PARSE = "Parse alone"
WRITE = "Write a built message"
MEASURE = "Size of a built message"

ROUNDS = 1_000_000


def check(ours, reference):
    """Both must do the same work: each reads what either builds to the same total."""
    for shape, make in data.SHAPES.items():
        pair = ours, reference
        wires = [build(library, shape, make(100)) for library in pair]
        wires.append(copy(ours, shape, wires[-1]))
        totals = {read(library, shape, wire) for library in pair for wire in wires}
        assert len(totals) == 1, shape


def built(library, shape, values):
    return getattr(library, f"build_{shape}")(values)


def size_of(message):
    """Both libraries have this spelling; ours is `ByteSizeLong` by another name."""
    return message.ByteSize()


def works(library, shape, values, wire):
    """What is timed for each kind of work."""
    fresh = partial(built, library, shape, values)
    return {
        BUILD: partial(build, library, shape, values),
        READ: partial(read, library, shape, wire),
        COPY: partial(copy, library, shape, wire),
        PARSE: partial(library.parse, shape, wire),
        WRITE: Prepared(fresh, library.serialize),
        MEASURE: Prepared(fresh, size_of),
    }


def rows(pair):
    """Each row's work and shape, and what is timed for each library."""
    timed = {}
    for shape, make in data.SHAPES.items():
        values = make(data.SIZE)
        wire = build(pair[0], shape, values)
        timed[shape] = {lib: works(lib, shape, values, wire) for lib in pair}
    for work in BUILD, READ, COPY, PARSE, WRITE, MEASURE:
        for shape, by_library in timed.items():
            yield work, shape, {lib: by_library[lib][work] for lib in pair}
    small = build(pair[0], "flat", data.flat(1))
    runs = {lib: partial(repeat, 2000, copy, lib, "flat", small) for lib in pair}
    yield COPY, "one record", runs


def print_times(ours, reference, only):
    print_header("Work", "Shape", "`_pb2`, ms", "JavaCPP flavour")
    for work, shape, runs in rows((reference, ours)):
        if wanted(only, work, shape):
            times = best_times(runs)
            ratio = times[ours] / times[reference]
            print_row(work, shape, f"{times[reference] * 1000:.2f}", figure(ratio))


def print_allocations(ours):
    """A size that is found by writing the message would allocate as much as it has."""
    print_header("Shape", "`ByteSizeLong()`", "Bytes that it allocates, at the peak")
    for shape, make in data.SHAPES.items():
        message = built(ours, shape, make(data.SIZE))
        tracemalloc.start()
        size = message.ByteSizeLong()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print_row(shape, f"{size:,}", f"{peak:,}")


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def print_memory(ours):
    """Each round also reads a child, so that there is something for `Clear` to free."""
    wire = build(ours, "nested", data.nested(3))
    node, done = ours.parse("nested", wire), 0
    print_header("Rounds of `Clear` and `ParseFromString`", "Peak memory, MB")
    for rounds in (ROUNDS // 1000, ROUNDS // 100, ROUNDS // 10, ROUNDS):
        for _ in range(rounds - done):
            node.Clear()
            assert node.ParseFromString(wire) and node.span().start()
        done = rounds
        print_row(f"{rounds:,}", f"{peak_megabytes():.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", default="", help="the rows whose label has these words, or `memory`"
    )
    only = parser.parse_args().only
    ours, reference = libraries.javacpp(), libraries.pb2()
    check(ours, reference)
    # First, because the peak of the large messages would hide a leak.
    if only in ("", "memory"):
        print_memory(ours)
        print_allocations(ours)
    if only != "memory":
        print_times(ours, reference, only)


if __name__ == "__main__":
    main()
