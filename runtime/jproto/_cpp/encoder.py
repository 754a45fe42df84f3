"""Serializes a cell: with upb wherever that gives C++'s bytes."""

from __future__ import annotations

from typing import Any

from jproto._core.encoder import DEEPEST, NotForUpb, is_canonical
from jproto._cpp.cell import HAS_FIELD_BYTES, UNKNOWN, WITH_PARENT, Cell
from jproto._cpp.layout import Slot


def encode(cell: Cell, deterministic: bool = False) -> bytes:
    data = by_upb(cell, deterministic)
    if data is None:
        from jproto._cpp.writer import write

        data = write(cell, deterministic)
    cell.size = len(data)
    return data


def by_upb(cell: Cell, deterministic: bool) -> bytes | None:
    """None if upb cannot write C++'s bytes."""
    layout, trees = cell.layout, _Trees(deterministic)
    try:
        tree = trees.of(cell, 0)
        root = layout.core.upb(**tree) if type(tree) is dict else tree
        is_built = not trees.has_parsed
        data = root.SerializePartialToString() if is_built else root.SerializeToString()
        return data if is_built or is_canonical(layout.core, data) else None
    # ValueError: an extension, or text that is not UTF-8. Error: a parsed map entry
    # that lacks its key or its value, or a missing required field.
    except (NotForUpb, ValueError, _upb_error()):
        return None


def _upb_error() -> type[Exception]:
    from google.protobuf.message import Error

    return Error


class _Trees:
    """Turns cells into the nested dicts that upb's constructor takes."""

    __slots__ = ("_deterministic", "has_parsed")

    def __init__(self, deterministic: bool) -> None:
        self._deterministic = deterministic
        self.has_parsed = False

    def of(self, cell: Cell, depth: int) -> Any:
        layout, source = cell.layout, cell.source
        cell.size = WITH_PARENT
        if source is not None and not (self._deterministic and layout.core.has_maps):
            self.has_parsed = True
            return source
        values = cell.__dict__ if source is None else cell.read()
        if depth > DEEPEST or UNKNOWN in values:
            raise NotForUpb
        if HAS_FIELD_BYTES in values:
            values = {slot.key: plain(slot, v) for slot, v in layout.present(values)}
        converted = layout.converted
        tree = values
        for key in values if converted else ():
            if key in converted:
                if tree is values:
                    tree = values.copy()
                slot, value = converted[key], values[key]
                if slot.is_map:
                    tree[key] = self._entries(slot, value, depth + 2)
                elif slot.repeated:
                    tree[key] = self._items(slot, value, depth + 1)
                elif slot.is_message:
                    tree[key] = self.of(value, depth + 1)
                else:
                    tree[key] = value & 0xFFFF_FFFF
        return tree

    def _items(self, slot: Slot, items: Any, depth: int) -> Any:
        if slot.is_message:
            return [self.of(item, depth) for item in items]
        if slot.kind == "UINT32":
            return [item & 0xFFFF_FFFF for item in items]
        return items

    def _entries(self, slot: Slot, entries: dict[Any, Any], depth: int) -> Any:
        keys, values = slot.entry
        if self._deterministic:
            entries = {key: entries[key] for key in sorted(entries, key=keys.order)}
        return [
            {"key": key, "value": value}
            for key, value in zip(
                self._items(keys, entries, depth),
                self._items(values, entries.values(), depth),
                strict=True,
            )
        ]


def plain(slot: Slot, value: Any) -> Any:
    """The stored `value` with bytes in the place of each `FieldBytes`."""
    if not slot.is_string:
        return value
    return list(map(bytes, value)) if slot.repeated else bytes(value)
