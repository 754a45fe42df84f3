"""Makes records, and reads and changes their slots. Values here are already checked."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from jproto._core import cast
from jproto._core.record import Entries, Live, Record, Run, Source, Ties
from jproto._core.set_items import SetItem
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes

_number = attrgetter("number")


class Bare(Record):
    """A record that no user sees, and so needs none of Java's methods."""

    __slots__ = ()


_BARE: Any = Bare


def _describe(record: Record, layout: Layout, slots: Any) -> None:
    record._layout = layout
    record._slots = slots
    record._size = -1
    if not c.COMPILED:  # C has cleared it.
        record._source = record._above = record._ties = record._snapshot = None  # type: ignore[assignment]
        record._is_builder = record._tidy = record._complete = False
        record._writable = record._has_open = record._has_live = False
        record._start = record._end = record._hash = 0


def new_message(layout: Layout, slots: Any) -> Record:
    message: Record = cast.record(c.new_record(layout.message_class, Record))
    _describe(message, layout, slots)
    message._complete = not layout.may_be_incomplete
    return message


def _builder(cls: Any, layout: Layout, slots: Any, writable: c.Flag) -> Record:
    builder: Record = cast.record(c.new_record(cls, Record))
    _describe(builder, layout, slots)
    builder._is_builder, builder._writable = True, writable
    return builder


def new_builder(layout: Layout) -> Any:
    return _builder(layout.builder_class, layout, c.new_slots(layout.slot_count), True)


def new_scratch(layout: Layout) -> Record:
    return _builder(_BARE, layout, c.new_slots(layout.slot_count), True)


def need_message(record: Record) -> None:
    """Python lets a method of one class be called on an object of another."""
    if record._is_builder:
        raise TypeError(f"Expected a message, not a builder of {record._layout.name}")


def need_builder(record: Record) -> None:
    if not record._is_builder:
        raise TypeError(f"Expected a builder, not a built {record._layout.name}")


def to_builder(message: Record) -> Any:
    """A builder that shares the message's slots until it is changed."""
    need_message(message)
    layout: Layout = message._layout
    return _builder(layout.builder_class, layout, slots_of(message), False)


class _BlankEntry(Source):
    """Gives an entry's default instance its halves anew at each read. Were they kept
    in its slots, the collector could not see that they lead back to its type."""

    __slots__ = ()

    def open(self, message: Record) -> Any:
        slots = c.new_slots(message._layout.slot_count)
        fill_entry(message._layout, slots)
        return slots


def new_default(layout: Layout) -> Any:
    """The one message that the collector tracks: it and its layout hold each other."""
    message: Record = Record.__new__(layout.message_class)
    _describe(
        message, layout, None if layout.is_entry else c.new_slots(layout.slot_count)
    )
    message._complete = not layout.may_be_incomplete
    if layout.is_entry:
        message._source = _BlankEntry()
        message._source.data, message._source.untidy_at = b"", -1
        message._source.extensions, message._source.tidy = None, False
    return message


def fill_entry(layout: Layout, slots: Any) -> None:
    """A map's entry always has its key and its value."""
    field: Field
    for field in layout.declared:
        if not c.has(slots, field.index):
            c.put(slots, field.index, field.default)


def layout_of(record: Record) -> Any:
    return record._layout


# Reading


def slots_of(record: Record) -> Any:
    if record._slots is None:
        return record._source.open(record)
    return record._slots


def load(slots: Any, field: Field) -> Any:
    value = c.get(slots, field.index)
    if field.extension and value is not None:
        value = value.get(field.descriptor)
        return value.message() if type(value) is SetItem else value
    return value


def peek(slots: Any, field: Field) -> Any:
    """As `load`, but an item of a MessageSet stays a `SetItem`."""
    value = c.get(slots, field.index)
    if field.extension and value is not None:
        return value.get(field.descriptor)
    return value


def fields_with(layout: Layout, slots: Any, fields: Any) -> Any:
    """At least `fields` and the extensions that are set, by number."""
    if not (layout.extendable and c.has(slots, layout.extension_index)):
        return fields
    if layout.extended is not None:
        return layout.extended
    found = list(fields)
    for descriptor in c.get(slots, layout.extension_index):
        found.append(layout.extensions.get(descriptor) or layout.field_for(descriptor))
    found.sort(key=_number)
    return tuple(found)


