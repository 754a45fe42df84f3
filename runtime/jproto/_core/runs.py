# cython: nonecheck=False
"""Reads the lists that are still a range of checked input."""

from __future__ import annotations

from typing import Any

from jproto._core import scalars, storage
from jproto._core.record import Record, Run, Source
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes

# One varint in this many has its position noted, for access by index.
_MARK_EVERY: c.Index = 32


def unread(layout: Layout, source: Source, start: c.Index, end: c.Index) -> Record:
    """A message that fills its slots from this range when it is first read."""
    message: Record = storage.new_message(layout, None)
    message._source, message._start, message._end = source, start, end
    if source.tidy:
        message._tidy, message._size = True, end - start
    if source.complete:
        message._complete = True
    return message


def _after_head(data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    """Step over a tag and a length."""
    return c.varint_end(data, c.varint_end(data, pos, end), end)


def _item_end(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    if field.wire_type == codes.VARINT:
        return c.varint_end(data, pos, end)
    return pos + (8 if field.wire_type == codes.I64 else 4)


def count_packed(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> c.Index:
    if field.wire_type == codes.VARINT:
        return c.count_varints(data, pos, end)
    return (end - pos) // (8 if field.wire_type == codes.I64 else 4)


def read_list(
    source: Source, field: Field, pos: c.Index, end: c.Index, count: c.Index
) -> Any:
    """`count` items from one packed field, or from as many with a length each."""
    data: c.Bytes = source.data
    items = c.new_row(field.list_class, count)
    index: c.Index
    after: c.Index
    if field.packable:
        pos = _after_head(data, pos, end)
        for index in range(count):
            after = _item_end(field, data, pos, end)
            c.put_item(items, index, scalars.read(field, data, pos, after))
            pos = after
        return c.finished_row(field.list_class, items)
    for index in range(count):
        pos = c.varint_end(data, pos, end)
        after = c.varint_end(data, pos, end)
        pos = after + c.int32(c.varint(data, pos, after))
        if field.is_message:
            c.put_item(items, index, unread(field.linked, source, after, pos))  # type: ignore[arg-type]
        else:
            c.put_item(items, index, scalars.read(field, data, after, pos))
    return c.finished_row(field.list_class, items)


def packed_item(run: Run, index: c.Index) -> Any:
    """One number, without an object for any other."""
    data: c.Bytes = run.source.data
    field: Field = run.field
    pos: c.Index
    if field.wire_type == codes.VARINT:
        pos = _varint_at(run, index)
    else:
        pos = _after_head(data, run.start, run.end)
        pos += index * (8 if field.wire_type == codes.I64 else 4)
    after: c.Index = _item_end(field, data, pos, run.end)
    following: c.Long = index + 1
    run.cursor = following << 32 | after
    return scalars.read(field, data, pos, after)


def _varint_at(run: Run, index: c.Index) -> c.Index:
    cursor: c.Long = run.cursor
    if cursor >> 32 == index:
        return c.uint32(cursor)
    data: c.Bytes = run.source.data
    pos: c.Index = _after_head(data, run.start, run.end)
    if index >= _MARK_EVERY:
        if run.marks is None:
            run.marks = _marks(run)
        pos = c.fixed32(run.marks, index // _MARK_EVERY * 4)
    for _ in range(index % _MARK_EVERY):
        pos = c.varint_end(data, pos, run.end)
    return pos


def _marks(run: Run) -> bytes:
    data: c.Bytes = run.source.data
    marks = c.new_output((run.count + _MARK_EVERY - 1) // _MARK_EVERY * 4)
    pos: c.Index = _after_head(data, run.start, run.end)
    index: c.Index
    for index in range(run.count):
        if not index % _MARK_EVERY:
            c.put_fixed(marks, index // _MARK_EVERY * 4, pos, 4)
        pos = c.varint_end(data, pos, run.end)
    return c.finished(marks)
