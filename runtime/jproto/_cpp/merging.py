"""Copies, merges and swaps cells."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._cpp import fields, lifetime
from jproto._cpp.cell import UNKNOWN, Cell
from jproto._cpp.encoder import plain
from jproto._lang import IllegalArgumentException

if TYPE_CHECKING:
    from jproto._cpp.arena import Region


def copied(source: Cell, arena: Region | None, holders: int = 0) -> Cell:
    copy = source.layout.open_cell(arena, holders)
    _merge_apart(copy, source)
    return copy


def merge(target: Cell, source: Cell) -> None:
    target.check_writable()
    if lifetime.contains(target, source) or lifetime.contains(source, target):
        source = copied(source, None)
    _merge_apart(target, source)


def assign(target: Cell, source: Cell) -> None:
    target.check_writable()
    if target is not source:
        copy = copied(source, target.arena)
        lifetime.clear(target)
        _exchange(target, copy)


def swap(first: Cell, second: Cell) -> None:
    first.check_writable()
    second.check_writable()
    if first is second:
        return
    if lifetime.contains(first, second) or lifetime.contains(second, first):
        raise IllegalArgumentException("Cannot swap a message with a part of itself")
    if first.arena is second.arena:
        _exchange(first, second)
    else:
        kept = copied(first, None)
        assign(first, second)
        assign(second, kept)


def _exchange(first: Cell, second: Cell) -> None:
    layout, source = first.layout, first.source
    first.__dict__, second.__dict__ = second.__dict__, first.__dict__
    first.become(layout, second.source)
    second.become(layout, source)


def _merge_apart(root: Cell, other: Cell) -> None:
    """Merge two cells of which neither holds the other."""
    pending = [(root, other)]
    while pending:
        target, source = pending.pop()
        layout, values, parsed = source.layout, target.edit(), source.source
        if parsed is not None and not values:
            target.become(layout, parsed)
            continue
        slots, given = layout.slots, source.read()
        for key, value in given.items():
            slot = slots.get(key)
            if slot is None or not (value or slot.is_set(value)):
                continue
            if slot.is_map:
                entries = values.setdefault(key, {})
                pending += _put_entries(entries, value, target.arena)
            elif slot.is_message:
                for child in value if slot.repeated else (value,):
                    pending.append((fields.child_cell(target, slot), child))
            elif slot.repeated:
                fields.items(target, key).extend(plain(slot, value))
            elif slot.oneof:
                fields.store(target, key, plain(slot, value))
            else:
                values[key] = bytes(value) if slot.is_string else value
        if data := given.get(UNKNOWN):
            fields.add_unknown(target, bytes(data))


def _put_entries(
    entries: dict[Any, Any], new: dict[Any, Any], arena: Region | None
) -> list[tuple[Cell, Cell]]:
    """Put `new` into a map. Returns the emptied values, each with what it must get."""
    to_fill = []
    for key, value in new.items():
        if not isinstance(value, Cell):
            entries[key] = value
            continue
        if key in entries:
            lifetime.clear(entries[key])
        else:
            entries[key] = value.layout.open_cell(arena)
        to_fill.append((entries[key], value))
    return to_fill
