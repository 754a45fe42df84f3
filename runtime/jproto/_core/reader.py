"""The parser: scans the input, then fills one level of slots at a time."""

from __future__ import annotations

from typing import Any

from jproto._core import building, cast, required, runs, scalars, storage, tags, tidy
from jproto._core.record import Record, Run, Source
from jproto._core.scanner import Scanner
from jproto._core.set_items import SetItem
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes, errors, unknown_pieces
from jproto._wire.errors import InvalidProtocolBufferException


def parse(layout: Layout, data: bytes, extensions: Any, room: c.Index) -> Any:
    """A message that may lack required fields. `room` is how deep the input may nest."""
    source: Input = _new_input(data, extensions)
    try:
        source.check(layout, room)
    except InvalidProtocolBufferException as error:
        builder: Record = storage.new_scratch(layout)
        source.fill(builder, 0, len(data), False)
        error.setUnfinishedMessage(building.build_partial(builder))
        raise
    return runs.unread(layout, source, 0, len(data))


def merge(builder: Record, data: bytes, extensions: Any, room: c.Index) -> None:
    """Parse into a builder. After an error it has the fields that came before."""
    storage.need_builder(builder)
    source: Input = _new_input(data, extensions)
    if builder._layout.message_set:
        source.set_items = {(0, 0, f.number) for f in _set_extensions(builder)}
    try:
        source.check(builder._layout, room)
    except InvalidProtocolBufferException:
        source.fill(builder, 0, len(data), False)
        raise
    source.fill(builder, 0, len(data), False)


def _set_extensions(builder: Record) -> list[Any]:
    field: Field
    found = []
    for field in storage.fields_with(builder._layout, builder._slots, ()):
        if field.extension and storage.is_set(builder, field):
            found.append(field)
    return found


def _valid_part(item: Any) -> Input:
    """The input of a `SetItem`, or None if it is malformed."""
    source: Input = _new_input(item.data, item.extensions)
    source.start, source.valid_end = item.start, item.end
    try:
        source.check(item.layout, codes.RECURSION_LIMIT)
    except InvalidProtocolBufferException:
        return None  # type: ignore[return-value]
    return source


def _read_item(item: Any) -> Any:
    """As in Java, one that is malformed or incomplete reads as the default instance."""
    source: Input = _valid_part(item)
    if source is not None:
        message: Record = runs.unread(item.layout, source, item.start, item.end)
        if required.is_complete(message):
            return message
    return item.layout.default


def stop_of(layout: Layout, data: bytes, extensions: Any, room: c.Index) -> c.Index:
    """Where the fault in `data` starts, unless there is none or it lies inside a field."""
    source: Input = _new_input(data, extensions)
    try:
        source.check(layout, room)
    except InvalidProtocolBufferException:
        return -1 if source.faulty else source.valid_end
    return -1


def _new_input(data: bytes, extensions: Any) -> Input:
    if len(data) > codes.MAX_SIZE:
        raise errors.too_large()
    source: Input = c.allocate(Input, Input)
    source.data, source.extensions, source.group_ends = data, extensions, None
    source.tidy = source.complete = source.has_maps = False
    source.untidy_at, source.valid_end, source.faulty = -1, len(data), None
    source.start, source.set_items = 0, None
    return source


def _is_foreign(field: Field, value: Any) -> c.Flag:
    """Whether it is a number that a closed enum lacks."""
    return field.closed_numbers is not None and value not in field.closed_numbers


