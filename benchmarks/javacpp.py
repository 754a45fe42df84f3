"""Times the JavaCPP flavour against `_pb2`, and watches its memory over many parses."""

import argparse
import resource
import sys
from functools import partial

from messages import BUILD, COPY, READ, build, copy, read, repeat
from timing import best_times, figure, print_header, print_row
from workloads import data, libraries

ROUNDS = 1_000_000


def check(ours, reference):
    """Both must do the same work: each reads what either builds to the same total."""
    for shape, make in data.SHAPES.items():
        pair = ours, reference
        wires = [build(library, shape, make(100)) for library in pair]
        wires.append(copy(ours, shape, wires[-1]))
        totals = {read(library, shape, wire) for library in pair for wire in wires}
        assert len(totals) == 1, shape


def rows(reference):
    """Each row's work and shape, and what is timed: a function of a library."""
    values = {shape: make(data.SIZE) for shape, make in data.SHAPES.items()}
    wires = {shape: build(reference, shape, given) for shape, given in values.items()}
    for work, run, inputs in (
        (BUILD, build, values),
        (READ, read, wires),
        (COPY, copy, wires),
    ):
        for shape, given in inputs.items():
            yield work, shape, lambda lib, f=run, a=(shape, given): f(lib, *a)
    small = build(reference, "flat", data.flat(1))
    yield COPY, "one record", lambda lib: repeat(2000, copy, lib, "flat", small)


def print_times(ours, reference, only):
    print_header("Work", "Shape", "`_pb2`, ms", "JavaCPP flavour")
    for work, shape, run in rows(reference):
        if only in f"{work} {shape}":
            times = best_times({lib: partial(run, lib) for lib in (reference, ours)})
            ratio = times[ours] / times[reference]
            print_row(work, shape, f"{times[reference] * 1000:.2f}", figure(ratio))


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
        "--only", default="", help="the rows whose label has this text, or `memory`"
    )
    only = parser.parse_args().only
    ours, reference = libraries.javacpp(), libraries.pb2()
    check(ours, reference)
    # First, because the peak of the large messages would hide a leak.
    if only in ("", "memory"):
        print_memory(ours)
    if only != "memory":
        print_times(ours, reference, only)


if __name__ == "__main__":
    main()
