"""The accessors of string and bytes fields that do more than read or store."""

from __future__ import annotations

import weakref
from typing import Any

from jproto._cpp import fields
from jproto._cpp.arguments import wrong_type
from jproto._cpp.arrays import BytePointer, FieldBytes, Text, contents, string
from jproto._cpp.cell import Cell
from jproto._cpp.memory import Block, View
from jproto._lang import ABSENT


def pointer_into(holder: Any, place: str | int) -> BytePointer:
    """A pointer that writes through to `holder[place]`."""
    data = holder[place]
    if type(data) is not FieldBytes:
        data = holder[place] = FieldBytes(data)
        data.handle = None
    pointer = BytePointer()
    pointer._place(View(Block(data, owned=False), None))
    return pointer


def mutable_string(cell: Cell, key: str, index: int = ABSENT) -> BytePointer:
    fields.mark_field_bytes(cell)
    if index is ABSENT:
        fields.store(cell, key, getattr(cell, key))
        return pointer_into(cell.edit(), key)
    fields.item(cell, key, index)
    return pointer_into(fields.items(cell, key), index)


def add_string(cell: Cell, key: str, value: Text, size: int | None) -> Any:
    """Without a value, add an empty string and return a pointer into it."""
    data = b"" if value is ABSENT else contents(value, size)
    items = fields.items(cell, key)
    items.append(data)
    return mutable_string(cell, key, len(items) - 1) if value is ABSENT else None


def adopt_string(cell: Cell, key: str, pointer: BytePointer | None) -> None:
    if pointer is None:
        fields.clear(cell, key)
        return
    if not isinstance(pointer, BytePointer):
        raise wrong_type(pointer, "a BytePointer")
    data = FieldBytes(pointer.getStringBytes())
    data.handle = weakref.ref(pointer)
    fields.store(cell, key, data)
    fields.mark_field_bytes(cell)
    pointer._place(View(Block(data, owned=False), None))


def release_string(cell: Cell, key: str) -> BytePointer | None:
    data = cell.edit().pop(key, None)
    if data is None:
        return None
    adopted: BytePointer | None = None
    if type(data) is FieldBytes and data.handle is not None:
        adopted = data.handle()
    if adopted is None or adopted._viewed().block.items is not data:
        return string(data)
    adopted._place(View(Block(data, owned=True), None))
    return adopted
