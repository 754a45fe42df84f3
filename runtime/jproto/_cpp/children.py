"""The accessors of message fields, with C++'s rules of ownership."""

from __future__ import annotations

import weakref
from typing import Any

from jproto._cpp import fields, lifetime, merging
from jproto._cpp.cell import Cell, ConstantCell
from jproto._cpp.message import MessageLite, cell_of, owner, pointer
from jproto._lang import IllegalArgumentException


def child(cell: Cell, key: str) -> Any:
    """The child, or the default instance if the field is not set."""
    return pointer(getattr(cell, key) or cell.layout.slots[key].child.default)


def mutable_child(cell: Cell, key: str) -> Any:
    """The child, made if need be."""
    found = getattr(cell, key)
    if found is None:
        slot = cell.layout.slots[key]
        found = slot.child.open_cell(cell.arena)
        if slot.oneof:
            fields.store(cell, key, found)
        else:
            setattr(cell, key, found)
    return pointer(found)


def add_child(cell: Cell, key: str) -> Any:
    added = cell.layout.slots[key].child.open_cell(cell.arena)
    if items := getattr(cell, key):
        items.append(added)
    else:
        setattr(cell, key, [added])
    return pointer(added)


def release(cell: Cell, key: str, *, unsafe: bool = False) -> Any:
    """Hand the child to the caller. Off an arena that takes a copy, unless `unsafe`."""
    released = cell.edit().pop(key, None)
    if released is None:
        return None
    released.holders -= 1
    if cell.arena is not None and not unsafe:
        released = merging.copied(released, None)
    return owner(released)


def adopt(
    cell: Cell, key: str, message: MessageLite | None, *, unsafe: bool = False
) -> None:
    """Make `message` the child. The unsafe form may borrow another message's child."""
    if message is None:
        fields.clear(cell, key)
        return
    slot = cell.layout.slots[key]
    adopted = cell_of(message, slot.child.default)
    if cell.edit().get(key) is adopted:
        return
    if not unsafe and adopted.arena not in (None, cell.arena):
        adopted = merging.copied(adopted, cell.arena)
    else:
        _check_adoptable(cell, adopted, slot.name, unsafe)
        if not adopted.holders:
            _take_over(cell, message)
    adopted.holders += 1
    fields.clear(cell, key)
    fields.store(cell, key, adopted)


def _check_adoptable(cell: Cell, adopted: Cell, name: str, unsafe: bool) -> None:
    if isinstance(adopted, ConstantCell):
        problem = "a default instance"
    elif adopted.holders and not unsafe:
        problem = "a message that another message, a map or an array owns"
    elif lifetime.contains(adopted, cell):
        problem = "a message that contains the field itself"
    else:
        return
    raise IllegalArgumentException(f"{name} cannot take over {problem}; use CopyFrom")


def _take_over(cell: Cell, message: MessageLite) -> None:
    adopted = message._c
    # The pointer that owned the cell may be another cast of it.
    for known in (message, adopted.handle and adopted.handle()):
        if known is not None:
            known._viewed().block.references = None
    if isinstance(message, adopted.layout.cls):
        adopted.handle = weakref.ref(message)
    if cell.arena is not None and adopted.arena is None:
        cell.arena.cells.add(adopted)
