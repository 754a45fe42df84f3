"""Makes records, and reads and changes their slots. Values here are already checked."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from jproto._core import cast
from jproto._core.record import Entries, Live, Record, Run, Ties
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes

_number = attrgetter("number")


def new_message(layout: Layout, slots: Any) -> Record:
    message: Record = cast.record(c.allocate(layout.message_class, Record))
    message._layout = layout
    message._slots = slots
    message._size = -1
    message._complete = not layout.may_be_incomplete
    if not c.COMPILED:
        message._source = message._ties = None  # type: ignore[assignment]
        message._is_builder = message._tidy = message._writable = False
        message._hash = 0
    return message


def _builder(cls: Any, layout: Layout, slots: Any) -> Record:
    builder: Record = cast.record(c.allocate(cls, Record))
    builder._layout = layout
    builder._slots = slots
    builder._is_builder = True
    if not c.COMPILED:
        builder._source = builder._ties = None  # type: ignore[assignment]
        builder._writable = builder._has_open = False
    return builder


def new_builder(layout: Layout) -> Any:
    slots = c.new_slots(layout.slot_count)
    builder: Record = _builder(layout.builder_class, layout, slots)
    builder._writable = True
    return builder


def new_scratch(layout: Layout) -> Record:
    """A builder that no user sees, and so needs none of its class's methods."""
    builder: Record = _builder(Record, layout, c.new_slots(layout.slot_count))
    builder._writable = True
    return builder


def to_builder(message: Record) -> Any:
    """A builder that shares the message's slots until it is changed."""
    layout: Layout = message._layout
    return _builder(layout.builder_class, layout, slots_of(message))


def new_default(layout: Layout) -> Any:
    """The one message that the collector tracks: it and its layout hold each other."""
    message: Record = Record.__new__(layout.message_class)
    message._layout = layout
    message._slots = c.new_slots(layout.slot_count)
    message._size = -1
    message._complete = not layout.may_be_incomplete
    message._source = message._ties = None  # type: ignore[assignment]
    message._is_builder = message._tidy = message._writable = False
    message._hash = 0
    if layout.is_entry:
        fill_entry(layout, message._slots)
    return message


def fill_entry(layout: Layout, slots: Any) -> None:
    """A map's entry always has its key and its value."""
    field: Field
    for field in layout.declared:
        if slots[field.index] is None:
            c.put(slots, field.index, field.default)


def layout_of(record: Record) -> Any:
    return record._layout


# Reading


def slots_of(record: Record) -> Any:
    if record._slots is None:
        return record._source.open(record)
    return record._slots


def load(slots: Any, field: Field) -> Any:
    value = slots[field.index]
    if field.extension and value is not None:
        return value.get(field.descriptor)
    return value


def fields_with(layout: Layout, slots: Any, fields: Any) -> Any:
    """`fields` and the extensions that are set, by number."""
    if layout.extension_index < 0 or not slots[layout.extension_index]:
        return fields
    found = list(fields)
    for descriptor in slots[layout.extension_index]:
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
    return load(slots_of(record), field) is not None


def chosen(record: Record, field: Field) -> Any:
    """The field that is set in the oneof of `field`, or None."""
    return slots_of(record)[field.case_index]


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
    index: c.Index = builder._layout.extension_index
    builder._slots = c.copy_slots(builder._slots)
    if index >= 0 and builder._slots[index] is not None:
        c.put(builder._slots, index, builder._slots[index].copy())
    builder._writable = True
    ties: Ties = builder._ties
    while ties is not None and not ties.stale:
        ties.stale = True
        ties = ties.above


def put(slots: Any, field: Field, value: Any) -> None:
    """Write a slot, whatever its oneof. None unsets it."""
    if not field.extension:
        c.put(slots, field.index, value)
    elif slots[field.index] is None:
        if value is not None:
            c.put(slots, field.index, {field.descriptor: value})
    elif value is None:
        slots[field.index].pop(field.descriptor, None)
    else:
        slots[field.index][field.descriptor] = value


def store(builder: Record, field: Field, value: Any) -> None:
    """Set a field. None unsets it, and so does the zero of one without presence."""
    other: Field
    if not builder._writable:
        edit(builder)
    if field.implicit and value is not None:
        if (c.double_bits(value) == 0) if field.is_float else not value:
            value = None
    elif field.case_index >= 0:
        other = builder._slots[field.case_index]
        if value is not None:
            if other is not None:
                c.put(builder._slots, other.index, None)
            c.put(builder._slots, field.case_index, field)
        elif other is not None and other.index == field.index:
            c.put(builder._slots, field.case_index, None)
    put(builder._slots, field, value)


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


def _adopt(parent: Record) -> Ties:
    """The ties of a builder that is about to have children."""
    if parent._ties is None:
        parent._ties = _new_ties(None, None)
        parent._ties.stale = True
    parent._ties.has_children = True
    return parent._ties


def _new_ties(above: Ties, snapshot: Record) -> Ties:
    ties: Ties = c.allocate(_Ties, Ties)
    ties.above = above
    ties.snapshot = snapshot
    ties.has_children = ties.stale = False
    return ties


def attach(parent: Record, message: Record) -> Record:
    """A builder for `message`, whose changes reach `parent`."""
    child: Record = cast.record(to_builder(message))
    child._ties = _new_ties(_adopt(parent), message)
    return child


def live(builder: Record, field: Field) -> Any:
    """A list or a map of messages, open for writing, that can take child builders."""
    opened = open_map(builder, field) if field.is_map else open_list(builder, field)
    if type(load(builder._slots, field)) is not Live:
        if not field.is_map:
            opened = opened.copy()  # Views taken earlier never meet a builder.
        _adopt(builder)
        put(builder._slots, field, Live(opened))
    return opened


def child_builder(builder: Record, field: Field) -> Any:
    """The builder of a singular message field, which is then set."""
    value = load(builder._slots, field)
    child: Record = cast.record(field.default if value is None else value)
    if not child._is_builder:
        child = attach(builder, child)
        store(builder, field, child)
    return child
