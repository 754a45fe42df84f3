# cython: nonecheck=False
"""Finds the field of a tag, and steps over input that has been checked."""

from __future__ import annotations

from typing import Any

from jproto._core import cast
from jproto._core.record import Source
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes

# Of groups within groups, those at every so many levels have their end noted.
_NOTE_EVERY: c.Index = 8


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


def known_group_end(source: Source, pos: c.Index, end: c.Index) -> c.Index:
    """As `group_end`, for a group whose inner groups will be asked about in turn."""
    data: c.Bytes = source.data
    depth: c.Index = 0
    wire_type: c.Long = codes.START_GROUP
    starts: Any = None
    while True:
        if wire_type == codes.START_GROUP and source.group_ends is not None:
            pos = source.group_ends.get(pos, pos)
        wire_type = data[pos] & 7
        if wire_type == codes.END_GROUP:
            if not depth:
                return pos
            if not depth % _NOTE_EVERY:
                source.group_ends[starts.pop()] = pos
            depth -= 1
        pos = c.varint_end(data, pos, end)
        if wire_type == codes.START_GROUP:
            depth += 1
            if not depth % _NOTE_EVERY:
                if source.group_ends is None:
                    source.group_ends = {}
                if starts is None:
                    starts = []
                starts.append(pos)
        elif wire_type != codes.END_GROUP:
            pos = value_end(data, pos, end, wire_type)


def set_item(
    data: c.Bytes, pos: c.Index, end: c.Index, first: c.Flag
) -> tuple[int, int, int]:
    """The number of a MessageSet's item, or 0, and the range of its message.

    Of several, Java takes the last and C++ the `first`.
    """
    tag: c.Long
    after: c.Index
    number: c.Long = 0
    start: c.Index = -1
    stop: c.Index = -1
    while data[pos] & 7 != codes.END_GROUP:
        after = c.varint_end(data, pos, end)
        tag = c.uint32(c.varint(data, pos, after))
        pos = value_end(data, after, end, tag & 7)
        if tag == codes.ITEM_NUMBER and not (first and number):
            number = c.uint32(c.varint(data, after, pos))
        elif tag == codes.ITEM_MESSAGE and not (first and start >= 0):
            start, stop = c.varint_end(data, after, end), pos
    return (number if start >= 0 else 0), start, stop


def find(layout: Layout, tag: c.Long, extensions: Any) -> Field:
    """The field that `tag` starts, or None if it is unknown or has another wire type."""
    field: Field
    if tag >> 3 < len(layout.table):
        field = cast.field(layout.table[tag >> 3])
    else:
        field = cast.field(layout.by_number.get(tag >> 3))
    if field is None:
        if extensions is None or not layout.extendable:
            return field
        field = extensions[layout][tag >> 3]
        if field is None:
            return field
    if tag & 7 == field.wire_type or (field.packable and tag & 7 == codes.DELIMITED):
        return field
    return cast.field(None)


def find_item(layout: Layout, number: c.Long, extensions: Any) -> Field:
    """The extension that an item of a MessageSet holds, or None."""
    field: Field = find(layout, number << 3 | codes.DELIMITED, extensions)
    is_item = field is not None and field.is_message and not field.is_map
    return field if is_item else cast.field(None)
