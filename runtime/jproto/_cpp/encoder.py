"""Serializes a cell as C++ does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jproto._cpp import unknown
from jproto._cpp import wire_types as wire
from jproto._cpp.cell import UNKNOWN, WITH_PARENT, Cell
from jproto._cpp.chunks import ChunkWriter
from jproto._cpp.layout import Slot
from jproto._cpp.reader import Malformed
from jproto._wire import varint


def encode(cell: Cell, deterministic: bool = False) -> bytes:
    data = _Writer(deterministic).write(cell, lambda cell: None)
    cell.size = len(data)
    return data


def plain(slot: Slot, value: Any) -> Any:
    """The stored `value` with bytes in the place of each `FieldBytes`."""
    if not slot.is_string:
        return value
    return list(map(bytes, value)) if slot.repeated else bytes(value)


def _tag(slot: Slot, wire_type: int) -> bytes:
    return varint.encode(slot.number << 3 | wire_type)


def scalar(slot: Slot, value: Any) -> bytes:
    """One value that is not a message, with its tag."""
    if slot.is_string:
        return _tag(slot, wire.DELIMITED) + wire.delimited(value)
    coding = wire.CODINGS[slot.kind]
    return _tag(slot, coding.wire_type) + coding.encode(value)


def _item_start(number: int) -> bytes:
    start = bytes([wire.ITEM_START, wire.ITEM_NUMBER])
    return start + varint.encode(number) + bytes([wire.ITEM_MESSAGE])


class _Writer(ChunkWriter[Cell]):
    def fields(self, cell: Cell) -> Iterator[Cell]:
        values, cell.size = cell.read(), WITH_PARENT
        is_set = cell.layout.core.message_set
        for slot, value in cell.layout.present(values):
            if is_set:
                yield from self._sized(_item_start(slot.number), iter([value]))
                self.put(bytes([wire.ITEM_END]))
            elif slot.is_map:
                yield from self._map(slot, value)
            elif slot.field.packed:
                content = b"".join(map(wire.CODINGS[slot.kind].encode, value))
                self.put(_tag(slot, wire.DELIMITED) + wire.delimited(content))
            else:
                for item in value if slot.repeated else (value,):
                    yield from self._one(slot, item)
        data = values.get(UNKNOWN, b"")
        self.put(_as_items(data) if is_set else data)

    def _one(self, slot: Slot, value: Any) -> Iterator[Cell]:
        if slot.kind == "GROUP":
            self.put(_tag(slot, wire.START_GROUP))
            yield value
            self.put(_tag(slot, wire.END_GROUP))
        elif slot.is_message:
            yield from self._sized(_tag(slot, wire.DELIMITED), iter([value]))
        else:
            self.put(scalar(slot, value))

    def _map(self, slot: Slot, entries: dict[Any, Any]) -> Iterator[Cell]:
        tag, order = _tag(slot, wire.DELIMITED), slot.entry[0].order
        for key in sorted(entries, key=order) if self._deterministic else entries:
            yield from self._sized(tag, self._entry(slot, key, entries[key]))

    def _entry(self, slot: Slot, key: Any, value: Any) -> Iterator[Cell]:
        yield from self._one(slot.entry[0], key)
        yield from self._one(slot.entry[1], value)


def _as_items(data: bytes) -> bytes:
    """The unknown fields of a MessageSet, of which C++ writes only the messages."""
    try:
        return b"".join(
            _item_start(number) + wire.delimited(content) + bytes([wire.ITEM_END])
            for number, wire_type, content in unknown.stored(data)
            if wire_type == wire.DELIMITED
        )
    except Malformed:
        return data  # The caller wrote them through mutable_unknown_fields().
