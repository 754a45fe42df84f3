"""The writer: fills a buffer of the size that `sizes` has worked out."""

from __future__ import annotations

from typing import Any

from jproto._core import cast, scalars, sizes, storage, tree
from jproto._core.record import Record, Run, Source
from jproto._core.set_items import SetItem
from jproto._java.objects import string_order
from jproto._lang import IllegalStateException
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes
from jproto._wire.bytestring import ByteString


def to_bytes(message: Record, deterministic: c.Flag) -> bytes:
    """`deterministic` writes the entries of maps in the order of their keys."""
    size: c.Index = sizes.size_of(message, 0)
    writer: Writer = Writer.__new__(Writer)
    writer.deterministic, writer.pending = deterministic, None
    if message._tidy and writer.may_copy(message._source, message._layout):
        return message._source.data[message._start : message._end]
    writer.output = c.new_output(size)
    writer.fill(message, 0, 0)
    if writer.pending is not None:
        for deep, pos in writer.pending:
            writer.fill(cast.record(deep), pos, 0)
    return c.finished(writer.output)


class Writer:
    """Each method takes the position to write at, and returns the next."""

    __slots__ = ("deterministic", "output", "pending")

    output: Any
    deterministic: c.Flag
    pending: Any
    """The messages that lay too deep for recursion, each with its position."""

    def may_copy(self, source: Source, layout: Layout) -> c.Flag:
        """Whether tidy messages of this type are sure to have no map to sort."""
        return not (self.deterministic and source.has_maps) or layout.is_leaf

    def message(self, message: Record, pos: c.Index, depth: c.Index) -> c.Index:
        if message._tidy and self.may_copy(message._source, message._layout):
            data: c.Bytes = message._source.data
            return c.put_bytes(self.output, pos, data, message._start, message._end)
        if depth <= tree.DEEPEST:
            return self.fill(message, pos, depth)
        if self.pending is None:
            self.pending = []
        self.pending.append((message, pos))
        return pos + message._size

    def fill(self, message: Record, pos: c.Index, depth: c.Index) -> c.Index:
        field: Field
        layout: Layout = message._layout
        output = self.output
        slots = storage.slots_of(message) if message._slots is None else message._slots
        end: c.Index = pos + message._size
        for field in storage.fields_with(layout, slots, layout.ordered):
            if not c.has(slots, field.index):
                continue
            if field.is_number and not (field.repeated or field.extension):
                number: c.Long = c.get_number(slots, field.index)
                pos = c.put_varint(output, pos, field.tag)
                if field.plain_varint:
                    pos = c.put_varint(output, pos, number)
                else:
                    pos = scalars.write_number(field, number, output, pos)
                continue
            value = (
                storage.peek(slots, field)
                if field.extension
                else c.get(slots, field.index)
            )
            if value is None:
                continue
            if field.repeated:
                pos = self.collection(field, value, pos, depth + 1)
            elif layout.message_set and field.is_message:
                pos = self.set_item(field, value, pos, depth + 1)
            else:
                pos = self.value(field, value, pos, depth + 1)
        if pos != end:
            raise IllegalStateException(
                f"This {layout.name} changed while it was written: "
                "another thread was using its builder"
            )
        return pos

    def value(self, field: Field, value: Any, pos: c.Index, depth: c.Index) -> c.Index:
        pos = c.put_varint(self.output, pos, field.tag)
        if not field.is_message:
            return scalars.write(field, value, self.output, pos)
        if field.code != codes.GROUP:
            return self.prefixed(cast.record(value), pos, depth)
        sizes.size_of(cast.record(value), 0)
        pos = self.message(cast.record(value), pos, depth)
        return c.put_varint(self.output, pos, field.tag + 1)

    def prefixed(self, message: Record, pos: c.Index, depth: c.Index) -> c.Index:
        # Below a tidy message, nothing has been measured.
        size: c.Long = (
            message._size if message._size >= 0 else sizes.size_of(message, 0)
        )
        return self.message(message, c.put_varint(self.output, pos, size), depth)

    def set_item(
        self, field: Field, item: Any, pos: c.Index, depth: c.Index
    ) -> c.Index:
        pos = c.put_varint(self.output, pos, codes.ITEM_START)
        pos = c.put_varint(self.output, pos, codes.ITEM_NUMBER)
        pos = c.put_varint(self.output, pos, field.number)
        pos = c.put_varint(self.output, pos, codes.ITEM_MESSAGE)
        if type(item) is SetItem:
            data: bytes = item.data
            pos = c.put_varint(self.output, pos, item.end - item.start)
            pos = c.put_bytes(self.output, pos, data, item.start, item.end)
        else:
            pos = self.prefixed(cast.record(item), pos, depth)
        return c.put_varint(self.output, pos, codes.ITEM_END)

    def collection(
        self, field: Field, value: Any, pos: c.Index, depth: c.Index
    ) -> c.Index:
        run: Run
        if type(value) is Run:
            run = value
            if run.source.tidy and (
                not field.is_message or self.may_copy(run.source, run.field.linked)  # type: ignore[arg-type]
            ):
                return c.put_bytes(
                    self.output, pos, run.source.data, run.start, run.end
                )
        items = storage.content(value)
        if field.is_map:
            return self.entries(field, items, pos, depth)
        if field.code == codes.UNKNOWN:
            data: bytes = sizes.unknown_bytes(field, items)
            return c.put_bytes(self.output, pos, data, 0, len(data))
        if field.packed:
            pos = c.put_varint(self.output, pos, field.tag)
            pos = c.put_varint(self.output, pos, sizes.packed_size(field, items))
            for item in c.as_tuple(items):
                pos = scalars.write(field, item, self.output, pos)
        else:
            for item in c.as_tuple(items):
                pos = self.value(field, item, pos, depth)
        return pos

    def entries(
        self, field: Field, entries: dict[Any, Any], pos: c.Index, depth: c.Index
    ) -> c.Index:
        entry: Layout = field.child
        if self.deterministic and len(entries) > 1:
            for key in _sorted_keys(entry.map_key, entries):
                pos = self.entry(field, entry, key, entries[key], pos, depth)
        else:
            for key, value in entries.items():
                pos = self.entry(field, entry, key, value, pos, depth)
        return pos

    def entry(
        self,
        field: Field,
        entry: Layout,
        key: Any,
        value: Any,
        pos: c.Index,
        depth: c.Index,
    ) -> c.Index:
        pos = c.put_varint(self.output, pos, field.tag)
        pos = c.put_varint(self.output, pos, sizes.entry_size(entry, key, value, 0))
        pos = self.value(entry.map_key, key, pos, depth)
        return self.value(entry.map_value, value, pos, depth)


def _sorted_keys(field: Field, entries: dict[Any, Any]) -> list[Any]:
    """Java orders strings by UTF-16 unit."""
    if field.key_order is not None or field.as_bytes:
        return sorted(entries, key=field.key_order)
    if type(field.unset) is ByteString:  # Only in a dynamic type: Java sorts none.
        return list(entries)
    is_plain = field.code != codes.STRING or "".join(entries).isascii()
    return sorted(entries) if is_plain else sorted(entries, key=string_order)
