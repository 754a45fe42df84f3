"""Turns builders into messages."""

from __future__ import annotations

from typing import Any

from jproto._core import cast, required, storage
from jproto._core.record import Entries, Live, Record, Ties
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
    if builder._ties is None:
        return _closed(builder)
    return storage.slots_of(snapshot(builder))


def settled(item: Any) -> Any:
    """A message, or the one that a child builder stands for."""
    record: Record = item
    return snapshot(record) if record._is_builder else record


def snapshot(builder: Record) -> Record:
    """The message of a builder that has ties: the same object until it changes."""
    if not builder._ties.stale:
        return builder._ties.snapshot
    if not builder._ties.has_children:
        _take_snapshot(builder)
        return builder._ties.snapshot
    # Parents are listed before their children, so no depth costs stack.
    order = [builder]
    for item in order:
        _list_stale_parents(cast.record(item), order)
    for item in reversed(order):
        _take_snapshot(cast.record(item))
    return builder._ties.snapshot


def _take_snapshot(builder: Record) -> None:
    builder._ties.snapshot = storage.new_message(builder._layout, _closed(builder))
    builder._ties.stale = False


def _list_stale_parents(builder: Record, found: list[Any]) -> None:
    field: Field
    layout: Layout = builder._layout
    for field in storage.fields_with(layout, builder._slots, layout.branches):
        value = storage.load(builder._slots, field)
        if type(value) is Live:
            items = storage.content(value)
            for item in items.values() if field.is_map else items:
                if _is_stale_parent(cast.record(item)):
                    found.append(item)
        elif value is not None and field.is_message and not field.repeated:
            if _is_stale_parent(cast.record(value)):
                found.append(value)


def _is_stale_parent(record: Record) -> c.Flag:
    ties: Ties = record._ties
    return ties is not None and ties.stale and ties.has_children


def _closed(builder: Record) -> Any:
    """Freeze the builder's own collections, and give slots that hold no builder."""
    field: Field
    layout: Layout = builder._layout
    slots = builder._slots
    if builder._has_open:
        for field in storage.fields_with(layout, slots, layout.branches):
            value = storage.load(slots, field)
            if type(value) is list or type(value) is dict:
                storage.put(slots, field, frozen(field, value))
        builder._has_open = False
    builder._writable = False
    if layout.is_entry or (builder._ties is not None and builder._ties.has_children):
        return _copied(builder)
    return slots


def frozen(field: Field, opened: Any) -> Any:
    """What a message holds in place of a list, or of a dict, which it takes over."""
    if not opened:
        return None
    return Entries(opened) if field.is_map else c.frozen(field.list_class, opened)


def _copied(builder: Record) -> Any:
    """The builder's present contents, in slots that share nothing that can change."""
    field: Field
    layout: Layout = builder._layout
    slots = c.copy_slots(builder._slots)
    if layout.extension_index >= 0 and slots[layout.extension_index] is not None:
        c.put(slots, layout.extension_index, slots[layout.extension_index].copy())
    for field in storage.fields_with(layout, slots, layout.branches):
        value = storage.load(slots, field)
        if type(value) is Live:
            storage.put(
                slots, field, frozen(field, settled_all(storage.content(value)))
            )
        elif type(value) is list or type(value) is dict:
            storage.put(slots, field, frozen(field, value.copy()))
        elif value is not None and field.is_message and not field.repeated:
            storage.put(slots, field, settled(value))
    if layout.is_entry:
        storage.fill_entry(layout, slots)
    return slots


def settled_all(items: Any) -> Any:
    if type(items) is dict:
        return {key: settled(item) for key, item in items.items()}
    return [settled(item) for item in items]


def view(record: Record) -> Any:
    """A message with the present contents. Unlike a build, it closes no collection."""
    if not record._is_builder:
        return record
    return storage.new_message(record._layout, _copied(record))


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
