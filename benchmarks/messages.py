"""Builds, parses, reads and edits messages with jproto and its peers."""

import argparse
from functools import cache, partial
from pathlib import Path

from timing import best_times, figure, print_header, print_row, wanted
from workloads import data
from workloads.libraries import LIBRARIES

BUILD = "Build and serialize"
READ = "Parse and read every field"
COPY = "Parse and serialize untouched"
REWORK = "Parse, edit every child, serialize"
EDIT = "Copy and set one field"
REVISE = "Parse, set one field, serialize"
FLOATS = "Add all, iterate, serialize"

WITH_CHILDREN = ("flat", "nested", "spans", "model")


def build(library, shape, values):
    return library.serialize(getattr(library, f"build_{shape}")(values))


def read(library, shape, wire):
    return getattr(library, f"read_{shape}")(library.parse(shape, wire))


def copy(library, shape, wire):
    return library.serialize(library.parse(shape, wire))


def rework(library, shape, wire):
    message = library.parse(shape, wire)
    return library.serialize(getattr(library, f"rework_{shape}")(message))


def repeat(times, work, *arguments):
    for _ in range(times):
        work(*arguments)


@cache
def values(shape, size):
    return data.SHAPES[shape](size)


@cache
def wire_of(shape, size):
    if shape == "model":
        return data.MODEL.read_bytes()
    return build(LIBRARIES["_pb2"](), shape, values(shape, size))


def _loop(times, given, first, second=None, third=None):
    """Functions are looked up beforehand, or our own calls would dilute a small row."""
    if second is None:
        for _ in range(times):
            first(given)
    elif third is None:
        for _ in range(times):
            second(first(given))
    else:
        for _ in range(times):
            third(second(first(given)))


def timed(library, work, shape, size, times=1):
    """The function that does one row's work `times` times."""
    parse, serialize = library.codec(shape)
    if work == BUILD:
        steps = getattr(library, f"build_{shape}"), serialize
        return partial(_loop, times, values(shape, size), *steps)
    wire = wire_of(shape, size)
    if work == EDIT:
        return partial(_loop, times, parse(wire), library.edit)
    if work == FLOATS:
        numbers = values(shape, size)[0], []

        def add_iterate_serialize():
            message = library.build_packed(numbers)
            return library.read_packed(message), serialize(message)

        return add_iterate_serialize
    if work == READ:
        steps = [getattr(library, f"read_{shape}")]
    elif work == REWORK:
        steps = getattr(library, f"rework_{shape}"), serialize
    else:
        steps = [serialize] if work == COPY else [library.revise, serialize]
    return partial(_loop, times, wire, parse, *steps)


def rows(size):
    """Each row's work, its label, and the shape, size and repetitions that it times."""
    for work, shapes in (
        (BUILD, data.SHAPES),
        (READ, [*data.SHAPES, "model"]),
        (COPY, [*data.SHAPES, "model"]),
        (REWORK, WITH_CHILDREN),
    ):
        for shape in shapes:
            yield work, shape, shape, size, 1
    yield EDIT, "flat", "flat", size, 5
    yield REVISE, "flat", "flat", size, 1
    for work in (BUILD, READ, COPY, REWORK, EDIT):
        yield work, "one record", "flat", 1, 2000
    for work in (BUILD, READ, COPY, REWORK):
        yield work, "one span", "spans", 1, 200
    yield FLOATS, f"{100 * size:,} floats", "packed", 100 * size, 1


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
    for shape in WITH_CHILDREN:
        wire = wire_of(shape, 100)
        expected = reference.parse(shape, rework(reference, shape, wire))
        assert expected != reference.parse(shape, wire), shape
        for name, library in libraries.items():
            if library.classes[shape]:
                edited = reference.parse(shape, rework(library, shape, wire))
                total = getattr(reference, f"read_{shape}")
                assert total(edited) == total(expected), (name, shape)


def arguments_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", default="", help="the rows that have all these words")
    parser.add_argument(
        "--size", type=int, default=data.SIZE, help="items in a message"
    )
    return parser


def main():
    parser = arguments_parser(__doc__)
    parser.add_argument("--quick", action="store_true", help="only jproto and _pb2")
    parser.add_argument("--chart", type=Path, help="where to draw the chart, as SVG")
    arguments = parser.parse_args()
    names = list(LIBRARIES)[: 2 if arguments.quick else None]
    libraries = {name: LIBRARIES[name]() for name in names}
    check(libraries)

    results = {}
    print_header("Work", "Shape", "`_pb2`, ms", *names[1:])
    for work, label, shape, *amount in rows(arguments.size):
        if not wanted(arguments.only, work, label):
            continue
        able = {name: lib for name, lib in libraries.items() if lib.classes[shape]}
        times = best_times(
            {n: timed(lib, work, shape, *amount) for n, lib in able.items()}
        )
        ratios = results[work, label] = {n: t / times["_pb2"] for n, t in times.items()}
        cells = (figure(ratios.get(name)) for name in names[1:])
        print_row(work, label, f"{times['_pb2'] * 1000:.2f}", *cells)
    if arguments.chart:
        from chart import draw

        flat = {work: results[work, "flat"] for work in (BUILD, READ, COPY, EDIT)}
        draw(flat, arguments.chart)


if __name__ == "__main__":
    main()
