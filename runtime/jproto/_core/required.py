"""Finds the required fields that a message lacks."""

from __future__ import annotations

from typing import Any

from jproto._core import cast, storage, tree
from jproto._core.record import Record, Run
from jproto._core.set_items import SetItem
from jproto._layout.layout import Field, Layout
from jproto._native import c


def is_complete(root: Record) -> c.Flag:
    """Remembered on each message, so that an edit costs only the levels it changed."""
    message: Record
    # None stands above a message whose children have all been found complete.
    pending: list[Any] = [root]
    while pending:
        message = cast.record(pending.pop())
        if message is None:
            cast.record(pending.pop())._complete = True
        elif not message._complete:
            pending.append(message)
            pending.append(None)
            if not _has_required(message, pending):
                return False
    return True


def _is_known_complete(message: Record) -> bool:
    return message._complete != 0


def _mark_complete(root: Record) -> None:
    """Unlike `is_complete`, it goes on past a message that is not."""
    message: Record
    for message in tree.bottom_up(root, _is_known_complete):
        unchecked: list[Any] = []
        if _has_required(message, unchecked) and not unchecked:
            message._complete = True


def _has_required(message: Record, unchecked: list[Any]) -> c.Flag:
    """Check one level, and list the children that are still in doubt."""
    field: Field
    run: Run
    layout: Layout = message._layout
    slots = storage.slots_of(message)
    for field in storage.fields_with(layout, slots, layout.ordered):
        value = storage.peek(slots, field)
        if value is None:
            if field.required:
                return False
        elif field.is_message and (field.extension or field.child.may_be_incomplete):
            if field.extension and type(value) is SetItem:
                continue
            if type(value) is Run:
                run = value
                if run.source.complete:
                    continue
            for child in tree.children_in(field, value):
                if not cast.record(child)._complete:
                    unchecked.append(child)
    return True


def missing_paths(root: Record) -> list[str]:
    """The missing fields, named and ordered as Java does."""
    field: Field
    message: Record
    paths: list[str] = []
    pending = [("", root)]
    _mark_complete(root)
    while pending:
        prefix, message = pending.pop()
        if message._complete:
            continue
        layout: Layout = message._layout
        slots = storage.slots_of(message)
        for field in layout.declared:
            if field.required and not c.has(slots, field.index):
                paths.append(prefix + field.short_name)
        below = []
        for field in storage.fields_with(layout, slots, layout.branches):
            name = f"({field.name})" if field.extension else field.short_name
            value = storage.peek(slots, field)
            children = () if type(value) is SetItem else tree.children_in(field, value)
            for index, child in enumerate(children):
                step = f"{name}[{index}]" if field.repeated else name
                below.append(
                    (f"{prefix}{step}{'.value.' if field.is_map else '.'}", child)
                )
        pending += reversed(below)
    return paths
