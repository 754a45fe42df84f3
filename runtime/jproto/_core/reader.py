"""The parser: scans the input, then fills one level of slots at a time."""

from __future__ import annotations

from typing import Any

from jproto._core import building, cast, runs, scalars, scanner, storage, tags
from jproto._core.record import Record, Run, Source
from jproto._core.scanner import Scanner
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes, errors, unknown_pieces
from jproto._wire.errors import InvalidProtocolBufferException

# A list with this many items stays a range of the input until it is read.
_LONG_LIST: c.Index = 32


def parse(layout: Layout, data: bytes, extensions: Any, room: c.Index) -> Any:
    """A message that may lack required fields. `room` is how deep the input may nest.

    `extensions[layout, number]` gives a field or None, and the same one each time.
    """
    source: Input = _new_input(data, extensions)
    try:
        source.check(layout, room)
    except InvalidProtocolBufferException as error:
        builder: Record = storage.new_scratch(layout)
        source.fill(builder, 0, len(data))
        error.setUnfinishedMessage(building.build_partial(builder))
        raise
    return runs.unread(layout, source, 0, len(data))


def merge(builder: Record, data: bytes, extensions: Any, room: c.Index) -> None:
    """Parse into a builder. After an error it has the fields that came before."""
    source: Input = _new_input(data, extensions)
    try:
        source.check(builder._layout, room)
    except InvalidProtocolBufferException:
        source.fill(builder, 0, len(data))
        raise
    source.fill(builder, 0, len(data))


def _new_input(data: bytes, extensions: Any) -> Input:
    if len(data) > codes.MAX_SIZE:
        raise errors.too_large()
    source: Input = c.allocate(Input, Input)
    source.data, source.extensions = data, extensions
    source.tidy = source.complete = False
    source.has_maps = True
    source.untidy_at, source.valid_end, source.faulty = -1, 0, None
    return source


def _is_foreign(field: Field, value: Any) -> c.Flag:
    """Whether it is a number that a closed enum lacks."""
    return field.closed_numbers is not None and value not in field.closed_numbers


class Input(Source):
    __slots__ = ("extensions", "faulty", "untidy_at", "valid_end")

    extensions: Any
    untidy_at: c.Index
    """A place where it was last found untidy, or -1."""
    valid_end: c.Index
    faulty: Any
    """After an error, where the fields start that the error lies in."""

    def check(self, layout: Layout, room: c.Index) -> None:
        scan: Scanner = scanner.new_scanner(self.data, self.extensions, False)
        try:
            scan.run(layout, 0, len(self.data), room)
        except InvalidProtocolBufferException:
            self.valid_end, self.faulty = scan.fault, scan.faulty_fields()
            raise
        self.valid_end, self.untidy_at = len(self.data), scan.untidy_at
        self.complete, self.has_maps = (
            scan.complete,
            scan.has_maps or scan.untidy_at >= 0,
        )
        # Comparing the keys of maps waits until something is written.
        self.tidy = scan.untidy_at < 0 and not scan.has_maps

    def is_tidy(self, message: Record) -> c.Flag:
        if self.tidy:
            return True
        if message._start <= self.untidy_at < message._end:
            return False
        scan: Scanner = scanner.new_scanner(self.data, self.extensions, True)
        scan.run(message._layout, message._start, message._end, codes.MAX_SIZE)
        if scan.untidy_at >= 0:
            self.untidy_at = scan.untidy_at
            return False
        if message._end - message._start == len(self.data):
            self.tidy = True
        return True

    def open(self, message: Record) -> Any:
        builder: Record = storage.new_scratch(message._layout)
        self.fill(builder, message._start, message._end)
        slots = building.hand_over(builder)
        # Of threads that get here together, all use the first one's children.
        if message._slots is None:
            message._slots = slots
        return message._slots

    def items(self, run: Run) -> Any:
        items = runs.read_list(self, run.field, run.start, run.end, run.count)
        if run.items is None:
            run.items = items
        return run.items

    def item(self, run: Run, index: c.Index) -> Any:
        if run.items is None and run.field.packable:
            return runs.packed_item(run, index)
        return storage.content(run)[index]

    def fill(self, builder: Record, start: c.Index, end: c.Index) -> None:
        reader: Reader = Reader.__new__(Reader)
        reader.source, reader.data, reader.pending = self, self.data, None
        reader.level(builder, start, end)
        if reader.pending is not None:
            for child, start, end in reader.pending:
                reader.level(child, start, end)