class Input(Source):
    __slots__ = ("faulty", "set_items", "start", "valid_end")

    set_items: Any
    """None, or the scanner's notes on the items of MessageSets."""
    start: c.Index
    valid_end: c.Index
    faulty: Any
    """After an error, where the fields start that the error lies in."""

    def check(self, layout: Layout, room: c.Index) -> None:
        if tidy.accepts(self, layout, self.start, self.valid_end, room):
            self.tidy = self.complete = True
        else:
            self.scan(layout, room)

    def scan(self, layout: Layout, room: c.Index) -> None:
        self.set_items = self.set_items or set()
        scanner: Scanner = Scanner(self, self.set_items)
        try:
            scanner.run(layout, self.start, self.valid_end, room)
        except InvalidProtocolBufferException:
            self.valid_end, self.faulty = scanner.fault, scanner.faulty_fields()
            raise
        self.complete = scanner.complete

    def open(self, message: Record) -> Any:
        builder: Record = storage.new_scratch(message._layout)
        self.fill(builder, message._start, message._end, True)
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

    def fill(
        self, builder: Record, start: c.Index, end: c.Index, is_new: c.Flag
    ) -> None:
        """Merge a range into a builder. New children stay unread."""
        # A child that is already set waits here for the range to merge into it. Tidy
        # input has no child twice, so a new builder needs no such list.
        pending: Any = None if is_new and self.tidy else []
        _level(self, pending, builder, start, end)
        if pending is not None:
            for child, start, end in pending:
                _level(self, pending, child, start, end)


def _level(
    source: Input, pending: Any, builder: Record, pos: c.Index, end: c.Index
) -> None:
    data: c.Bytes = source.data
    layout: Layout = builder._layout
    table: tuple[Any, ...] = layout.table
    stop: c.Index = min(end, source.valid_end)
    field: Field
    at: c.Index
    after: c.Index
    tag: c.Long
    while pos < stop:
        at, tag = pos, data[pos]
        pos += 1
        if tag >= 0x80:
            pos = c.varint_end(data, at, end)
            tag = c.uint32(c.varint(data, at, pos))
        field = cast.field(table[tag >> 3] if tag >> 3 < len(table) else None)
        if field is None or field.tag != tag:
            field = tags.find(layout, tag, source.extensions)
        if source.faulty is not None and at in source.faulty:
            if field is not None:
                _salvage(source, pending, builder, field, pos, end)
            break
        if field is None:
            after = _unknown(source, pending, builder, tag, at, pos, stop)
        elif tag & 7 == codes.VARINT:
            after = c.varint_end(data, pos, end)
            if field.plain_varint and source.tidy and builder._writable:
                c.put_number(builder._slots, field.index, c.varint(data, pos, after))
            else:
                _scalar(source, builder, field, pos, after)
        elif tag & 7 == codes.DELIMITED:
            after = c.varint_end(data, pos, end)
            pos, after = after, after + c.int32(c.varint(data, pos, after))
            if not field.repeated:
                if field.is_message:
                    _child(source, pending, builder, field, pos, after)
                else:
                    storage.store(builder, field, scalars.read(field, data, pos, after))
            elif field.is_map:
                _entry(source, pending, builder, field, pos, after)
            elif field.packable:
                _packed(source, builder, field, at, pos, after)
            else:
                after = _repeated(source, builder, field, at, after, stop)
        elif field.is_message:
            after = tags.known_group_end(source, pos, end)
            _child(source, pending, builder, field, pos, after)
            after = c.varint_end(data, after, end)
        else:
            after = pos + (8 if tag & 7 == codes.I64 else 4)
            _scalar(source, builder, field, pos, after)
        pos = after


def _salvage(
    source: Input,
    pending: Any,
    builder: Record,
    field: Field,
    pos: c.Index,
    end: c.Index,
) -> None:
    """Of the field with the error, keep a list's items and what an old child got."""
    if field.code != codes.GROUP:
        pos = c.varint_end(source.data, pos, end)
    if field.packable:
        _items(source, builder, field, pos, source.valid_end)
    elif not field.repeated and storage.is_set(builder, field):
        old: Record = cast.record(storage.held(builder, field))
        if old._layout.descriptor is field.child.descriptor:
            _child(source, pending, builder, field, pos, end)


def _scalar(
    source: Input, builder: Record, field: Field, pos: c.Index, end: c.Index
) -> None:
    if (
        field.is_number
        and field.closed_numbers is None
        and not (field.repeated or field.extension)
    ):
        storage.store_number(
            builder, field, scalars.read_number(field, source.data, pos, end)
        )
    else:
        _add(builder, field, scalars.read(field, source.data, pos, end))


def _add(builder: Record, field: Field, value: Any) -> None:
    if _is_foreign(field, value) and not field.owner.is_entry:
        _keep(builder, unknown_pieces.of_varint(field.number, value))
    elif field.repeated:
        storage.open_list(builder, field).append(value)
    else:
        storage.store(builder, field, value)


