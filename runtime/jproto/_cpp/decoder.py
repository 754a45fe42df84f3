"""Parses bytes into a cell as C++ does."""

from __future__ import annotations

import struct
import sys
from collections.abc import Callable
from typing import Any

from jproto._cpp import fields, lifetime, unknown
from jproto._cpp import wire_types as wire
from jproto._cpp.cell import Cell
from jproto._cpp.layout import Layout, Slot
from jproto._cpp.reader import RECURSION_LIMIT, Malformed, Reader
from jproto._wire import utf8, varint
from jproto._wire.errors import InvalidProtocolBufferException

Stop = tuple[int, int | None]
"""Where reading stopped, and the tag that stopped it, or None at the end."""


def merge(cell: Cell, data: bytes, depth_left: int = RECURSION_LIMIT) -> Stop | None:
    """Read up to the end, a zero tag or the end of a group. None for bad input."""
    cell.check_writable()
    reader = Reader(data)
    try:
        tag = _Decoder(reader).merge(cell, depth_left)
    except (Malformed, RecursionError):
        return None
    return reader.position, tag


def parsed(layout: Layout, data: bytes) -> Cell:
    """A new cell from the bytes of a message, which may be deeper than input may."""
    cell = layout.open_cell(None, 0)
    if merge(cell, data, sys.getrecursionlimit()) != (len(data), None):
        raise InvalidProtocolBufferException(
            f"Cannot read this {layout.name}: it is nested too deeply, or a field has bytes "
            "that are not valid there"
        )
    return cell


def _signed(number: int, bits: int) -> int:
    half = 1 << bits - 1
    return (number + half) % (2 * half) - half


def _fixed(code: str) -> Callable[[Reader], Any]:
    packing = struct.Struct(f"<{code}")
    return lambda reader: packing.unpack(reader.take(packing.size))[0]


_READERS: dict[str, Callable[[Reader], Any]] = {
    **dict.fromkeys(("INT32", "UINT32", "ENUM"), lambda r: _signed(r.varint(), 32)),
    **dict.fromkeys(("INT64", "UINT64"), lambda r: _signed(r.varint(), 64)),
    **dict.fromkeys(("FIXED32", "SFIXED32"), _fixed("i")),
    **dict.fromkeys(("FIXED64", "SFIXED64"), _fixed("q")),
    **dict.fromkeys(("STRING", "BYTES"), Reader.delimited),
    "SINT32": lambda reader: varint.unzigzag(reader.varint() & 0xFFFF_FFFF),
    "SINT64": lambda reader: varint.unzigzag(reader.varint()),
    "BOOL": lambda reader: reader.varint() != 0,
    "FLOAT": _fixed("f"),
    "DOUBLE": _fixed("d"),
}


def wire_type_of(slot: Slot) -> int:
    if slot.is_message:
        return wire.START_GROUP if slot.kind == "GROUP" else wire.DELIMITED
    return wire.CODINGS[slot.kind].wire_type


