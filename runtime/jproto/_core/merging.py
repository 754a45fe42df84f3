"""Merges a message into a builder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jproto._core.reflected import adopted
from jproto._core.values import RAW_TEXT
from jproto._lang import IllegalArgumentException

if TYPE_CHECKING:
    from jproto._core.builder import Builder
    from jproto._core.message import Message


def merge(builder: Builder, other: Message) -> None:
    target = builder._type
    same_class = other._type is target
    if not same_class and other._type.descriptor is not target.descriptor:
        raise IllegalArgumentException(
            "mergeFrom(Message) can only merge messages of the same type."
        )
    values = other._values()
    if same_class and builder._is_empty():
        if builder._links is not None:
            builder._edit()  # Tells the parent.
        builder._v, builder._w = values, None
        return
    for field, value in other._present():
        if not same_class:
            field = target.field_for(field.descriptor)
            if field.kind == "STRING":  # Java's reflection drops invalid UTF-8.
                value = list(map(str, value)) if field.repeated else str(value)
        key = field.key
        if field.is_map:
            entries, item_field = value._data, field.entry[1]
            if item_field.is_message and not same_class:
                entries = {k: adopted(item_field, v) for k, v in entries.items()}
            builder._map(key).update(entries)
        elif field.repeated:
            if field.is_message and not same_class:
                value = [adopted(field, item) for item in value]
            builder._list(key).extend(value)
        elif field.is_message and (same_class or target.generated):
            builder._merge_child(key, adopted(field, value))
        elif field.is_message:
            # A dynamic message takes a dynamic copy of a singular child.
            builder._child_builder(key).mergeFrom(value)
        else:
            builder._set(key, value)
    if RAW_TEXT in values.__dict__:
        setattr(builder._w or builder._edit(), RAW_TEXT, True)
    if values.unknown is not None:
        builder._unknown().mergeFrom(values.unknown)
