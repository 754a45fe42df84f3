"""Cells that stand for a upb message, and open one level of it when they must.

Numbers and strings are read straight from upb. A cell opens when it is changed, or
gives out a list or a child, through which it could be.
"""

from __future__ import annotations

import threading
from array import array
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from google.protobuf.unknown_fields import UnknownFieldSet

from jproto._cpp import unknown
from jproto._cpp.cell import UNKNOWN, WITH_PARENT, Cell

if TYPE_CHECKING:
    from jproto._cpp.layout import Layout, Slot

Convert = Callable[[Any, Cell], Any]
"""Turns upb's value of a field of the given cell into the stored one."""

# C++ lets several threads read one message.
_OPENING = threading.Lock()


class ParsedCell(Cell):
    __slots__ = ()

    converters: _Converters

    def read(self) -> dict[str, Any]:
        source = self.source
        if source is not None:
            converters, values = self.converters, {}
            for descriptor, value in source.ListFields():
                key, convert = converters[descriptor]
                values[key] = value if convert is None else convert(value, self)
            if fields := UnknownFieldSet(source):
                values[UNKNOWN] = unknown.encode(_listed(fields))
            with _OPENING:
                if self.source is source:
                    self.__dict__ = values
                    # In this order, so that a parsed cell always has its source.
                    self.__class__ = self.layout.open_cell  # type: ignore[assignment]
                    self.source = None
        return self.__dict__

    edit = read


def parsed_members(layout: Layout) -> dict[str, Any]:
    """What the `ParsedCell` class of one message type adds."""
    empty = layout.core.upb()
    fields = {
        slot.key: property(_getter(slot, empty), _setter(slot.key))
        for slot in layout.declared
    }
    return {**fields, "converters": _Converters(layout)}


def _setter(key: str) -> Callable[[Cell, Any], None]:
    return lambda cell, value: cell.edit().__setitem__(key, value)


def _getter(slot: Slot, empty: Any) -> Callable[[Cell], Any]:
    key, default = slot.key, slot.default

    # Each reads `source` once, because another thread may open the cell meanwhile.
    def opened(cell: Cell) -> Any:
        return cell.read().get(key, default)

    def items(cell: Cell) -> Any:
        source = cell.source
        if source is not None and not getattr(source, key):
            return default
        return cell.read().get(key, default)

    def text(cell: Cell) -> Any:
        source = cell.source
        return opened(cell) if source is None else getattr(source, key).encode()

    if slot.repeated:
        return items
    if slot.is_message or slot.kind == "UINT32":
        return opened
    # The schema that upb sees need not have the field's default.
    if slot.kind == "STRING":
        return opened if default or getattr(empty, key) else text
    has_default = repr(getattr(empty, key)) == repr(default)
    return attrgetter(f"source.{key}") if has_default else opened


class _Converters(dict[Any, tuple[str, Convert | None]]):
    """Each field's key and converter, by upb's descriptor.

    Holding the descriptors also saves upb from making them anew for each message.
    """

    def __init__(self, layout: Layout) -> None:
        self._slots = layout.by_number

    def __missing__(self, descriptor: Any) -> tuple[str, Convert | None]:
        slot = self._slots[descriptor.number]
        convert = _of_map if slot.is_map else _of_list if slot.repeated else _of_one
        return self.setdefault(descriptor, (slot.key, convert(slot)))


def _of_one(slot: Slot) -> Convert | None:
    if slot.is_message:
        child = slot.child.parsed_cell
        return lambda item, cell: child(cell.arena, 1, item, cell.size and WITH_PARENT)
    if slot.kind == "STRING":
        return lambda text, _: text.encode()
    if slot.kind == "UINT32":
        return lambda number, _: number - (number >> 31 << 32)
    return None


def _of_list(slot: Slot) -> Convert:
    """A slice is the fastest way out of upb's containers."""
    if slot.is_message:
        child = slot.child.parsed_cell

        def children(items: Any, cell: Cell) -> list[Cell]:
            arena, size = cell.arena, cell.size and WITH_PARENT
            return [child(arena, 1, item, size) for item in items[:]]

        return children
    if slot.kind == "STRING":
        return lambda items, _: list(map(str.encode, items[:]))
    if slot.kind == "UINT32":
        return lambda items, _: [item - (item >> 31 << 32) for item in items[:]]
    if slot.kind == "FLOAT":
        return lambda items, _: array("f", items[:])
    return lambda items, _: items[:]


def _of_map(slot: Slot) -> Convert:
    of_key, of_value = map(_of_one, slot.entry)

    def entries(items: Any, cell: Cell) -> dict[Any, Any]:
        found = {}
        for entry in items[:]:
            key = entry.key if of_key is None else of_key(entry.key, cell)
            value = entry.value if of_value is None else of_value(entry.value, cell)
            found[key] = value
        return found

    return entries


def _listed(fields: Any) -> list[unknown.Field]:
    listed = []
    for index in range(len(fields)):
        field = fields[index]
        is_group = field.wire_type == unknown.START_GROUP
        data = _listed(field.data) if is_group else field.data
        listed.append(unknown.Field(field.field_number, field.wire_type, data))
    return listed