def _items(
    source: Input, builder: Record, field: Field, pos: c.Index, end: c.Index
) -> None:
    after: c.Index
    while pos < end:
        after = tags.value_end(source.data, pos, end, field.wire_type)
        _scalar(source, builder, field, pos, after)
        pos = after


def _packed(
    source: Input,
    builder: Record,
    field: Field,
    at: c.Index,
    pos: c.Index,
    end: c.Index,
) -> None:
    if field.closed_numbers is not None:
        _items(source, builder, field, pos, end)
    elif pos < end:
        _extend(
            source,
            builder,
            field,
            at,
            end,
            runs.count_packed(field, source.data, pos, end),
        )


def _repeated(
    source: Input,
    builder: Record,
    field: Field,
    at: c.Index,
    end: c.Index,
    stop: c.Index,
) -> c.Index:
    """Take the item from `at` to `end`, and those that follow it directly."""
    count: c.Index = 1
    pos: c.Index
    while end < stop and not (source.faulty and end in source.faulty):
        pos = c.varint_end(source.data, end, stop)
        if c.varint(source.data, end, pos) != field.tag:
            break
        end = tags.value_end(source.data, pos, stop, codes.DELIMITED)
        count += 1
    _extend(source, builder, field, at, end, count)
    return end


def _extend(
    source: Input,
    builder: Record,
    field: Field,
    at: c.Index,
    end: c.Index,
    count: c.Index,
) -> None:
    if field.is_message and field.linked is None:
        field.link()
    run: Run = c.allocate(Run, Run)
    run.source, run.field = source, field
    run.start, run.end, run.count, run.cursor = at, end, count, -1
    if not c.COMPILED:  # C has cleared it.
        run.items = run.shown = run.marks = None
    storage.extend(builder, field, run)


def _child(
    source: Input,
    pending: Any,
    builder: Record,
    field: Field,
    start: c.Index,
    end: c.Index,
) -> None:
    if field.repeated:
        message = runs.unread(field.child, source, start, end)
        storage.open_list(builder, field).append(message)
    else:
        old = storage.load(builder._slots, field)
        storage.store(
            builder, field, _merged(source, pending, builder, field, old, start, end)
        )


def _merged(
    source: Input,
    pending: Any,
    parent: Record,
    field: Field,
    old: Any,
    start: c.Index,
    end: c.Index,
) -> Record:
    """The message in a range, or a builder that will get `old` and then the range."""
    layout: Layout = field.link() if field.linked is None else field.linked
    # A registry can name a default instance of another type than the field's.
    if old is None or cast.record(old)._layout.descriptor is not layout.descriptor:
        return runs.unread(layout, source, start, end)
    child: Record = cast.record(old)
    if child._slots is None and child._source is source:
        # Opening it here would recurse, as deep as the input nests.
        first: Record = child
        child = storage.attach(parent, layout.default)
        pending.append((child, first._start, first._end))
    elif not child._is_builder:
        child = storage.attach(parent, child)
    pending.append((child, start, end))
    return child


def _entry(
    source: Input,
    pending: Any,
    builder: Record,
    field: Field,
    start: c.Index,
    end: c.Index,
) -> None:
    data: c.Bytes = source.data
    layout: Layout = field.link() if field.linked is None else field.linked
    pos: c.Index = start
    at: c.Index
    after: c.Index
    tag: c.Long
    half: Field
    key = value = None
    while pos < end:
        at, pos = pos, c.varint_end(data, pos, end)
        tag = c.uint32(c.varint(data, at, pos))
        half = layout.map_key if tag == layout.map_key.tag else layout.map_value
        after = tags.value_end(data, pos, end, tag & 7)
        if tag == half.tag:
            if half.wire_type == codes.DELIMITED:
                pos = c.varint_end(data, pos, end)
            if half is layout.map_key:
                key = scalars.read(half, data, pos, after)
            elif half.is_message:
                value = _merged(source, pending, builder, half, value, pos, after)
            else:
                value = scalars.read(half, data, pos, after)
        pos = after
    half = layout.map_value
    if value is None:
        value = half.default
    if key is None:
        key = layout.map_key.unset
    if _is_foreign(half, value):
        pieces = builder._layout.unknown.list_class
        _keep(builder, pieces.of_entry(field, data[start:end], key, value))
    elif half.is_message and cast.record(value)._is_builder:
        storage.live(builder, field)[key] = value
    else:
        storage.open_map(builder, field)[key] = value


