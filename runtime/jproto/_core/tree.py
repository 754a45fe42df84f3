"""Walks a tree of messages without recursion."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jproto._core import storage
from jproto._core.record import Record
from jproto._layout.layout import Field, Layout
from jproto._native import c

# How many levels are handled by recursion, before a list takes the place of the stack.
DEEPEST: c.Index = 48


def children_in(field: Field, value: Any) -> Any:
    """The messages in a message's slot."""
    if value is None or not field.is_message:
        return ()
    if not field.repeated:
        return (value,)
    if not field.is_map:
        return storage.content(value)
    return storage.content(value).values() if field.entry[1].is_message else ()


def children(message: Record) -> list[Any]:
    field: Field
    layout: Layout = message._layout
    slots = storage.slots_of(message)
    found: list[Any] = []
    for field in storage.fields_with(layout, slots, layout.branches):
        found.extend(children_in(field, storage.load(slots, field)))
    return found


def bottom_up(root: Record, is_done: Callable[[Any], Any]) -> list[Any]:
    """The messages that are not done, each once, and after all those below it."""
    order, seen = [], set()
    # None stands above a message whose children have been dealt with.
    pending: list[Any] = [root]
    while pending:
        message = pending.pop()
        if message is None:
            order.append(pending.pop())
        elif id(message) not in seen and not is_done(message):
            seen.add(id(message))
            pending += (message, None)
            pending += children(message)
    return order
