"""Turns builders into messages."""

from __future__ import annotations

from typing import Any

from jproto._core import cast, required, storage, tree
from jproto._core.record import Entries, Live, Record
from jproto._core.set_items import SetItem
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire.errors import UninitializedMessageException


def build(builder: Record) -> Any:
    message: Record = storage.new_message(builder._layout, hand_over(builder))
    if not (message._complete or required.is_complete(message)):
        raise UninitializedMessageException(required.missing_paths(message))
    return message


def build_partial(builder: Record) -> Any:
    return storage.new_message(builder._layout, hand_over(builder))


def hand_over(builder: Record) -> Any:
    """Slots for a message. The builder copies them before its next change."""
    if not builder._is_builder:
        storage.need_builder(builder)
    if builder._ties is None and builder._above is None:
        return _closed(builder, 0)
    return storage.slots_of(snapshot(builder))


def settled(item: Any) -> Any:
    """A message, or the one that a child builder stands for."""
    record: Record = item
    return snapshot(record) if record._is_builder else record


def snapshot(builder: Record) -> Record:
    """The message of a tied builder: the same object until the builder changes."""
    if _is_stale(builder):
        _take_snapshot(builder, 0)
    return builder._snapshot


def _is_stale(builder: Record) -> c.Flag:
    return builder._snapshot is None or (
        builder._ties is not None and builder._ties.stale
    )


def _take_snapshot(builder: Record, depth: c.Index) -> None:
    if builder._ties is not None:
        if depth > tree.DEEPEST:
            for below in reversed(_stale_below(builder)):
                _take_snapshot(cast.record(below), 0)
        builder._ties.stale = False
    builder._snapshot = None  # type: ignore[assignment]
    builder._snapshot = storage.new_message(builder._layout, _closed(builder, depth))


def _stale_below(root: Record) -> list[Any]:
    """The builders that have changed, each after its parent."""
    found: list[Any] = [root]
    for builder in found:
        for child in tree.children(cast.record(builder)):
            if cast.record(child)._is_builder and _is_stale(cast.record(child)):
                found.append(child)
    return found[1:]


def _message(record: Record, depth: c.Index) -> Record:
    if not record._is_builder:
        return record
    if _is_stale(record):
        _take_snapshot(record, depth + 1)
    return record._snapshot


def _closed(builder: Record, depth: c.Index) -> Any:
    """Freeze the builder's own collections, and give slots that hold no builder."""
    field: Field
    layout: Layout = builder._layout
    slots = builder._slots
    if builder._has_open:
        for field in storage.fields_with(layout, slots, layout.branches):
            value = storage.peek(slots, field)
            if type(value) is list or type(value) is dict:
                storage.put(slots, field, frozen(field, value))
        builder._has_open = False
    builder._writable = False
    if layout.is_entry or builder._has_live:
        return _copied(builder, depth)
    return slots


def frozen(field: Field, opened: Any) -> Any:
    """What a message holds in place of a list, or of a dict, which it takes over."""
    if not opened:
        return None
    return Entries(opened) if field.is_map else c.frozen(field.list_class, opened)


def _copied(builder: Record, depth: c.Index) -> Any:
    """The builder's present contents, in slots that share nothing that can change."""
    field: Field
    layout: Layout = builder._layout
    slots = c.copy_slots(builder._slots)
    if layout.extension_index >= 0 and c.has(slots, layout.extension_index):
        c.put(
            slots, layout.extension_index, c.get(slots, layout.extension_index).copy()
        )
    for field in storage.fields_with(layout, slots, layout.branches):
        value = storage.peek(slots, field)
        if type(value) is Live:
            storage.put(
                slots, field, _settled_content(field, storage.content(value), depth)
            )
        elif type(value) is list or type(value) is dict:
            storage.put(slots, field, frozen(field, value.copy()))
        elif value is not None and field.is_message and not field.repeated:
            if not field.extension or type(value) is not SetItem:
                storage.put(slots, field, _message(cast.record(value), depth))
    if layout.is_entry:
        storage.fill_entry(layout, slots)
    return slots


def _settled_content(field: Field, items: Any, depth: c.Index) -> Any:
    """What a message holds in place of a live list or map."""
    if not items:
        return None
    if field.is_map:
        return Entries({k: _message(cast.record(v), depth) for k, v in items.items()})
    listed: list[Any] = items
    return c.frozen(field.list_class, [_message(cast.record(v), depth) for v in listed])


def view(record: Record) -> Any:
    """A message with the present contents. Unlike a build, it closes no collection."""
    if not record._is_builder:
        return record
    return storage.new_message(record._layout, _copied(record, 0))


def value_of(record: Record, field: Field) -> Any:
    """The stored form of a singular field, or its default."""
    value = storage.load(storage.slots_of(record), field)
    if value is None:
        return field.default
    return settled(value) if field.is_message and record._is_builder else value


def close(builder: Record, field: Field) -> Any:
    """Freeze one open collection, so that the next read of it is free."""
    value = frozen(field, storage.load(builder._slots, field))
    storage.put(builder._slots, field, value)
    return value