def content(value: Any) -> Any:
    """The sequence or the dict that a collection's slot stands for."""
    run: Run
    entries: Entries
    live: Live
    if type(value) is Run:
        run = value
        return run.source.items(run) if run.items is None else run.items
    if type(value) is Entries:
        entries = value
        return entries.by_key
    if type(value) is Live:
        live = value
        return live.content
    return value


def held(record: Record, field: Field) -> Any:
    """What the field's slot holds."""
    return load(slots_of(record), field)


def collection(record: Record, field: Field) -> Any:
    """A field's items or entries, to be used at once. Builders may be among them."""
    value = load(slots_of(record), field)
    if value is None:
        return {} if field.is_map else field.unset
    return content(value)


def count(record: Record, field: Field) -> c.Index:
    run: Run
    value = load(slots_of(record), field)
    if type(value) is Run:
        run = value
        return run.count
    return 0 if value is None else len(content(value))


def is_set(record: Record, field: Field) -> c.Flag:
    if field.repeated:
        return count(record, field) > 0
    return peek(slots_of(record), field) is not None


def is_deferred(record: Record, field: Field) -> bool:
    return type(peek(slots_of(record), field)) is SetItem


def chosen(record: Record, field: Field) -> Any:
    """The field that is set in the oneof of `field`, or None."""
    slots = slots_of(record)
    if not c.has(slots, field.case_index):
        return None
    return record._layout.ordered[c.get_number(slots, field.case_index)]


def present(message: Record) -> list[Any]:
    """The fields that are set, by number, each with its value, items or dict."""
    field: Field
    layout: Layout = message._layout
    slots = slots_of(message)
    found = []
    for field in fields_with(layout, slots, layout.ordered):
        value = load(slots, field)
        if value is not None and field.code != codes.UNKNOWN:
            found.append((field, content(value)))
    return found


# Changing


def edit(builder: Record) -> None:
    """Give a builder slots of its own, and tell its parents."""
    need_builder(builder)
    index: c.Index = builder._layout.extension_index
    builder._slots = c.copy_slots(slots_of(builder))
    if index >= 0 and c.has(builder._slots, index):
        c.put(builder._slots, index, c.get(builder._slots, index).copy())
    builder._writable = True
    builder._snapshot = None  # type: ignore[assignment]
    ties: Ties = builder._above
    while ties is not None and not ties.stale:
        ties.stale = True
        ties = ties.above


def put(slots: Any, field: Field, value: Any) -> None:
    """Write a slot, whatever its oneof. None unsets it."""
    if not field.extension:
        c.put(slots, field.index, value)
    elif not c.has(slots, field.index):
        if value is not None:
            c.put(slots, field.index, {field.descriptor: value})
    elif value is None:
        c.get(slots, field.index).pop(field.descriptor, None)
    else:
        c.get(slots, field.index)[field.descriptor] = value


def store(builder: Record, field: Field, value: Any) -> None:
    """Set a field. None unsets it, and so does the zero of one without presence."""
    if not builder._writable:
        edit(builder)
    if field.case_index >= 0:
        _choose(builder._slots, field, value is not None)
    elif field.implicit and value is not None and _is_zero(field, value):
        value = None
    if field.extension:
        put(builder._slots, field, value)
    else:
        c.put(builder._slots, field.index, value)


def store_number(builder: Record, field: Field, number: c.Long) -> None:
    """As `store`, for an integer or an enum that is no extension, with no object."""
    if not builder._writable:
        edit(builder)
    if field.case_index >= 0:
        _choose(builder._slots, field, True)
    if number or not field.implicit:
        c.put_number(builder._slots, field.index, number)
    else:
        c.put(builder._slots, field.index, None)


def _is_zero(field: Field, value: Any) -> c.Flag:
    if type(value) is str:
        text: str = value
        return len(text) == 0
    return c.double_bits(value) == 0 if field.is_float else not value


