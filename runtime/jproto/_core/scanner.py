# cython: nonecheck=False
"""Checks input that is not tidy, and builds nothing. Every error of a parse is from here."""

from __future__ import annotations

from typing import Any

from jproto._core import tags, tidy
from jproto._core.record import Source
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes, errors

_UNKNOWN_GROUP: Layout = Layout("", None, None)
_UNKNOWN_GROUP.arrange(())
_SET_ITEM: Layout = Layout("", None, None)
_SET_ITEM.arrange(())

# C++ reads ahead, and so refuses a size that is within 16 of the largest int.
_LARGEST_CPP_SIZE: c.Long = 2**31 - 1 - 16


class Level:
    """A message or a group that is being read."""

    __slots__ = (
        "at",
        "closing",
        "end",
        "is_item",
        "last",
        "layout",
        "missing",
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
    missing: c.Index
    """How many required fields may be. They count only in rising order, so once each."""
    last: c.Long
    is_item: c.Flag
    """Whether it is the group of a MessageSet's item."""


class Scanner:
    __slots__ = (
        "complete",
        "data",
        "depth",
        "fault",
        "items",
        "levels",
        "like_cpp",
        "pos",
        "source",
    )

    def __init__(self, source: Source, items: set[Any]) -> None:
        self.items = items
        """The deferred items met, by level and number, and where those checked start."""
        self.source = source
        self.data = source.data
        self.pos, self.depth, self.like_cpp = 0, -1, False
        self.levels: list[Any] = []
        self.complete = True
        """Whether no required field can be missing."""
        self.fault = 0
        """After an error: all before this is valid, but for `faulty_fields`."""

    def run(self, layout: Layout, start: c.Index, end: c.Index, room: c.Index) -> None:
        self.like_cpp = layout.like_cpp
        level: Level = self.enter(layout, 0, end, room)
        self.pos = start
        while level is not None:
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

    def enter(self, layout: Layout, at: c.Index, end: c.Index, room: c.Index) -> Level:
        if room < 0:
            raise self.failure(at, errors.too_deep())
        self.depth += 1
        if self.depth == len(self.levels):
            self.levels.append(Level.__new__(Level))
        level: Level = self.levels[self.depth]
        level.layout, level.at, level.room = layout, at, room
        level.end = level.resume = end
        level.closing = level.last = 0
        level.is_item = False
        level.missing = layout.required_count
        return level

    def leave(self, level: Level) -> Level:
        if level.missing and level.layout.may_be_incomplete:
            self.complete = False
        self.depth -= 1
        return self.levels[self.depth] if self.depth >= 0 else None  # type: ignore[return-value]

    def fields(self, level: Level) -> Level:
        """Read on until another level is due, and return that one."""
        field: Field
        at: c.Index
        tag: c.Long
        while self.pos < level.end:
            at = self.pos
            tag = self.tag(level)
            field = tags.find(level.layout, tag, self.source.extensions)
            if field is None:
                if tag & 7 == codes.START_GROUP or tag & 7 == codes.END_GROUP:
                    return self.unknown_group(level, tag, at)
                if tag == codes.ITEM_NUMBER and level.is_item and self.like_cpp:
                    if not c.uint32(self.varint(at, level.end)):
                        raise self.failure(at, errors.invalid_tag())
                else:
                    self.value(tag & 7, False, at, level.end)
                continue
            if field.counted and field.number > level.last:
                level.last = field.number
                level.missing -= 1
                if field.closed_numbers is not None:
                    self.complete = False  # Its number may make it an unknown field.
            if field.is_message:
                return self.child(level, field, at)
            if tag & 7 == field.wire_type:
                self.value(field.wire_type, field.checks_utf8, at, level.end)
            else:
                self.packed(field, at, level.end)
        if level.closing:
            raise self.failure(self.pos, errors.invalid_end_tag())
        self.pos = level.resume
        return self.leave(level)

    def varint(self, at: c.Index, end: c.Index) -> c.Long:
        pos: c.Index = self.pos
        self.pos = c.varint_end(self.data, pos, end)
        if self.pos == c.TRUNCATED:
            raise self.failure(at, errors.truncated())
        if self.pos < 0:
            raise self.failure(at, errors.malformed_varint())
        return c.varint(self.data, pos, self.pos)

    def tag(self, level: Level) -> c.Long:
        at: c.Index = self.pos
        tag: c.Long = self.varint(at, level.end)
        if c.uint32(tag) < 8:
            raise self.failure(at, errors.invalid_tag())
        if self.like_cpp:
            is_long = self.pos - at > 5
        else:  # Java drops the high bits; the conformance suite forbids that in a message.
            is_long = self.pos - at > 5 or tag != c.uint32(tag)
            is_long = is_long and level.layout is not _UNKNOWN_GROUP
        if is_long:
            raise self.failure(at, errors.long_tag())
        return c.uint32(tag)

    def size(self, at: c.Index, end: c.Index) -> c.Long:
        """Java drops the high bits of a length, and C++ refuses them."""
        start: c.Index = self.pos
        size: c.Long = self.varint(at, end)
        if self.like_cpp and (self.pos - start > 5 or size > _LARGEST_CPP_SIZE):
            raise self.failure(at, errors.too_large())
        return c.int32(size)

    def content_end(
        self, size: c.Long, at: c.Index, end: c.Index, nests: c.Flag
    ) -> c.Index:
        """Where the next `size` bytes end. Java words one error by `nests`."""
        if size < 0:
            raise self.failure(at, errors.negative_size())
        if size > end - self.pos:
            is_huge = nests and self.pos + size > codes.MAX_SIZE
            raise self.failure(
                at, errors.too_large() if is_huge else errors.truncated()
            )
        return self.pos + size

    def value(
        self, wire_type: c.Long, is_text: c.Flag, at: c.Index, end: c.Index
    ) -> None:
        size: c.Long
        if wire_type == codes.VARINT:
            self.varint(at, end)
        elif wire_type == codes.DELIMITED:
            size = self.size(at, end)
            self.pos = self.content_end(size, at, end, False)
            if is_text and not c.is_utf8(self.data, self.pos - size, self.pos):
                raise self.failure(at, errors.invalid_utf8())
        elif wire_type == codes.I64 or wire_type == codes.I32:
            self.pos = self.content_end(
                8 if wire_type == codes.I64 else 4, at, end, False
            )
        else:
            raise self.failure(at, errors.invalid_wire_type())

    def packed(self, field: Field, at: c.Index, end: c.Index) -> None:
        end = self.content_end(self.size(at, end), at, end, True)
        # A level, so that an error keeps the items before it, as in Java.
        self.enter(_UNKNOWN_GROUP, at, end, 0)
        if field.wire_type != codes.VARINT:
            self.pos = end - (end - self.pos) % (
                8 if field.wire_type == codes.I64 else 4
            )
        while self.pos < end:
            self.value(field.wire_type, False, self.pos, end)
        self.depth -= 1

    def child(self, level: Level, field: Field, at: c.Index) -> Level:
        layout: Layout = field.link() if field.linked is None else field.linked
        room: c.Index = level.room - 1
        if field.code == codes.GROUP:
            return self.group(layout, field.tag, at, level.end, room)
        size: c.Long = self.size(at, level.end)
        if field.is_map and layout.map_value.closed_numbers and not self.like_cpp:
            room = codes.RECURSION_LIMIT  # Java parses such an entry apart.
        elif room < 0:
            raise self.failure(at, errors.too_deep())
        end: c.Index = self.content_end(size, at, level.end, room == level.room - 1)
        if tidy.accepts(self.source, layout, self.pos, end, room):
            self.pos = end
            return level
        return self.enter(layout, at, end, room)

    def group(
        self, layout: Layout, tag: c.Long, at: c.Index, end: c.Index, room: c.Index
    ) -> Level:
        level: Level = self.enter(layout, at, end, room)
        level.closing = tag + 1
        return level

    def unknown_group(self, level: Level, tag: c.Long, at: c.Index) -> Level:
        """Open a group of no known field, or close any group."""
        if tag == codes.ITEM_START and level.layout.message_set and not level.is_item:
            return self.open_item(level, at)
        if tag & 7 == codes.START_GROUP:
            return self.group(_UNKNOWN_GROUP, tag, at, level.end, level.room - 1)
        if tag != level.closing:
            raise self.failure(at, errors.invalid_end_tag())
        outer: Level = self.leave(level)
        return self.set_item(outer, level.at) if level.is_item else outer

    def open_item(self, level: Level, at: c.Index) -> Level:
        """To C++ the item is a level, and its other fields are those of the set."""
        layout: Layout = level.layout if self.like_cpp else _SET_ITEM
        item: Level = self.group(
            layout, codes.ITEM_START, at, level.end, level.room - self.like_cpp
        )
        item.is_item = True
        return item

    def set_item(self, level: Level, at: c.Index) -> Level:
        """Go back into the item that has just ended, if its extension is known."""
        after: c.Index = self.pos
        start: c.Index = c.varint_end(self.data, at, after)
        number, start, end = tags.set_item(self.data, start, after, self.like_cpp)
        field: Field = tags.find_item(level.layout, number, self.source.extensions)
        if field is None:
            return level
        if field.deferred:
            self.complete = False  # It may yet be merged into a message.
            # Java parses at once only an item that repeats an earlier one.
            if (self.depth, level.at, number) not in self.items:
                self.items.add((self.depth, level.at, number))
                return level
            self.items.add(start)
        inner: Level = self.enter(field.child, at, end, level.room - 1 - self.like_cpp)
        self.pos, inner.resume = start, after
        return inner
