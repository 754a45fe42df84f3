"""Measures the resident memory that messages take. It reads /proc, so it needs Linux."""

import gc
import io
import multiprocessing
import os
import struct
import time
from concurrent.futures import ProcessPoolExecutor

import messages
from timing import figure, print_header, print_row, wanted
from workloads import data, libraries

from com.google.protobuf import CodedOutputStream

PAIR = ("jproto", "_pb2")


def resident():
    gc.collect()
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def parsed_memory(name, shape, wire, is_read):
    library, copies = libraries.LIBRARIES[name](), max(10, 5_000_000 // len(wire))

    def parsed():
        # Bytes of its own, so that a message that keeps its input is charged for it.
        message = library.parse(shape, bytes(memoryview(wire)))
        if is_read:
            getattr(library, f"read_{shape}")(message)
        return message

    # The first half takes up the memory that starting the process left free.
    kept = [parsed() for _ in range(copies)]
    before = resident()
    kept += (parsed() for _ in range(copies))
    return (resident() - before) / copies


def first_of_a_packed_field(name, field, size):
    """The seconds and the growth of memory of the parse, and then of the first item."""
    library = libraries.LIBRARIES[name]()
    number, item, expected = {
        "floats": (1, struct.pack("<f", 1.5), 1.5),
        "longs": (2, b"\x80" * 7 + b"\x01", 2**49),
    }[field]

    def encoded(count):
        head = io.BytesIO()
        coded = CodedOutputStream.newInstance(head)
        coded.writeTag(number, 2)
        coded.writeUInt32NoTag(count * len(item))
        coded.flush()
        return head.getvalue() + item * count

    def first(message):
        if name == "_pb2":
            return getattr(message, field)[0]
        return getattr(message, f"get{field.capitalize()}")(0)

    def measured(function, *arguments):
        before, start = resident(), time.thread_time()
        result = function(*arguments)
        costs.append((time.thread_time() - start, resident() - before))
        return result

    costs, wire = [], encoded(size // len(item))
    first(library.parse("packed", encoded(1)))
    message = measured(library.parse, "packed", wire)
    assert measured(first, message) == expected
    return costs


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


def parsed_messages(only, size):
    cases = [(shape, shape, size) for shape in [*data.SHAPES, "model"]]
    cases += [("one record", "flat", 1), ("one span", "spans", 1)]
    print_header("Memory of a parsed message", "`_pb2`, kB", "Unread", "Fully read")
    for label, shape, items in cases:
        if wanted(only, "parsed", label):
            case = shape, messages.wire_of(shape, items)
            unread, read = (
                [in_new_process(parsed_memory, name, *case, is_read) for name in PAIR]
                for is_read in (False, True)
            )
            ratios = (figure(ours / theirs) for ours, theirs in (unread, read))
            print_row(label, figure(unread[1] / 1000), *ratios)


def packed_fields(only, size):
    title = f"A packed field of {size / 1e6:.0f} MB"
    columns = "`parseFrom`, ms", "Growth, MB", "`getX(0)`, ms", "Growth, MB"
    print_header(title, *columns, "Time relative to `_pb2`")
    for field in ("floats", "longs"):
        if wanted(only, "getX(0)", field):
            costs = [
                in_new_process(first_of_a_packed_field, n, field, size) for n in PAIR
            ]
            totals = [sum(seconds for seconds, _ in steps) for steps in costs]
            for name, steps, total in zip(PAIR, costs, totals, strict=True):
                cells = [
                    f"{n:.1f}" for s, grown in steps for n in (s * 1e3, grown / 1e6)
                ]
                print_row(f"{field}, {name}", *cells, figure(total / totals[1]))


def repetition(only, times):
    print_header(f"{times:,} times", "Growth of the process, MB")
    for label, work in (
        ("`setName(s)`", overwriting),
        ("`parseDelimitedFrom`", streaming),
    ):
        if wanted(only, label):
            print_row(label, f"{in_new_process(work, times) / 1e6:.1f}")


def main():
    arguments = messages.arguments_parser(__doc__).parse_args()
    parsed_messages(arguments.only, arguments.size)
    packed_fields(arguments.only, 40_000 * arguments.size)
    repetition(arguments.only, 100 * arguments.size)


if __name__ == "__main__":
    main()
