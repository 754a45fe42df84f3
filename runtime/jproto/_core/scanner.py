"""Checks a whole input once, and builds nothing.

It raises every error that a parse can raise. It also notes whether the bytes are tidy,
which is to say exactly what Java would write, and whether required fields may be
missing. Both notes err on the safe side.
"""

from __future__ import annotations

from typing import Any

from jproto._core import tags
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes, errors

# Java writes unknown fields last: by number, then in this order of wire types.
_UNKNOWN_ORDER: c.Long = 2**32
_RANKS: c.Bytes = b"\0\2\3\4\0\1\0\0"

NO_FIELDS: Layout = Layout("", None, None)
"""The type of an unknown group."""
NO_FIELDS.arrange(())
_SET_ITEM: Layout = Layout("", None, None)
_SET_ITEM.arrange(())


class Level:
    """A message or a group that is being read."""

    __slots__ = (
        "at",
        "closing",
        "end",
        "keys",
        "layout",
        "map_tag",
        "missing",
        "oneofs",
        "order",
        "resume",
        "room",
    )

    layout: Layout
    at: c.Index
    """Where its tag starts."""
    end: c.Index
    closing: c.Long
    """The tag that ends it, if it is a group."""
    resume: c.Index
    """Where its parent goes on, unless it is a group."""
    room: c.Index
    """How many more levels may open below it."""
    order: c.Long
    """The least place in Java's order that the next field may have."""
    missing: c.Index
    oneofs: c.Long
    map_tag: c.Long
    """The last map that was met, and its keys."""
    keys: Any


