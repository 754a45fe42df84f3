"""The accessors of message fields that move a child, by C++'s rules of ownership."""

from __future__ import annotations

import weakref
from typing import Any

from jproto._core import storage
from jproto._core.cell import Cell, lend, thawed, writable
from jproto._cpp import accessors, lifetime, merging
from jproto._cpp.message import MessageLite, cell_of, owner
from jproto._lang import IllegalArgumentException
from jproto._layout.layout import Field


def release(cell: Cell, field: Field, *, unsafe: bool = False) -> Any:
    """Hand the child to the caller. Off an arena that takes a copy, unless `unsafe`."""
    if not storage.is_set(writable(cell, field), field):
        return None
    released = thawed(cell, field, None)
    storage.store(cell, field, None)
    released.holders -= 1
    if cell.arena is not None and not unsafe:
        released = merging.copied(released, None)
    return owner(released)


def adopt(
    cell: Cell, field: Field, message: MessageLite | None, *, unsafe: bool = False
) -> None:
    """Make `message` the child. The unsafe form may borrow another message's child."""
    if message is None:
        accessors.clear.on(cell, field)
        return
    cell.check_alive()
    adopted = cell_of(message, field.child)
    if storage.held(writable(cell, field), field) is adopted:
        return
    if not unsafe and adopted.arena not in (None, cell.arena):
        adopted = merging.copied(adopted, cell.arena)
    else:
        _check_adoptable(cell, adopted, field.name, unsafe)
        if not adopted.holders:
            _take_over(cell, message)
    adopted.holders += 1
    accessors.clear.on(cell, field)
    accessors.vacate(cell, field)
    lend(cell, field, adopted)


def _check_adoptable(cell: Cell, adopted: Cell, name: str, unsafe: bool) -> None:
    if adopted.constant:
        problem = "a default instance"
    elif adopted.holders and not unsafe:
        problem = "a message that another message, a map or an array owns"
    elif lifetime.contains(adopted, cell):
        problem = "a message that contains the field itself"
    else:
        return
    raise IllegalArgumentException(f"{name} cannot take over {problem}; use CopyFrom")


def _take_over(cell: Cell, message: MessageLite) -> None:
    adopted = message._cell
    # The pointer that owned the cell may be another cast of it.
    for known in (message, adopted.handle and adopted.handle()):
        if known is not None:
            known._viewed().block.references = None
    if isinstance(message, adopted.layout.facade):
        adopted.handle = weakref.ref(message)
    if cell.arena is not None and adopted.arena is None:
        cell.arena.cells.add(adopted)
