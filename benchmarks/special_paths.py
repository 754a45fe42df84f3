"""Times the less usual ways to parse and write, against a plain `_pb2` round trip.

Each path returns the input, `_pb2`'s class for it, and jproto's work, which must give
the same message back.
"""

import io
from functools import partial

import messages
from timing import Prepared, best_times, figure, print_header, print_row, wanted
from workloads import libraries

from com.google.protobuf import (
    CodedInputStream,
    CodedOutputStream,
    ExtensionRegistry,
    InvalidProtocolBufferException,
)

NO_EXTENSIONS = ExtensionRegistry.getEmptyRegistry()


def classes(shape):
    return libraries.jproto().classes[shape], libraries.pb2().classes[shape]


def read_message(shape, size):
    (ours, theirs), wire = classes(shape), messages.wire_of(shape, size)
    stream = io.BytesIO()
    ours.parseFrom(wire).writeDelimitedTo(stream)
    sized = stream.getvalue()

    def work():
        coded = CodedInputStream.newInstance(sized)
        return coded.readMessage(ours.parser(), NO_EXTENSIONS).toByteArray()

    return wire, theirs, work


def recursion_limit(limit, shape, size):
    (ours, theirs), wire = classes(shape), messages.wire_of(shape, size)

    def work():
        coded = CodedInputStream.newInstance(wire)
        coded.setRecursionLimit(limit)
        return ours.parseFrom(coded).toByteArray()

    return wire, theirs, work


def merge_into_a_full_builder(shape, size):
    """The builder holds the first half of the input, and the second is merged."""
    (ours, theirs), half = classes(shape), messages.wire_of(shape, size // 2)

    def work():
        return ours.parseFrom(half).toBuilder().mergeFrom(half).build().toByteArray()

    return half + half, theirs, work


def deterministic(shape, size):
    (ours, theirs), wire = classes(shape), messages.wire_of(shape, size)

    def work():
        stream = io.BytesIO()
        coded = CodedOutputStream.newInstance(stream)
        coded.useDeterministicSerialization()
        ours.parseFrom(wire).writeTo(coded)
        coded.flush()
        return stream.getvalue()

    return wire, theirs, work


def truncated(shape, size):
    (ours, theirs), wire = classes(shape), messages.wire_of(shape, size)
    cut = wire[:-1]

    def work():
        try:
            ours.parseFrom(cut)
        except InvalidProtocolBufferException:
            return wire
        raise AssertionError("A truncated input was accepted")

    return wire, theirs, work


def built_log(size):
    """Lines that each have two fields and three extensions, one of them a message."""
    ours, _ = libraries.legacy()
    log = ours.Log.newBuilder()
    for index in range(size):
        origin = ours.Origin.newBuilder().setFile("main.py").setRow(index).build()
        line = ours.Line.newBuilder().setTime(2**40 + index).setText(f"line {index}")
        line.setExtension(ours.thread, index % 8).setExtension(ours.user, "root")
        log.addLines(line.setExtension(ours.origin, origin))
    return log.build()


def registry(size):
    (ours, theirs), wire = libraries.legacy(), built_log(size).toByteArray()
    known = ExtensionRegistry.newInstance()
    ours.registerAllExtensions(known)
    assert ours.Log.parseFrom(wire, known).getLines(0).hasExtension(ours.origin)
    return wire, theirs.Log, lambda: ours.Log.parseFrom(wire, known).toByteArray()


def writing_extensions(size):
    ours, theirs = libraries.legacy()
    work = Prepared(partial(built_log, size), ours.Log.toByteArray)
    return built_log(size).toByteArray(), theirs.Log, work


def unknown_fields(size):
    """Without a registry, the extensions are unknown fields."""
    (ours, theirs), wire = libraries.legacy(), built_log(size).toByteArray()
    return wire, theirs.Log, lambda: ours.Log.parseFrom(wire).toByteArray()


def writing_unknown_fields(size):
    """Every line is rebuilt first, so that its bytes cannot be copied whole."""
    (ours, theirs), wire = libraries.legacy(), built_log(size).toByteArray()

    def rebuilt():
        log = ours.Log.parseFrom(wire).toBuilder()
        for line in log.getLinesBuilderList():
            time = line.getTime()
            line.clearTime().setTime(time)
        return log.build()

    return wire, theirs.Log, Prepared(rebuilt, ours.Log.toByteArray)


def rows():
    for label, path, shapes in (
        ("`readMessage`", read_message, ("flat", "spans")),
        ("A recursion limit of 50", partial(recursion_limit, 50), ("flat", "spans")),
        ("A recursion limit of 500", partial(recursion_limit, 500), ("flat", "spans")),
        (
            "`mergeFrom(bytes)`, full builder",
            merge_into_a_full_builder,
            ("flat", "spans"),
        ),
        ("Deterministic output", deterministic, ("spans", "maps")),
        ("Refusing a truncated input", truncated, ("flat", "spans")),
    ):
        for shape in shapes:
            yield label, shape, partial(path, shape)
    yield "A registry", "log", registry
    yield "Writing built extensions", "log", writing_extensions
    yield "Parsing and writing unknown fields", "log", unknown_fields
    yield "Writing edited messages with unknown fields", "log", writing_unknown_fields


def round_trip(cls, wire):
    return cls.FromString(wire).SerializeToString()


def main():
    arguments = messages.arguments_parser(__doc__).parse_args()
    print_header("Path", "Shape", "`_pb2`'s round trip, ms", "jproto")
    for label, shape, prepare in rows():
        if not wanted(arguments.only, label, shape):
            continue
        wire, theirs, work = prepare(arguments.size)
        result = work.work(work.make()) if isinstance(work, Prepared) else work()
        assert theirs.FromString(result) == theirs.FromString(wire), label
        works = {"_pb2": partial(round_trip, theirs, wire), "jproto": work}
        times = best_times(works, budget=1.0)
        ratio = figure(times["jproto"] / times["_pb2"])
        print_row(label, shape, f"{times['_pb2'] * 1000:.2f}", ratio)


if __name__ == "__main__":
    main()