class Scanner:
    __slots__ = (
        "complete",
        "data",
        "depth",
        "extensions",
        "fault",
        "has_maps",
        "levels",
        "pos",
        "untidy_at",
        "verifying",
    )

    data: c.Bytes
    """The caller keeps the bytes alive."""
    extensions: Any
    verifying: c.Flag
    """Whether to compare the keys of maps too, and to stop at what is untidy."""
    untidy_at: c.Index
    """The start of the first field that is untidy, or -1."""
    complete: c.Flag
    has_maps: c.Flag
    fault: c.Index
    """After an error: all that lies before this is valid, but for `faulty_fields`."""
    pos: c.Index
    depth: c.Index
    levels: list[Any]

    def run(self, layout: Layout, start: c.Index, end: c.Index, room: c.Index) -> None:
        self.untidy_at, self.complete, self.has_maps = -1, True, False
        self.pos, self.depth, self.levels = start, -1, []
        level: Level = self.enter(layout, start, end, room)
        while level is not None and not (self.verifying and self.untidy_at >= 0):
            level = self.fields(level)

    def faulty_fields(self) -> set[int]:
        """After an error: where the fields start that it lies in."""
        level: Level
        starts = set()
        for level in self.levels[1 : self.depth + 1]:
            starts.add(level.at)
        return starts

    def failure(self, at: c.Index, error: Any) -> Any:
        self.fault = at
        return error

    def varint_failure(self, at: c.Index, outcome: c.Index) -> Any:
        is_cut = outcome == c.TRUNCATED
        return self.failure(
            at, errors.truncated() if is_cut else errors.malformed_varint()
        )

    def untidy(self, at: c.Index) -> None:
        if self.untidy_at < 0:
            self.untidy_at = at

    def enter(self, layout: Layout, at: c.Index, end: c.Index, room: c.Index) -> Level:
        if room < 0:
            raise self.failure(at, errors.too_deep())
        self.depth += 1
        if self.depth == len(self.levels):
            self.levels.append(Level.__new__(Level))
        level: Level = self.levels[self.depth]
        level.layout, level.at, level.room = layout, at, room
        level.end = level.resume = end
        level.closing = level.order = level.oneofs = level.map_tag = 0
        level.missing = 2 if layout.is_entry else layout.required_count
        return level

    def leave(self, level: Level) -> Level:
        if level.missing:
            if level.layout.is_entry:
                self.untidy(level.at)  # Java writes both halves.
            if level.layout.may_be_incomplete:
                self.complete = False
        self.depth -= 1
        return self.levels[self.depth] if self.depth >= 0 else None  # type: ignore[return-value]

    def fields(self, level: Level) -> Level:
        """Read on until another level is due, and return that one."""
        data: c.Bytes = self.data
        pos: c.Index = self.pos
        end: c.Index = level.end
        layout: Layout = level.layout
        field: Field
        at: c.Index
        tag: c.Long
        while pos < end:
            at, tag = pos, data[pos]
            pos += 1
            if not 8 <= tag < 0x80:
                pos = self.tag_end(layout, at, end)
                tag = c.uint32(c.varint(data, at, pos))
            field = find(layout, tag, self.extensions)
            if field is None:
                if tag & 7 == codes.START_GROUP or tag & 7 == codes.END_GROUP:
                    self.pos = pos
                    return self.unknown_group(level, tag, at)
                pos = self.unknown(level, tag, at, pos)
                continue
            self.place(level, field, tag, at)
            if field.is_message:
                return self.child(level, field, at, pos)
            if tag & 7 == codes.VARINT:
                pos = self.varint(field, at, pos, end)
            elif tag & 7 != codes.DELIMITED:
                pos = self.fixed(field.implicit, tag & 7, at, pos, end)
            elif field.packable:
                pos = self.packed(level, field, at, pos)
            else:
                pos = self.string(field, at, pos, end)
        if level.closing:
            raise self.failure(pos, errors.invalid_end_tag())
        self.pos = level.resume
        return self.leave(level)

    def tag_end(self, layout: Layout, at: c.Index, end: c.Index) -> c.Index:
        after: c.Index = c.varint_end(self.data, at, end)
        if after < 0:
            raise self.varint_failure(at, after)
        tag: c.Long = c.varint(self.data, at, after)
        if c.uint32(tag) < 8:
            raise self.failure(at, errors.invalid_tag())
        if after - at > 5 or tag != c.uint32(tag):
            # Java drops the high bits; the conformance suite forbids that in a message.
            if layout is not NO_FIELDS:
                raise self.failure(at, errors.long_tag())
            self.untidy(at)
        elif not self.data[after - 1]:
            self.untidy(at)
        return after

    def place(self, level: Level, field: Field, tag: c.Long, at: c.Index) -> None:
        """Note a known field, and whether Java would write it here and in this form."""
        if field.number < level.order or tag != field.tag or level.layout.message_set:
            self.untidy(at)
        elif field.is_map:
            if level.map_tag == tag:
                self.has_maps = True
            elif self.verifying:
                level.keys = set()
            level.order, level.map_tag = field.number, tag
        else:
            level.order = field.number + (field.packed or not field.repeated)
            level.missing -= field.required or level.layout.is_entry
            if level.oneofs & field.oneof_bit:
                self.untidy(at)
            level.oneofs |= field.oneof_bit

    def varint(self, field: Field, at: c.Index, pos: c.Index, end: c.Index) -> c.Index:
        after: c.Index = c.varint_end(self.data, pos, end)
        if after < 0:
            raise self.varint_failure(at, after)
        last: c.Long = self.data[after - 1]
        if not last:
            if after - pos > 1 or field.implicit:
                self.untidy(at)
        elif after - pos >= 5 or field.code == codes.BOOL:
            if not _fits(field, self.data, pos, after):
                self.untidy(at)
        if field.closed_numbers is not None:
            if c.int32(c.varint(self.data, pos, after)) not in field.closed_numbers:
                self.untidy(at)
        return after

    def fixed(
        self,
        implicit: c.Flag,
        wire_type: c.Long,
        at: c.Index,
        pos: c.Index,
        end: c.Index,
    ) -> c.Index:
        after: c.Index = pos + (8 if wire_type == codes.I64 else 4)
        if after > end:
            raise self.failure(at, errors.truncated())
        if implicit and not (
            c.fixed32(self.data, pos) or c.fixed32(self.data, after - 4)
        ):
            self.untidy(at)
        return after

    def size(self, at: c.Index, pos: c.Index, end: c.Index) -> c.Index:
        """Read a length, and leave `self.pos` after it."""
        after: c.Index = c.varint_end(self.data, pos, end)
        if after < 0:
            raise self.varint_failure(at, after)
        self.pos = after
        if after - pos == 1:
            return self.data[pos]
        size: c.Long = c.varint(self.data, pos, after)
        if size != c.int32(size) or after - pos != c.varint_size(size):
            self.untidy(at)
        return c.int32(size)

    def content_end(
        self, size: c.Long, at: c.Index, end: c.Index, nests: c.Flag
    ) -> c.Index:
        """Where `size` bytes from `self.pos` end. Java words one error by `nests`."""
        if size < 0:
            raise self.failure(at, errors.negative_size())
        if size > end - self.pos:
            is_huge = nests and self.pos + size > codes.MAX_SIZE
            raise self.failure(
                at, errors.too_large() if is_huge else errors.truncated()
            )
        return self.pos + size

    def string(self, field: Field, at: c.Index, pos: c.Index, end: c.Index) -> c.Index:
        after: c.Index = self.content_end(self.size(at, pos, end), at, end, False)
        if after == self.pos:
            if field.implicit:
                self.untidy(at)
        elif field.code == codes.STRING and not field.keeps_raw_text:
            if not c.is_utf8(self.data, self.pos, after):
                if field.checks_utf8:
                    raise self.failure(at, errors.invalid_utf8())
                self.untidy(at)
        return after

    def packed(self, level: Level, field: Field, at: c.Index, pos: c.Index) -> c.Index:
        end: c.Index = self.content_end(
            self.size(at, pos, level.end), at, level.end, True
        )
        pos = self.pos
        if pos == end:
            self.untidy(at)
        # A level, so that an error keeps the items before it, as in Java.
        self.enter(NO_FIELDS, at, end, 0)
        if field.wire_type == codes.VARINT:
            while pos < end:
                pos = self.varint(field, pos, pos, end)
        else:
            width: c.Index = 8 if field.wire_type == codes.I64 else 4
            if (end - pos) % width:
                raise self.failure(end - (end - pos) % width, errors.truncated())
        self.depth -= 1
        return end

    def child(self, level: Level, field: Field, at: c.Index, pos: c.Index) -> Level:
        layout: Layout = field.link() if field.linked is None else field.linked
        room: c.Index = level.room - 1
        inner: Level
        if field.code == codes.GROUP:
            self.pos = pos
            inner = self.enter(layout, at, level.end, room)
            inner.closing = field.tag + 1
            return inner
        size: c.Long = self.size(at, pos, level.end)
        if field.is_map and layout.map_value.closed_numbers is not None:
            room = codes.RECURSION_LIMIT  # Java parses such an entry apart.
        elif room < 0:
            raise self.failure(at, errors.too_deep())
        end: c.Index = self.content_end(size, at, level.end, room < level.room)
        if self.verifying and field.is_map and self.untidy_at < 0 and size:
            self.note_key(level, at, end)
        return self.enter(layout, at, end, room)

    def note_key(self, level: Level, at: c.Index, end: c.Index) -> None:
        """The first field of a tidy entry is its key."""
        pos: c.Index = c.varint_end(self.data, self.pos, end)
        known: c.Index = len(level.keys)
        after: c.Index = tags.value_end(self.data, pos, end, self.data[self.pos] & 7)
        level.keys.add(self.data[pos:after])
        if len(level.keys) == known:
            self.untidy(at)

    def place_unknown(self, level: Level, tag: c.Long, at: c.Index) -> None:
        order: c.Long = _UNKNOWN_ORDER + (tag & ~7) + _RANKS[tag & 7]
        if order < level.order or level.layout.is_entry or level.layout.message_set:
            self.untidy(at)
        else:
            level.order = order

    def unknown(self, level: Level, tag: c.Long, at: c.Index, pos: c.Index) -> c.Index:
        self.place_unknown(level, tag, at)
        if tag & 7 == codes.DELIMITED:
            return self.content_end(self.size(at, pos, level.end), at, level.end, False)
        if tag & 7 == codes.I64 or tag & 7 == codes.I32:
            return self.fixed(False, tag & 7, at, pos, level.end)
        if tag & 7 != codes.VARINT:
            raise self.failure(at, errors.invalid_wire_type())
        return self.varint(NO_FIELDS.unknown, at, pos, level.end)

    def unknown_group(self, level: Level, tag: c.Long, at: c.Index) -> Level:
        """Open a group of no known field, or close any group."""
        inner: Level
        if tag & 7 == codes.START_GROUP:
            self.place_unknown(level, tag, at)
            if tag == codes.ITEM_START and level.layout.message_set:
                inner = self.enter(_SET_ITEM, at, level.end, level.room)
            else:
                inner = self.enter(NO_FIELDS, at, level.end, level.room - 1)
            inner.closing = tag + 1
            return inner
        if tag != level.closing:
            raise self.failure(at, errors.invalid_end_tag())
        outer: Level = self.leave(level)
        return self.set_item(outer, level.at) if level.layout is _SET_ITEM else outer

    def set_item(self, level: Level, at: c.Index) -> Level:
        """Go back into the item that has just ended, if its extension is known."""
        after: c.Index = self.pos
        start: c.Index = c.varint_end(self.data, at, after)
        number, start, end = tags.set_item(self.data, start, after)
        field: Field = find_item(level.layout, number, self.extensions)
        if field is None:
            return level
        inner: Level = self.enter(field.child, at, end, level.room - 1)
        self.pos, inner.resume = start, after
        return inner


