"""Turns one level of a upb message into the values that a cell stores."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from google.protobuf.unknown_fields import UnknownFieldSet

from jproto._cpp import unknown
from jproto._cpp.cell import UNKNOWN, WITH_PARENT, Cell

if TYPE_CHECKING:
    from jproto._cpp.layout import Slot


def opened(cell: Cell, source: Any) -> dict[str, Any]:
    by_number = cell.layout.by_number
    values: dict[str, Any] = {}
    for descriptor, value in source.ListFields():
        slot = by_number[descriptor.number]
        if slot.is_map:
            entries = list(value)
            keys = _stored(cell, slot.entry[0], [entry.key for entry in entries])
            items = _stored(cell, slot.entry[1], [entry.value for entry in entries])
            value = dict(zip(keys, items, strict=True))
        elif slot.repeated:
            value = _stored(cell, slot, value)
        elif slot.kind == "STRING":
            value = value.encode()
        elif slot.is_message or slot.kind == "UINT32":
            (value,) = _stored(cell, slot, [value])
        values[slot.key] = value
    if fields := UnknownFieldSet(source):
        values[UNKNOWN] = unknown.encode(_listed(fields))
    return values


def _stored(parent: Cell, slot: Slot, items: Iterable[Any]) -> list[Any]:
    if slot.is_message:
        parsed_cell, arena = slot.child.parsed_cell, parent.arena
        cells = [parsed_cell(arena, 1, item) for item in items]
        for cell in cells if parent.size else ():
            cell.size = WITH_PARENT
        return cells
    if slot.kind == "STRING":
        return [item.encode() for item in items]
    if slot.kind == "UINT32":
        return [item - (item >> 31 << 32) for item in items]
    return list(items)


def _listed(fields: Any) -> list[unknown.Field]:
    listed = []
    for index in range(len(fields)):
        field = fields[index]
        is_group = field.wire_type == unknown.START_GROUP
        data = _listed(field.data) if is_group else field.data
        listed.append(unknown.Field(field.field_number, field.wire_type, data))
    return listed
