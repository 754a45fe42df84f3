"""Merges a message into a builder. Children wait on a list, so no depth costs stack."""

from __future__ import annotations

from typing import Any

from jproto._core import building, cast, storage
from jproto._core.record import Record
from jproto._core.set_items import SetItem
from jproto._lang import IllegalArgumentException
from jproto._layout.layout import Field, Layout
from jproto._native import c
from jproto._wire import codes


def merge(builder: Record, message: Record) -> None:
    storage.need_builder(builder)
    pending: list[Any] = [(builder, message)]
    for target, source in pending:
        _merge_level(cast.record(target), cast.record(source), pending)


def merge_child(builder: Record, field: Field, message: Record) -> None:
    """Merge into a singular field, which takes the message itself if it has nothing."""
    storage.need_builder(builder)
    if _has_content(builder, field):
        merge(storage.child_builder(builder, field), message)
    else:
        storage.store(builder, field, message)


def _has_content(builder: Record, field: Field) -> c.Flag:
    old = storage.load(builder._slots, field)
    return old is not None and old is not cast.record(old)._layout.default


def _merge_level(builder: Record, message: Record, pending: list[Any]) -> None:
    field: Field
    layout: Layout = builder._layout
    if message._layout is not layout:
        message = converted(layout, message)
    slots = storage.slots_of(message)
    for field in storage.fields_with(layout, slots, layout.ordered):
        value = storage.peek(slots, field)
        if value is None:
            continue
        if field.extension and type(value) is SetItem:
            value = _merge_item(builder, field, value)
            if value is None:
                continue
        if field.is_map and storage.load(builder._slots, field) is not None:
            storage.open_map(builder, field).update(storage.content(value))
        elif field.repeated and not field.is_map:
            storage.extend(builder, field, value)
        elif field.is_message and not field.repeated and _has_content(builder, field):
            pending.append((storage.child_builder(builder, field), value))
        else:
            storage.store(builder, field, value)


def _merge_item(builder: Record, field: Field, item: Any) -> Any:
    """Bytes join bytes. If the builder has a message, give the one to merge into it."""
    old = storage.peek(builder._slots, field)
    if old is None:
        storage.store(builder, field, item)
    elif type(old) is SetItem and old.extensions is item.extensions:
        storage.store(builder, field, old.followed_by(item))
    else:
        return item.message()
    return None


def converted(layout: Layout, message: Record) -> Record:
    """An equal message of another class of the same type."""
    root: Record = storage.new_scratch(layout)
    pending: list[Any] = [(root, message)]
    for target, source in pending:
        _convert_level(cast.record(target), cast.record(source), pending)
    return building.build_partial(root)  # type: ignore[no-any-return]


def _convert_level(builder: Record, message: Record, pending: list[Any]) -> None:
    field: Field
    layout: Layout = builder._layout
    # At every level, since a registry can put a message of any type in an extension.
    if message._layout.descriptor is not layout.descriptor:
        raise IllegalArgumentException(
            "mergeFrom(Message) can only merge messages of the same type."
        )
    slots = storage.slots_of(message)
    for field in storage.fields_with(message._layout, slots, message._layout.ordered):
        value = storage.content(storage.load(slots, field))
        if value is None:
            continue
        field = (
            layout.field_for(field.descriptor)
            if field.extension
            else layout.ordered[field.index]
        )
        if field.code == codes.STRING:  # Java's reflection drops invalid UTF-8.
            value = [str(text) for text in value] if field.repeated else str(value)
        if not field.repeated:
            if field.is_message:
                value = _child(builder, field, value, pending)
            storage.store(builder, field, value)
        elif field.is_map and field.entry[1].is_message:
            entries = storage.live(builder, field)
            for key, item in value.items():
                entries[key] = _item(builder, field.entry[1], item, pending)
        elif field.is_map:
            storage.open_map(builder, field).update(value)
        elif field.is_message:
            items = storage.live(builder, field)
            for item in value:
                items.append(_item(builder, field, item, pending))
        else:
            storage.open_list(builder, field).extend(value)


def _item(parent: Record, field: Field, message: Any, pending: list[Any]) -> Any:
    """Only a generated class's own field needs its items to have its class."""
    return _child(parent, field, message, pending) if field.child.generated else message


def _child(parent: Record, field: Field, message: Any, pending: list[Any]) -> Any:
    """A dynamic message takes a dynamic copy of a singular child."""
    layout: Layout = field.child
    if cast.record(message)._layout is layout:
        return message
    if field.extension and parent._layout.generated:
        return message
    child: Record = storage.attach(parent, layout.default)
    pending.append((child, message))
    return child
