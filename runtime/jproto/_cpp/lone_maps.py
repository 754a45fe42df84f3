"""Makes up a message type for a map that is no message's field."""

from __future__ import annotations

import importlib
from typing import Any

from jproto._core import storage
from jproto._core.cell import Cell
from jproto._cpp.layout import hold_bytes
from jproto._layout.layout import Field, Layout
from jproto._wire.field_types import FIELD_TYPES

# One class serves signed and unsigned fields, and the unsigned types take both.
_TYPES: dict[str, tuple[str, Any]] = {
    "Int": ("UINT32", 0),
    "Long": ("UINT64", 0),
    "Bool": ("BOOL", False),
    "Float": ("FLOAT", 0.0),
    "Double": ("DOUBLE", 0.0),
    "String": ("BYTES", b""),
}


class _MadeUp(Layout):
    def __init__(self, name: str, below: Any) -> None:
        super().__init__(name, storage.Bare, Cell)
        self._below = below

    def child_of(self, field: Field) -> Layout:
        below: Layout = self._below
        return below


def held_layout(kind: str) -> Layout | None:
    """`kind` is one of `_TYPES`, or a message as `module:Class`."""
    module, _, name = kind.partition(":")
    return getattr(importlib.import_module(module), name)._layout if name else None


def lone_field(name: str, key: str, value: str) -> Field:
    """The one field of a type that holds a map of the class `name`."""
    entry = _MadeUp(name, held_layout(value))
    entry.is_entry = True
    entry.arrange([_half(entry, 1, key), _half(entry, 2, value)])
    holder = _MadeUp(name, entry)
    field = Field(holder, "entries", 1, FIELD_TYPES["MESSAGE"], repeated=True)
    field.is_map = True
    holder.arrange([field])
    holder.default = storage.new_default(holder)
    field.link()
    return field


def _half(entry: Layout, number: int, kind: str) -> Field:
    type_name, default = _TYPES.get(kind, ("MESSAGE", None))
    half = Field(entry, str(number), number, FIELD_TYPES[type_name])
    half.name = half.label = entry.name
    half.unset = default
    if kind == "String":
        hold_bytes(half)
    return half
