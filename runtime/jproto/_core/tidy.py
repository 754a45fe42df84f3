# cython: nonecheck=False
"""Recognises input that is tidy: valid, complete, and exactly what Java would write.

Nearly all input is, and then needs no other check and is written by copying. A no is
always safe, so whatever is rare gets one; the scanner then says whether it is valid.
"""

from __future__ import annotations

from typing import Any

from jproto._core import cast, tags, tree
from jproto._core.record import Record, Source
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes

# The functions below return the position after what they accept, or a negative no.
_NO: c.Index = -1

# Java writes unknown fields last: by number, then in this order of wire types.
_RANKS: c.Bytes = b"\0\2\3\0\0\1\0\0"
# With more collisions than this, a map's keys are not proven distinct.
_MOST_PROBES: c.Index = 64


def accepts(
    source: Source, layout: Layout, start: c.Index, end: c.Index, room: c.Index
) -> c.Flag:
    """`room` is how deep the range may nest. It does not look twice where it said no."""
    if start <= source.untidy_at < end:
        return False
    outcome: c.Index = _message(source, layout, start, end, 0, min(room, tree.DEEPEST))
    if outcome < _NO:
        source.untidy_at = _refuse(outcome)
    return outcome >= 0


def is_tidy(message: Record) -> c.Flag:
    """Of a parsed message."""
    source: Source = message._source
    return source.tidy or accepts(
        source, message._layout, message._start, message._end, codes.MAX_SIZE
    )


def is_sorted(unknown: bytes) -> c.Flag:
    return _unknown(unknown, 0, len(unknown), None, None) >= 0  # type: ignore[arg-type]


def _refuse(at: c.Index) -> c.Index:
    """A no that says where. Turns such a no back into its position, too."""
    return -3 - at


def _message(
    source: Source,
    layout: Layout,
    pos: c.Index,
    end: c.Index,
    closing: c.Long,
    room: c.Index,
) -> c.Index:
    """`closing` is the tag that ends a group, or 0."""
    data: c.Bytes = source.data
    table: tuple[Any, ...] = layout.table
    missing: c.Index = layout.required_count
    last: c.Long = 0
    oneofs: c.Long = 0
    at: c.Index
    tag: c.Long
    field: Field
    if room < 0 or layout.message_set:
        return _NO
    while pos < end:
        at, tag = pos, data[pos]
        pos += 1
        if tag >= 0x80:
            pos = _varint(data, at, end)
            if not 0 < pos - at <= 4:
                return _refuse(at)
            tag = c.varint(data, at, pos)
        field = cast.field(table[tag >> 3] if tag >> 3 < len(table) else None)
        if field is None or field.tag != tag:
            if tag == closing and closing:
                return _refuse(at) if missing else pos
            field = tags.find(layout, tag, source.extensions)
            if field is None and not (closing or layout.is_entry):
                pos = _unknown(data, at, end, layout, source.extensions)
                if pos < 0:
                    return _refuse(at)
                break
            if field is None or field.tag != tag:
                return _refuse(at)
        if tag <= last and (tag < last or field.packed or not field.repeated):
            return _refuse(at)
        if oneofs & field.oneof_bit:
            return _refuse(at)
        last = tag
        oneofs |= field.oneof_bit
        missing -= field.counted
        if tag & 7 == codes.VARINT:
            pos = _number(field, data, pos, end)
        elif field.is_map:
            pos = _entries(source, field, at, end, room)
        else:
            pos = _value(source, field, pos, end, room)
        if pos < 0:
            return _refuse(at) if pos == _NO else pos
    return _NO if missing or closing else pos


