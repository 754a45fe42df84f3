"""How many bytes a message takes. Each message keeps its size once it is known."""

from __future__ import annotations

from typing import Any

from jproto._core import cast, scalars, storage, tidy, tree
from jproto._core.record import Record, Run
from jproto._core.set_items import SetItem
from jproto._lang import IllegalStateException
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes


def size_of(message: Record, depth: c.Index) -> c.Long:
    if message._size < 0 and not _is_measured(message):
        if message._is_builder:
            storage.need_message(message)
        if depth > tree.DEEPEST:
            for below in tree.bottom_up(message, _is_measured):
                _measure(cast.record(below), 0)
        else:
            _measure(message, depth)
    return message._size


def _is_measured(message: Record) -> c.Flag:
    """A message that will be copied from its input needs no measuring."""
    if message._size < 0 and message._source is not None:
        if tidy.is_tidy(message):
            message._tidy, message._size = True, message._end - message._start
    return message._size >= 0


def _measure(message: Record, depth: c.Index) -> None:
    field: Field
    layout: Layout = message._layout
    slots = storage.slots_of(message) if message._slots is None else message._slots
    size: c.Long = 0
    for field in storage.fields_with(layout, slots, layout.ordered):
        if not c.has(slots, field.index):
            continue
        if field.plain_varint:
            size += field.tag_size + c.varint_size(c.get_number(slots, field.index))
            continue
        if field.is_number and not (field.repeated or field.extension):
            size += field.tag_size + scalars.number_size(
                field, c.get_number(slots, field.index)
            )
            continue
        value = (
            storage.peek(slots, field) if field.extension else c.get(slots, field.index)
        )
        if value is None:
            continue
        if field.repeated:
            size += _collection_size(field, value, depth + 1)
        elif layout.message_set and field.is_message:
            size += 4 + c.varint_size(field.number)
            if type(value) is SetItem:
                size += prefixed(value.end - value.start)
            else:
                size += prefixed(size_of(cast.record(value), depth + 1))
        else:
            size += value_size(field, value, depth + 1)
    if size > codes.MAX_SIZE:
        raise IllegalStateException(
            f"This {layout.name} takes more than the 2 GB that the format allows"
        )
    message._size = size


def prefixed(size: c.Long) -> c.Long:
    return c.varint_size(size) + size


def value_size(field: Field, value: Any, depth: c.Index) -> c.Long:
    """With the tag."""
    if not field.is_message:
        return field.tag_size + scalars.size(field, value)
    size: c.Long = size_of(cast.record(value), depth)
    return (
        field.tag_size
        + size
        + (field.tag_size if field.code == codes.GROUP else c.varint_size(size))
    )


def _collection_size(field: Field, value: Any, depth: c.Index) -> c.Long:
    run: Run
    size: c.Long = 0
    if type(value) is Run:
        run = value
        if run.source.tidy:
            return run.end - run.start
    items = storage.content(value)
    if field.is_map:
        entry: Layout = field.child
        entries: dict[Any, Any] = items
        for key, item in entries.items():
            size += field.tag_size + prefixed(entry_size(entry, key, item, depth))
    elif field.packed:
        size = field.tag_size + prefixed(packed_size(field, items))
    elif field.code == codes.UNKNOWN:
        size = len(unknown_bytes(field, items))
    else:
        for item in c.as_tuple(items):
            size += value_size(field, item, depth)
    return size


def entry_size(entry: Layout, key: Any, value: Any, depth: c.Index) -> c.Long:
    return (
        1 + scalars.size(entry.map_key, key) + value_size(entry.map_value, value, depth)
    )


def packed_size(field: Field, items: Any) -> c.Long:
    size: c.Long = 0
    if field.wire_type != codes.VARINT:
        return len(items) * (8 if field.wire_type == codes.I64 else 4)
    for item in c.as_tuple(items):
        size += scalars.size(field, item)
    return size


def unknown_bytes(field: Field, pieces: Any) -> bytes:
    """Most unknown fields arrive in Java's order, and need not become a set."""
    data: bytes
    if field.owner.message_set:
        return pieces.encoded_as_items  # type: ignore[no-any-return]
    for piece in c.as_tuple(pieces):
        if type(piece) is not bytes:
            break
    else:
        data = pieces[0] if len(pieces) == 1 else b"".join(pieces)
        if tidy.is_sorted(data):
            return data
    return pieces.encoded  # type: ignore[no-any-return]
