"""Copies, merges and swaps cells. The core does the merging; this keeps pointers valid."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jproto._core import building, merging, storage
from jproto._core.cell import Cell, cells_in, new_cell, snapshot, writable
from jproto._cpp import lifetime
from jproto._lang import IllegalArgumentException
from jproto._layout.layout import Field


def copied(source: Cell, arena: Any, holders: int = 0) -> Cell:
    return new_cell(snapshot(source, False), arena, holders)


def assign(target: Cell, source: Cell) -> None:
    target.check_writable()
    if target is not source:
        lifetime.replace(target, snapshot(source, False))


def swap(first: Cell, second: Cell) -> None:
    first.check_writable()
    second.check_writable()
    if first is second:
        return
    if lifetime.contains(first, second) or lifetime.contains(second, first):
        raise IllegalArgumentException("Cannot swap a message with a part of itself")
    if first.arena is second.arena:
        first.exchange(second)
    else:
        kept = snapshot(first, False)
        assign(first, second)
        lifetime.replace(second, kept)


def merge(target: Cell, source: Cell) -> None:
    target.check_writable()
    message = snapshot(source, False)
    if target.is_blank():
        target.become(message)
    else:
        merge_by(
            target, lambda builder: merging.merge(builder, message), lifetime.replace
        )


def merge_by(
    root: Cell,
    work: Callable[[Any], object],
    overwrite: Callable[[Cell, Any], None] | None = None,
) -> None:
    """Let `work` merge into a builder that stands for `root`, and take over the result.

    The builder has only the singular fields, so a merge costs nothing for what the lists
    and maps already hold. `overwrite` keeps the cell of a map's value that is replaced.
    """
    pairs = [(root, storage.new_builder(root.layout))]
    for cell, builder in pairs:
        for field, value in storage.present(cell):
            if type(value) is Cell:
                pairs.append((value, storage.child_builder(builder, field)))
            elif not field.repeated:
                storage.store(builder, field, value)
    stand_ins = {id(builder) for _, builder in pairs}
    try:
        work(pairs[0][1])
    finally:  # What came before a fault stays.
        for cell, builder in pairs:
            if cell.refusal is None:
                _take_over(cell, builder, stand_ins, overwrite)


def _take_over(
    cell: Cell,
    builder: Any,
    stand_ins: set[int],
    overwrite: Callable[[Cell, Any], None] | None,
) -> None:
    for field, old in storage.present(cell):
        new = storage.held(builder, field)
        if not field.repeated and new is not old and id(new) not in stand_ins:
            lifetime.drop(cells_in(old))
            storage.store(writable(cell, field), field, None)
    for field, value in [*storage.present(builder), _unknown(builder)]:
        if field.is_map:
            _update(writable(cell, field), field, value, overwrite)
        elif field.repeated:
            if value:
                storage.open_list(writable(cell, field), field).extend(value)
        elif not storage.is_set(cell, field):
            value = building.settled(value) if field.is_message else value
            storage.store(writable(cell, field), field, value)


def _unknown(builder: Any) -> tuple[Field, Any]:
    field = storage.layout_of(builder).unknown
    return field, storage.collection(builder, field)


def _update(
    cell: Cell,
    field: Field,
    new: dict[Any, Any],
    overwrite: Callable[[Cell, Any], None] | None,
) -> None:
    entries = storage.open_map(cell, field)
    if not field.entry[1].is_message:
        entries.update(new)
        return
    for key, value in new.items():
        old, message = entries.get(key), building.settled(value)
        if overwrite and type(old) is Cell:
            overwrite(old, message)
        else:
            entries[key] = message
            lifetime.drop(cells_in(old))
