"""Steps over input that the scanner has checked."""

from __future__ import annotations

from jproto._native import c
from jproto._wire import codes


def value_end(data: c.Bytes, pos: c.Index, end: c.Index, wire_type: c.Long) -> c.Index:
    """Where the value that starts at `pos` ends; for a group, after its end tag."""
    after: c.Index
    if wire_type == codes.I64:
        return pos + 8
    if wire_type == codes.I32:
        return pos + 4
    if wire_type == codes.START_GROUP:
        pos = group_end(data, pos, end)
    after = c.varint_end(data, pos, end)
    if wire_type == codes.DELIMITED:
        return after + c.int32(c.varint(data, pos, after))
    return after


def group_end(data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    """Where the end tag of the open group starts."""
    depth: c.Index = 0
    wire_type: c.Long
    while True:
        wire_type = data[pos] & 7
        if wire_type == codes.END_GROUP:
            if not depth:
                return pos
            depth -= 1
        elif wire_type == codes.START_GROUP:
            depth += 1
        pos = c.varint_end(data, pos, end)
        if wire_type != codes.START_GROUP and wire_type != codes.END_GROUP:
            pos = value_end(data, pos, end, wire_type)


def set_item(data: c.Bytes, pos: c.Index, end: c.Index) -> tuple[int, int, int]:
    """The number of a MessageSet's item, or 0, and the range of its last message."""
    tag: c.Long
    after: c.Index
    number: c.Long = 0
    start: c.Index = -1
    stop: c.Index = -1
    while data[pos] & 7 != codes.END_GROUP:
        after = c.varint_end(data, pos, end)
        tag = c.uint32(c.varint(data, pos, after))
        pos = value_end(data, after, end, tag & 7)
        if tag == codes.ITEM_NUMBER:
            number = c.int32(c.varint(data, after, pos))
        elif tag == codes.ITEM_MESSAGE:
            start, stop = c.varint_end(data, after, end), pos
    return (number if start >= 0 else 0), start, stop