def _fits(field: Field, data: c.Bytes, pos: c.Index, end: c.Index) -> c.Flag:
    """Whether the field's type keeps every bit of a varint that has no padding."""
    if end - pos == 10 and data[end - 1] != 1:
        return False
    if field.bits == 64 or field.code == codes.UNKNOWN:
        return True
    value: c.Long = c.varint(data, pos, end)
    if field.code == codes.BOOL:
        return value == 1
    if field.code == codes.UINT32 or field.code == codes.SINT32:
        return value == c.uint32(value)
    return value == c.int32(value)


def find(layout: Layout, tag: c.Long, extensions: Any) -> Field:
    """The field that `tag` starts, or None if it is unknown or has another wire type."""
    field: Field
    if tag >> 3 < len(layout.table):
        field = layout.table[tag >> 3]  # type: ignore[assignment]
    else:
        field = layout.by_number.get(tag >> 3)  # type: ignore[assignment]
    if field is None:
        if extensions is None or not layout.extendable:
            return field
        field = extensions[layout, tag >> 3]
        if field is None:
            return field
    if tag & 7 == field.wire_type or (field.packable and tag & 7 == codes.DELIMITED):
        return field
    return None  # type: ignore[return-value]


def find_item(layout: Layout, number: c.Long, extensions: Any) -> Field:
    """The extension that an item of a MessageSet holds, or None."""
    field: Field = find(layout, max(number, 0) << 3 | codes.DELIMITED, extensions)
    return field if field is not None and field.is_message and not field.is_map else None  # type: ignore[return-value]


def new_scanner(data: bytes, extensions: Any, verifying: c.Flag) -> Scanner:
    scanner: Scanner = Scanner.__new__(Scanner)
    scanner.data = data
    scanner.extensions = extensions
    scanner.verifying = verifying
    return scanner


def is_sorted(unknown: bytes) -> c.Flag:
    """Whether valid unknown fields are as Java would write them."""
    scanner: Scanner = new_scanner(unknown, None, True)
    scanner.run(NO_FIELDS, 0, len(unknown), codes.MAX_SIZE)
    return scanner.untidy_at < 0