def _choose(slots: Any, field: Field, is_set: c.Flag) -> None:
    """A oneof's own slot holds the index of the field that is set."""
    if c.has(slots, field.case_index):
        chosen: c.Index = c.get_number(slots, field.case_index)
        if is_set:
            c.put(slots, chosen, None)
        elif chosen == field.index:
            c.put(slots, field.case_index, None)
    if is_set:
        c.put_number(slots, field.case_index, field.index)


def open_list(builder: Record, field: Field) -> list[Any]:
    """A repeated field, open for writing."""
    if not builder._writable:
        edit(builder)
    value = load(builder._slots, field)
    if type(value) is list:
        return value
    if type(value) is Live:
        return content(value)  # type: ignore[no-any-return]
    if field.is_map or not field.repeated:
        raise TypeError(f"{field.name} is not a list")
    items = [] if value is None else list(content(value))
    c.untrack(items)
    put(builder._slots, field, items)
    builder._has_open = True
    return items


def open_map(builder: Record, field: Field) -> dict[Any, Any]:
    """A map, open for writing."""
    if not builder._writable:
        edit(builder)
    value = load(builder._slots, field)
    if type(value) is dict:
        return value
    if type(value) is Live:
        return content(value)  # type: ignore[no-any-return]
    if not field.is_map:
        raise TypeError(f"{field.name} is not a map")
    entries = {} if value is None else content(value).copy()
    put(builder._slots, field, entries)
    builder._has_open = True
    return entries


def extend(builder: Record, field: Field, items: Any) -> None:
    """Append a frozen list or a run, which an unset field shares."""
    if load(builder._slots, field) is None:
        store(builder, field, items)
    else:
        open_list(builder, field).extend(content(items))


def is_open(builder: Record, field: Field, entries: Any) -> c.Flag:
    """Whether changing `entries` still changes the builder's map."""
    value = load(builder._slots, field)
    is_current = value is entries or (type(value) is Live and content(value) is entries)
    return builder._writable and is_current


def clear(builder: Record, field: Field) -> None:
    """Java's views of a list of builders, and of a map of values, outlive a clear."""
    need_builder(builder)
    value = load(builder._slots, field)
    if type(value) is Live and not field.is_map:
        open_list(builder, field).clear()
    elif type(value) is dict and not field.entry[1].is_message:
        value.clear()
    else:
        store(builder, field, None)


def clear_all(builder: Record) -> None:
    field: Field
    layout: Layout = builder._layout
    if not builder._writable:
        edit(builder)
    old, slots = builder._slots, c.new_slots(layout.slot_count)
    builder._slots = slots
    for field in fields_with(layout, old, layout.branches):
        value = load(old, field)
        if type(value) is Live and not field.is_map:
            content(value).clear()
            put(slots, field, value)


# Child builders


class _Ties(Ties):
    """Python frees a long chain of a class of its own without deep recursion."""

    __slots__ = ()


def attach(parent: Record, message: Record) -> Record:
    """A builder for `message`, whose changes reach `parent`."""
    child: Record = cast.record(to_builder(message))
    if parent._ties is None:
        parent._ties = c.allocate(_Ties, Ties)
        parent._ties.above, parent._ties.stale = parent._above, False
        parent._has_live = True
    child._above, child._snapshot = parent._ties, message
    return child


def live(builder: Record, field: Field) -> Any:
    """A list or a map of messages, open for writing, that can take child builders."""
    if not builder._writable:
        edit(builder)
    value = load(builder._slots, field)
    if type(value) is Live:
        return content(value)
    if field.is_map:
        opened: Any = open_map(builder, field)
    else:  # A copy, so that views taken earlier never meet a builder.
        opened = [] if value is None else list(content(value))
        c.untrack(opened)
    holder: Live = c.allocate(Live, Live)
    holder.content = opened
    put(builder._slots, field, holder)
    builder._has_live = True
    return opened


def child_builder(builder: Record, field: Field) -> Any:
    """The builder of a singular message field, which is then set."""
    need_builder(builder)
    value = load(builder._slots, field)
    child: Record = cast.record(field.default if value is None else value)
    if not child._is_builder:
        child = attach(builder, child)
        store(builder, field, child)
    return child
