"""The accessors of string and bytes fields that hand out or take over their memory."""

from __future__ import annotations

import weakref
from typing import Any

from jproto._core import building, storage
from jproto._core.cell import Cell, lend, snapshot, writable
from jproto._cpp import accessors
from jproto._cpp.arguments import wrong_type
from jproto._cpp.arrays import (
    BytePointer,
    FieldBytes,
    Text,
    contents,
    lent,
    pointer_into,
    string,
)
from jproto._cpp.memory import Block, View
from jproto._lang import ABSENT
from jproto._layout.layout import Field


def set_string_item(
    cell: Cell, field: Field, index: int, value: Text, size: int | None
) -> None:
    data = contents(value, size)
    place = accessors.position(writable(cell, field), field, index)
    storage.open_list(cell, field)[place] = data


def mutable_string(cell: Cell, field: Field, index: int = ABSENT) -> BytePointer:
    writable(cell, field)
    if not field.repeated:
        data = lent(building.value_of(cell, field))
        accessors.vacate(cell, field)
        lend(cell, field, data)
        return pointer_into(data)
    place = accessors.position(cell, field, index)
    items = storage.open_list(cell, field)
    items[place] = lent(items[place])
    return pointer_into(items[place])


def adopt_string(cell: Cell, field: Field, pointer: BytePointer | None) -> None:
    if pointer is None:
        accessors.clear.on(cell, field)
        return
    if not isinstance(pointer, BytePointer):
        raise wrong_type(pointer, "a BytePointer")
    data = lent(pointer.getStringBytes())
    data.handle = weakref.ref(pointer)
    accessors.vacate(writable(cell, field), field)
    lend(cell, field, data)
    pointer._place(View(Block(data, owned=False), None))


def release_string(cell: Cell, field: Field) -> BytePointer | None:
    data = storage.held(writable(cell, field), field)
    if data is None:
        return None
    storage.store(cell, field, None)
    adopted: BytePointer | None = None
    if type(data) is FieldBytes and data.handle is not None:
        adopted = data.handle()
    if adopted is None or adopted._viewed().block.items is not data:
        return string(data)
    adopted._place(View(Block(data, owned=True), None))
    return adopted


def unknown_bytes(message: Any) -> bytes:
    """The unknown fields of a snapshot, in the wire format."""
    pieces = storage.held(message, storage.layout_of(message).unknown)
    return b"" if pieces is None else bytes(pieces.encoded)


def mutable_unknown(cell: Cell) -> BytePointer:
    field = cell.layout.unknown
    pieces = storage.open_list(writable(cell, field), field)
    if len(pieces) != 1 or type(pieces[0]) is not FieldBytes:
        pieces[:] = [lent(unknown_bytes(snapshot(cell, False)))]
    return pointer_into(pieces[0])
