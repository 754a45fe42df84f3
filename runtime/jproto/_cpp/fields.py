"""Reads and changes one field of a cell. Generated accessors call these."""

from __future__ import annotations

from typing import Any

from jproto._cpp import lifetime
from jproto._cpp.arguments import whole
from jproto._cpp.cell import HAS_FIELD_BYTES, UNKNOWN, Cell
from jproto._cpp.layout import Slot
from jproto._lang import IndexOutOfBoundsException


def checked(cell: Cell, key: str, value: Any) -> Any:
    return cell.layout.slots[key].checked(value)


def has(cell: Cell, key: str) -> bool:
    source = cell.source
    return key in cell.read() if source is None else source.HasField(key)


def clear(cell: Cell, *keys: str) -> None:
    values = cell.edit()
    for key in keys:
        if key in values:
            slot, value = cell.layout.slots[key], values.pop(key)
            if slot.holds_messages:
                held = value.values() if slot.is_map else value
                lifetime.drop(held if slot.repeated else [held])


def store(cell: Cell, key: str, value: Any) -> None:
    """Set a singular field, and clear the rest of its oneof."""
    values, others = cell.edit(), cell.layout.slots[key].oneof
    if values and others and not others.isdisjoint(values):
        clear(cell, *others)
    values[key] = value


def case(cell: Cell, *keys: str) -> int:
    """The number of the one of `keys` that is set, or 0."""
    source = cell.source
    is_set = cell.read().__contains__ if source is None else source.HasField
    for key in keys:
        if is_set(key):
            return cell.layout.slots[key].number
    return 0


def items(cell: Cell, key: str) -> list[Any]:
    """The list of a repeated field, to change."""
    values = cell.edit()
    if key not in values:
        values[key] = cell.layout.slots[key].new_list()
    found: list[Any] = values[key]
    return found


def item(cell: Cell, key: str, index: int) -> Any:
    found = getattr(cell, key)
    if type(index) is not int:
        index = whole(index)
    if not 0 <= index < len(found):
        raise IndexOutOfBoundsException(
            f"Index {index} is out of range for {cell.layout.slots[key].name}, "
            f"whose size is {len(found)}"
        )
    return found[index]


def replace(cell: Cell, key: str, index: int, value: Any) -> None:
    item(cell, key, index)
    items(cell, key)[index] = value


def child_cell(cell: Cell, slot: Slot) -> Cell:
    """The child in a singular field, made if need be, or a new item of a list."""
    values = cell.edit()
    child: Cell | None = None if slot.repeated else values.get(slot.key)
    if child is None:
        child = slot.child.open_cell(cell.arena)
        if slot.repeated:
            values.setdefault(slot.key, []).append(child)
        elif slot.oneof:
            store(cell, slot.key, child)
        else:
            values[slot.key] = child
    return child


def add_unknown(cell: Cell, data: bytes) -> None:
    values = cell.edit()
    found = values.get(UNKNOWN)
    if found is None:
        values[UNKNOWN] = data
    elif isinstance(found, bytearray):
        found += data
    else:
        values[UNKNOWN] = bytearray(found) + data


def mark_field_bytes(cell: Cell) -> None:
    cell.edit()[HAS_FIELD_BYTES] = True