class Reader:
    """Merges checked bytes into a builder. New children stay unread."""

    __slots__ = ("data", "pending", "source")

    source: Input
    data: c.Bytes
    pending: Any
    """The children that were already set, each with a range to merge into it."""

    def level(self, builder: Record, pos: c.Index, end: c.Index) -> None:
        data: c.Bytes = self.data
        layout: Layout = builder._layout
        stop: c.Index = min(end, self.source.valid_end)
        field: Field
        at: c.Index
        after: c.Index
        tag: c.Long
        while pos < stop:
            at, pos = pos, c.varint_end(data, pos, end)
            tag = c.uint32(c.varint(data, at, pos))
            field = scanner.find(layout, tag, self.source.extensions)
            if self.source.faulty is not None and at in self.source.faulty:
                if field is not None:
                    self.salvage(builder, field, pos, end)
                break
            if tag & 7 == codes.VARINT:
                after = c.varint_end(data, pos, end)
            else:
                after = tags.value_end(data, pos, end, tag & 7)
            if field is None:
                self.unknown(builder, tag, at, pos, after)
            elif tag & 7 == codes.START_GROUP:
                self.child(builder, field, pos, tags.group_end(data, pos, end))
            elif tag & 7 != codes.DELIMITED:
                self.scalar(builder, field, pos, after)
            elif field.is_map:
                self.entry(builder, field, c.varint_end(data, pos, end), after)
            elif field.packable:
                self.packed(builder, field, at, c.varint_end(data, pos, end), after)
            elif field.repeated:
                after = self.repeated(builder, field, at, after, stop)
            elif field.is_message:
                self.child(builder, field, c.varint_end(data, pos, end), after)
            else:
                self.scalar(builder, field, c.varint_end(data, pos, end), after)
            pos = after

    def salvage(
        self, builder: Record, field: Field, pos: c.Index, end: c.Index
    ) -> None:
        """Of the field with the error, keep a list's items and what an old child got."""
        if field.code != codes.GROUP:
            pos = c.varint_end(self.data, pos, end)
        if field.packable:
            self.items(builder, field, pos, self.source.valid_end)
        elif not field.repeated and storage.is_set(builder, field):
            old: Record = cast.record(storage.held(builder, field))
            if old._layout.descriptor is field.child.descriptor:
                self.child(builder, field, pos, end)

    def scalar(self, builder: Record, field: Field, pos: c.Index, end: c.Index) -> None:
        value = scalars.read(field, self.data, pos, end)
        if _is_foreign(field, value) and not field.owner.is_entry:
            self.keep(builder, unknown_pieces.of_varint(field.number, value))
        elif field.repeated:
            storage.open_list(builder, field).append(value)
        else:
            storage.store(builder, field, value)

    def items(self, builder: Record, field: Field, pos: c.Index, end: c.Index) -> None:
        after: c.Index
        while pos < end:
            after = tags.value_end(self.data, pos, end, field.wire_type)
            self.scalar(builder, field, pos, after)
            pos = after

    def packed(
        self, builder: Record, field: Field, at: c.Index, pos: c.Index, end: c.Index
    ) -> None:
        if field.closed_numbers is not None:
            self.items(builder, field, pos, end)
        elif pos < end:
            self.extend(
                builder, field, at, end, runs.count_packed(field, self.data, pos, end)
            )

    def repeated(
        self, builder: Record, field: Field, at: c.Index, end: c.Index, stop: c.Index
    ) -> c.Index:
        """Take the item from `at` to `end`, and those that follow it directly."""
        count: c.Index = 1
        pos: c.Index
        while end < stop and not (self.source.faulty and end in self.source.faulty):
            pos = c.varint_end(self.data, end, stop)
            if c.varint(self.data, end, pos) != field.tag:
                break
            end = tags.value_end(self.data, pos, stop, codes.DELIMITED)
            count += 1
        self.extend(builder, field, at, end, count)
        return end

    def extend(
        self, builder: Record, field: Field, at: c.Index, end: c.Index, count: c.Index
    ) -> None:
        if field.is_message and field.linked is None:
            field.link()
        if count >= _LONG_LIST:
            storage.extend(builder, field, Run(self.source, field, at, end, count))
        else:
            storage.extend(
                builder, field, runs.read_list(self.source, field, at, end, count)
            )

    def child(
        self, builder: Record, field: Field, start: c.Index, end: c.Index
    ) -> None:
        if field.repeated:
            message = runs.unread(field.child, self.source, start, end)
            storage.open_list(builder, field).append(message)
        else:
            old = storage.load(builder._slots, field)
            storage.store(builder, field, self.merged(builder, field, old, start, end))

    def merged(
        self, parent: Record, field: Field, old: Any, start: c.Index, end: c.Index
    ) -> Record:
        """The message in a range, or a builder that will get `old` and then the range."""
        layout: Layout = field.link() if field.linked is None else field.linked
        # A registry can name a default instance of another type than the field's.
        if old is None or cast.record(old)._layout.descriptor is not layout.descriptor:
            return runs.unread(layout, self.source, start, end)
        child: Record = cast.record(old)
        if self.pending is None:
            self.pending = []
        if child._slots is None and child._source is self.source:
            # Opening it here would recurse, as deep as the input nests.
            first: Record = child
            child = storage.attach(parent, layout.default)
            self.pending.append((child, first._start, first._end))
        elif not child._is_builder:
            child = storage.attach(parent, child)
        self.pending.append((child, start, end))
        return child

    def entry(
        self, builder: Record, field: Field, start: c.Index, end: c.Index
    ) -> None:
        data: c.Bytes = self.data
        layout: Layout = field.link() if field.linked is None else field.linked
        pos: c.Index = start
        at: c.Index
        after: c.Index
        half: Field
        key = value = None
        while pos < end:
            at, pos = pos, c.varint_end(data, pos, end)
            half = scanner.find(layout, c.varint(data, at, pos), None)
            after = tags.value_end(data, pos, end, data[at] & 7)
            if half is not None:
                if half.wire_type == codes.DELIMITED:
                    pos = c.varint_end(data, pos, end)
                if half is layout.map_key:
                    key = scalars.read(half, data, pos, after)
                elif half.is_message:
                    value = self.merged(builder, half, value, pos, after)
                else:
                    value = scalars.read(half, data, pos, after)
            pos = after
        half = layout.map_value
        if value is None:
            value = half.default
        if key is None:
            key = layout.map_key.unset
        if _is_foreign(half, value):
            self.keep(builder, unknown_pieces.of_bytes(field.number, data[start:end]))
        elif half.is_message and cast.record(value)._is_builder:
            storage.live(builder, field)[key] = value
        else:
            storage.open_map(builder, field)[key] = value

    def unknown(
        self, builder: Record, tag: c.Long, at: c.Index, pos: c.Index, end: c.Index
    ) -> None:
        if tag == codes.ITEM_START and builder._layout.message_set:
            self.set_item(builder, pos, end)
        else:
            self.keep(builder, self.data[at:end])

    def set_item(self, builder: Record, pos: c.Index, end: c.Index) -> None:
        number, pos, end = tags.set_item(self.data, pos, end)
        field: Field = scanner.find_item(
            builder._layout, number, self.source.extensions
        )
        if field is not None:
            self.child(builder, field, pos, end)
        elif number > 0:
            self.keep(builder, unknown_pieces.of_bytes(number, self.data[pos:end]))

    def keep(self, builder: Record, piece: Any) -> None:
        storage.open_list(builder, builder._layout.unknown).append(piece)