def _varint(data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    """One of 64 bits at most, with no padding."""
    if pos < end and data[pos] < 0x80:
        return pos + 1
    after: c.Index = c.varint_end(data, pos, end)
    if after < 0:
        return _NO
    last: c.Long = data[after - 1]
    return after if last and (last == 1 or after - pos < 10) else _NO


def _number(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    """A varint of which the field keeps every bit."""
    after: c.Index = _varint(data, pos, end)
    if after < 0 or (field.implicit and not data[pos]):
        return _NO
    if field.bits == 64 or (field.bits and after - pos < 5):
        return after
    value: c.Long = c.varint(data, pos, after)
    if field.code == codes.BOOL:
        return after if value == 0 or value == 1 else _NO
    if field.code == codes.UINT32 or field.code == codes.SINT32:
        return after if value == c.uint32(value) else _NO
    if field.closed_numbers is not None and value not in field.closed_numbers:
        return _NO
    return after if value == c.int32(value) else _NO


def _content_end(data: c.Bytes, pos: c.Index, start: c.Index, end: c.Index) -> c.Index:
    """For the length from `pos` to `start`, which `_varint` gave."""
    if not 0 < start - pos <= 5:
        return _NO
    size: c.Long = c.varint(data, pos, start)
    return start + size if size <= end - start else _NO


def _value(
    source: Source, field: Field, pos: c.Index, end: c.Index, room: c.Index
) -> c.Index:
    """Any but a varint or a map's entry."""
    data: c.Bytes = source.data
    after: c.Index
    if field.tag & 7 != codes.DELIMITED:
        if field.is_message:
            return _message(source, field.child, pos, end, field.tag + 1, room - 1)
        after = pos + (8 if field.wire_type == codes.I64 else 4)
        if after > end or (
            field.implicit and not (c.fixed32(data, pos) or c.fixed32(data, after - 4))
        ):
            return _NO
        return after
    start: c.Index = _varint(data, pos, end)
    after = _content_end(data, pos, start, end)
    if after < 0:
        return _NO
    if field.is_message:
        if field.linked is None:
            field.link()
        return _message(source, field.linked, start, after, 0, room - 1)  # type: ignore[arg-type]
    if start == after:
        return _NO if field.implicit or field.packed else after
    if field.packed:
        return _packed(field, data, start, after)
    if field.code == codes.STRING and not field.keeps_raw_text:
        return after if c.is_utf8(data, start, after) else _NO
    return after


def _packed(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    if field.wire_type != codes.VARINT:
        return _NO if (end - pos) % (8 if field.wire_type == codes.I64 else 4) else end
    while 0 <= pos < end:
        pos = _number(field, data, pos, end)
    return pos


def _entries(
    source: Source, field: Field, first: c.Index, end: c.Index, room: c.Index
) -> c.Index:
    """All the entries of a map, from the tag of the first."""
    data: c.Bytes = source.data
    pos: c.Index = first
    count: c.Index = 0
    after: c.Index
    while pos < end:
        after = _varint(data, pos, end)
        if after < 0 or c.varint(data, pos, after) != field.tag:
            break
        pos = _value(source, field, after, end, room)
        if pos < 0:
            return pos
        count += 1
    if count < 2:
        return pos
    source.has_maps = True
    return pos if _keys_differ(data, first, pos, count) else _NO


def _keys_differ(data: c.Bytes, pos: c.Index, end: c.Index, count: c.Index) -> c.Flag:
    """Whether the keys of tidy entries all have different hashes."""
    size: c.Index = 4
    while size < 2 * count:
        size *= 2
    hashes = c.new_slots(size)
    key: c.Index
    code: c.Long
    probes: c.Index
    while pos < end:
        pos = c.varint_end(data, pos, end)
        key = c.varint_end(data, pos, end)
        pos = key + c.varint(data, pos, key)
        code = c.hash_bytes(
            data, key, tags.value_end(data, key + 1, end, data[key] & 7)
        )
        probes = 0
        while c.has(hashes, (code + probes) & (size - 1)):
            if (
                c.get_number(hashes, (code + probes) & (size - 1)) == code
                or probes > _MOST_PROBES
            ):
                return False
            probes += 1
        c.put_number(hashes, (code + probes) & (size - 1), code)
    return True


def _unknown(
    data: c.Bytes, pos: c.Index, end: c.Index, layout: Layout, extensions: Any
) -> c.Index:
    """Unknown fields up to `end`. With a layout, none of them may be known to it."""
    last: c.Long = 8
    after: c.Index
    tag: c.Long
    while pos < end:
        after = _varint(data, pos, end)
        if after < 0:
            return _NO
        tag = c.varint(data, pos, after)
        if tag != c.uint32(tag) or (tag & ~7) + _RANKS[tag & 7] < last:
            return _NO
        if layout is not None and tags.find(layout, tag, extensions) is not None:
            return _NO
        last = (tag & ~7) + _RANKS[tag & 7]
        if tag & 7 == codes.VARINT:
            pos = _varint(data, after, end)
        elif tag & 7 == codes.DELIMITED:
            pos = _content_end(data, after, _varint(data, after, end), end)
        elif tag & 7 == codes.I64 or tag & 7 == codes.I32:
            pos = after + (8 if tag & 7 == codes.I64 else 4)
        else:
            return _NO
        if not 0 <= pos <= end:
            return _NO
    return pos