class _Decoder:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def merge(self, cell: Cell, depth_left: int) -> int | None:
        reader, layout = self._reader, cell.layout
        while reader.position < reader.end:
            tag = reader.tag()
            if tag == 0 or tag & 7 == wire.END_GROUP:
                return tag
            slot = layout.by_number.get(tag >> 3)
            if tag == wire.ITEM_START and layout.core.message_set:
                self._set_item(cell, depth_left - 1)
            elif not (slot and self._field(cell, slot, tag & 7, depth_left)):
                self._undeclared(cell, tag, depth_left)
        return None

    def _undeclared(self, cell: Cell, tag: int, depth_left: int) -> None:
        slot = cell.layout.extension(tag >> 3)
        if not (slot and self._field(cell, slot, tag & 7, depth_left)):
            _keep(cell, *unknown.read(self._reader, tag, depth_left))

    def _field(self, cell: Cell, slot: Slot, wire_type: int, depth_left: int) -> bool:
        """False if the wire type is not the field's."""
        if wire_type == wire_type_of(slot):
            if slot.is_map:
                self._entry(cell, slot, depth_left - 1)
            elif slot.is_message:
                self._message(fields.child_cell(cell, slot), slot, depth_left - 1)
            else:
                _store(cell, slot, _scalar(self._reader, slot))
        elif wire_type == wire.DELIMITED and slot.repeated and not slot.is_message:
            packed = Reader(self._reader.delimited())
            while packed.position < packed.end:
                _store(cell, slot, _scalar(packed, slot))
        else:
            return False
        return True

    def _message(self, child: Cell, slot: Slot, depth_left: int) -> None:
        reader = self._reader
        if depth_left < 0:
            raise Malformed
        if slot.kind == "GROUP":
            if self.merge(child, depth_left) != slot.number << 3 | wire.END_GROUP:
                raise Malformed
        else:
            size, end = reader.size(), reader.end
            reader.end = reader.position + size
            if self.merge(child, depth_left) is not None:
                raise Malformed
            reader.end = end

    def _entry(self, cell: Cell, slot: Slot, depth_left: int) -> None:
        if depth_left < 0:
            raise Malformed
        reader = Reader(self._reader.delimited())
        keys, values = slot.entry
        key, value = keys.default, values.default
        if values.is_message:
            value = values.child.open_cell(cell.arena)
        while reader.position < reader.end:
            tag = reader.tag()
            if tag == 1 << 3 | wire_type_of(keys):
                key = _scalar(reader, keys)
            elif tag != 2 << 3 | wire_type_of(values):
                unknown.read(reader, tag, depth_left)
            elif values.is_message:
                _Decoder(reader)._message(value, values, depth_left - 1)
            else:
                value = _scalar(reader, values)
        if values.closed_numbers is not None and value not in values.closed_numbers:
            from jproto._cpp.encoder import scalar

            entry = scalar(keys, key) + scalar(values, value)
            _keep(cell, slot.number, wire.DELIMITED, entry)
            return
        entries = cell.edit().setdefault(slot.key, {})
        if values.is_message and key in entries:
            lifetime.drop([entries[key]])
        entries[key] = value

    def _set_item(self, cell: Cell, depth_left: int) -> None:
        """One item of a MessageSet: its first number and its first bytes count."""
        reader = self._reader
        if depth_left < 0:
            raise Malformed
        parts: dict[int, Any] = {}
        while (tag := reader.tag()) != wire.ITEM_END:
            value: Any
            if tag == wire.ITEM_MESSAGE:
                value = reader.delimited()
            elif tag != wire.ITEM_NUMBER:
                self._undeclared(cell, tag, depth_left)
                continue
            elif not (value := reader.varint() & 0xFFFF_FFFF):
                raise Malformed
            if tag not in parts:
                parts[tag] = value
                if len(parts) == 2:
                    number, data = parts[wire.ITEM_NUMBER], parts[wire.ITEM_MESSAGE]
                    _merge_item(cell, number, data, depth_left)


def _merge_item(cell: Cell, number: int, data: bytes, depth_left: int) -> None:
    if slot := cell.layout.extension(number):
        decoder = _Decoder(Reader(wire.delimited(data)))
        decoder._message(fields.child_cell(cell, slot), slot, depth_left - 1)
    else:
        _keep(cell, number, wire.DELIMITED, data)


def _scalar(reader: Reader, slot: Slot) -> Any:
    value = _READERS[slot.kind](reader)
    if slot.checks_utf8 and not utf8.is_valid(value):
        raise Malformed
    return value


def _store(cell: Cell, slot: Slot, value: Any) -> None:
    if slot.closed_numbers is not None and value not in slot.closed_numbers:
        _keep(cell, slot.number, wire.VARINT, value)
    elif slot.repeated:
        fields.items(cell, slot.key).append(value)
    else:
        fields.store(cell, slot.key, value)


def _keep(cell: Cell, number: int, wire_type: int, data: Any) -> None:
    fields.add_unknown(cell, unknown.encode([unknown.Field(number, wire_type, data)]))
