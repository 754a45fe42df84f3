"""Builds, parses, reads and edits messages with jproto and its peers."""

import argparse
from functools import partial
from pathlib import Path

from timing import best_times, figure, print_header, print_row
from workloads import data
from workloads.libraries import LIBRARIES

BUILD = "Build and serialize"
READ = "Parse and read every field"
COPY = "Parse and serialize untouched"
EDIT = "Copy and set one field"


def build(library, shape, values):
    return library.serialize(getattr(library, f"build_{shape}")(values))


def read(library, shape, wire):
    return getattr(library, f"read_{shape}")(library.parse(shape, wire))


def copy(library, shape, wire):
    return library.serialize(library.parse(shape, wire))


def revise(library, wire):
    return library.serialize(library.revise(library.parse("flat", wire)))


def many_floats(library, floats):
    numbers = library.build_packed((floats, []))
    return library.read_packed(numbers), library.serialize(numbers)


def repeat(times, work, *arguments):
    for _ in range(times):
        work(*arguments)


def rows(reference, size):
    """Each row's work and shape, and a function from a library to what is timed."""
    values = {shape: make(size) for shape, make in data.SHAPES.items()}
    wires = {shape: build(reference, shape, given) for shape, given in values.items()}
    wires["model"] = data.MODEL.read_bytes()
    for work, run, inputs in (
        (BUILD, build, values),
        (READ, read, wires),
        (COPY, copy, wires),
    ):
        for shape, given in inputs.items():
            yield work, shape, lambda lib, a=(shape, given), f=run: partial(f, lib, *a)

    def edits(library):
        dump = library.parse("flat", wires["flat"])
        return partial(repeat, 5, library.edit, dump)

    yield EDIT, "flat", edits
    yield "Parse, set one field, serialize", "flat", lambda lib: partial(
        revise, lib, wires["flat"]
    )
    small = build(reference, "flat", data.flat(1))
    yield COPY, "one record", lambda lib: partial(
        repeat, 2000, copy, lib, "flat", small
    )
    floats = data.packed(100 * size)[0]
    yield "Add all, iterate, serialize", "a million floats", lambda lib: partial(
        many_floats, lib, floats
    )


def check(libraries):
    """All must do the same work: what each one builds, `_pb2` reads to the same total."""
    reference = libraries["_pb2"]
    for shape, make in data.SHAPES.items():
        expected = read(reference, shape, build(reference, shape, make(100)))
        for name, library in libraries.items():
            wire = build(library, shape, make(100))
            totals = read(reference, shape, wire), read(library, shape, wire)
            assert totals == (expected, expected), (name, shape)
    wire = data.MODEL.read_bytes()
    readers = [library for library in libraries.values() if library.classes["model"]]
    assert len({read(library, "model", wire) for library in readers}) == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only jproto and _pb2")
    parser.add_argument("--only", default="", help="the rows whose label has this text")
    parser.add_argument("--chart", type=Path, help="where to draw the chart, as SVG")
    arguments = parser.parse_args()
    names = list(LIBRARIES)[: 2 if arguments.quick else None]
    libraries = {name: LIBRARIES[name]() for name in names}
    check(libraries)

    results = {}
    print_header("Work", "Shape", "`_pb2`, ms", *names[1:])
    for work, shape, prepare in rows(libraries["_pb2"], data.SIZE):
        if arguments.only not in f"{work} {shape}":
            continue
        able = {n: lib for n, lib in libraries.items() if lib.classes.get(shape, True)}
        times = best_times({name: prepare(library) for name, library in able.items()})
        ratios = results[work, shape] = {n: t / times["_pb2"] for n, t in times.items()}
        cells = (figure(ratios.get(name)) for name in names[1:])
        print_row(work, shape, f"{times['_pb2'] * 1000:.2f}", *cells)
    if arguments.chart:
        from chart import draw

        flat = {work: results[work, "flat"] for work in (BUILD, READ, COPY, EDIT)}
        draw(flat, arguments.chart)


if __name__ == "__main__":
    main()