def _unknown(
    source: Input,
    pending: Any,
    builder: Record,
    tag: c.Long,
    at: c.Index,
    pos: c.Index,
    stop: c.Index,
) -> c.Index:
    """Take an unknown field and those that follow it directly, as one piece."""
    data: c.Bytes = source.data
    layout: Layout = builder._layout
    end: c.Index = tags.value_end(data, pos, stop, tag & 7)
    if tag == codes.ITEM_START and layout.message_set:
        _set_item(source, pending, builder, pos, end)
        return end
    while end < stop and source.faulty is None and not layout.message_set:
        pos = c.varint_end(data, end, stop)
        tag = c.uint32(c.varint(data, end, pos))
        if tags.find(layout, tag, source.extensions) is not None:
            break
        end = tags.value_end(data, pos, stop, tag & 7)
    _keep(builder, data[at:end])
    return end


def _set_item(
    source: Input, pending: Any, builder: Record, pos: c.Index, end: c.Index
) -> None:
    layout: Layout = builder._layout
    number, start, stop = tags.set_item(source.data, pos, end, layout.like_cpp)
    if layout.like_cpp:
        pos = _strays(source, pending, builder, pos, end, True)
    _set_message(source, pending, builder, number, start, stop)
    if layout.like_cpp:
        _strays(source, pending, builder, pos, end, False)


def _set_message(
    source: Input,
    pending: Any,
    builder: Record,
    number: c.Long,
    pos: c.Index,
    end: c.Index,
) -> None:
    layout: Layout = builder._layout
    field: Field = tags.find_item(layout, number, source.extensions)
    if field is not None and field.deferred and pos not in source.set_items:
        _defer(source, pending, builder, field, pos, end)
    elif field is not None:
        _child(source, pending, builder, field, pos, end)
    elif number and (layout.like_cpp or number <= codes.MAX_SIZE):
        _keep(builder, layout.unknown.list_class.of_bytes(number, source.data[pos:end]))


def _strays(
    source: Input,
    pending: Any,
    builder: Record,
    pos: c.Index,
    end: c.Index,
    until_whole: c.Flag,
) -> c.Index:
    """C++ takes the other fields of an item for those of the set, and the item itself
    as soon as it has both its number and its message. Returns where it stopped."""
    data: c.Bytes = source.data
    has_number: c.Flag = False
    has_message: c.Flag = False
    at: c.Index
    tag: c.Long
    while data[pos] & 7 != codes.END_GROUP:
        at, pos = pos, c.varint_end(data, pos, end)
        tag = c.uint32(c.varint(data, at, pos))
        pos = tags.value_end(data, pos, end, tag & 7)
        if tag == codes.ITEM_NUMBER:
            has_number = True
        elif tag == codes.ITEM_MESSAGE:
            has_message = True
        elif tag == codes.ITEM_START:
            _keep(builder, data[at:pos])
        else:
            _level(source, pending, builder, at, pos)
        if until_whole and has_number and has_message:
            break
    return pos


def _defer(
    source: Input,
    pending: Any,
    builder: Record,
    field: Field,
    start: c.Index,
    end: c.Index,
) -> None:
    """Take an item that the scanner has not looked into."""
    item = SetItem(_read_item, field.child, source.extensions, source.data, start, end)
    # If so, the set is being merged into an earlier one, which the scanner cannot see.
    is_repeat: c.Flag = storage.is_set(builder, field)
    part: Input = _valid_part(item) if is_repeat else None  # type: ignore[assignment]
    if not is_repeat:
        storage.store(builder, field, item)
    elif part is None:
        pieces = builder._layout.unknown.list_class
        _keep(builder, pieces.of_bytes(field.number, source.data[start:end]))
    else:
        source.has_maps = source.has_maps or part.has_maps
        _child(source, pending, builder, field, start, end)


def _keep(builder: Record, piece: Any) -> None:
    storage.open_list(builder, builder._layout.unknown).append(piece)
