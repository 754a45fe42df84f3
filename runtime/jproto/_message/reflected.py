"""Converts between stored values and the values that Java's reflection uses."""

from __future__ import annotations

from itertools import islice
from typing import Any

from jproto._core import accessors, building, merging, storage, views
from jproto._core.record import Entries, Record
from jproto._java.lists import FixedList, ListView
from jproto._lang import (
    ClassCastException,
    IllegalArgumentException,
    NullPointerException,
)
from jproto._layout import checks
from jproto._layout.layout import Field
from jproto._reflect.descriptors import EnumValueDescriptor
from jproto._wire.bytestring import ByteString


def to_java(record: Record, field: Field) -> Any:
    if field.is_map:
        return entries(record, field)
    if not field.repeated:
        if field.kind == "ENUM" and not storage.is_set(record, field):
            return field.descriptor.getDefaultValue()
        return item_to_java(field, building.value_of(record, field))
    items = views.stored_list(record, field)
    if field.kind != "ENUM":
        return items
    find = field.descriptor.getEnumType().findValueByNumberCreatingIfUnknown
    return ListView(lambda: items, find)


def item_to_java(field: Field, item: Any) -> Any:
    if field.kind == "ENUM":
        return field.descriptor.getEnumType().findValueByNumberCreatingIfUnknown(item)
    return building.settled(item) if field.is_message else item


def entry(field: Field, key: Any, value: Any) -> Any:
    """One entry of a map, as a message."""
    keys, values = field.entry
    builder = storage.new_builder(field.child)
    storage.store(builder, keys, key)
    storage.store(builder, values, value)
    return building.build_partial(builder)


def entries(record: Record, field: Field) -> FixedList[Any]:
    """Kept with a map that can no longer change."""
    mapping = views.stored_map(record, field)
    held = storage.held(record, field)
    kept: FixedList[Any] | None = held.reflected if type(held) is Entries else None
    if kept is None:
        kept = FixedList(entry(field, *pair) for pair in mapping.items())
        if type(held) is Entries:
            held.reflected = kept
    return kept


def entry_at(record: Record, field: Field, position: int) -> Any:
    if type(storage.held(record, field)) is Entries:
        return entries(record, field)[position]
    key, value = next(islice(storage.collection(record, field).items(), position, None))
    is_message = field.entry[1].is_message
    return entry(field, key, building.settled(value) if is_message else value)


def append(builder: Record, field: Field, item: Any) -> None:
    """Add a stored value to a list, or an entry to a map."""
    if item is None:
        raise checks.refusal(field, item, "a value")
    if field.is_map:
        key, value = (building.value_of(item, half) for half in field.entry)
        storage.open_map(builder, field)[key] = value
    else:
        storage.open_list(builder, field).append(item)


def _stored(field: Field, item: Any) -> Any:
    """The checks that every kind of message makes."""
    try:
        if field.is_message:
            return _adopted(field, item)
        if field.kind == "ENUM":
            return _enum_number(field, item)
        return field.check(field, item)
    except NullPointerException:
        raise
    except (TypeError, ValueError) as error:
        raise IllegalArgumentException(str(error)) from None


def argument(field: Field, item: Any) -> Any:
    """Check one value for a setter. The result may be a builder: see `linked`."""
    if _is_generated(field):
        return _for_generated(field, item)
    if not (field.is_message and _is_builder(item)):
        return _stored(field, item)
    # Java's check passes over groups.
    if not field.owner.generated and field.kind != "GROUP":
        raise IllegalArgumentException(
            f"{field.name} of a DynamicMessage takes a built message, not a builder"
        )
    if storage.layout_of(item).name != field.child.name:
        raise IllegalArgumentException(
            *checks.refusal(field, item, field.child.name).args
        )
    return item


def arguments(field: Field, items: Any) -> list[Any]:
    """The argument of `setField` for a repeated field."""
    try:
        if isinstance(items, ByteString):
            raise checks.refusal(field, items, "a list")
        listed = checks.listed(field, items)
    except TypeError as error:
        if field.extension and field.owner.generated:
            raise IllegalArgumentException(*error.args) from None
        raise (error if items is None else ClassCastException(*error.args)) from None
    return [argument(field, item) for item in listed]


def linked(builder: Record, field: Field, item: Any) -> Any:
    """What `builder` stores for an argument. An extension follows a builder's edits."""
    if not _is_builder(item):
        return item
    if field.repeated:
        storage.live(builder, field)
    return accessors.adopt(builder, item)


def _is_builder(item: Any) -> bool:
    return (
        isinstance(item, Record) and type(item) is storage.layout_of(item).builder_class
    )


def _is_generated(field: Field) -> bool:
    """Whether Java's reflection calls a generated setter, after a cast."""
    return bool(field.owner.generated and not field.extension)


def _for_generated(field: Field, item: Any) -> Any:
    if item is None:
        if field.is_message or field.kind in ("ENUM", "STRING", "BYTES"):
            raise checks.refusal(field, item, "a value")
        raise IllegalArgumentException(f"{field.name} does not take None")
    if field.kind == "STRING" and not field.repeated and isinstance(item, ByteString):
        return checks.string_bytes(field, item)
    if field.is_message and (_is_builder(item) or not isinstance(item, Record)):
        error = checks.refusal(field, item, f"a {field.child.name}")
        raise ClassCastException(*error.args)
    if field.kind == "ENUM":
        is_value = isinstance(item, EnumValueDescriptor)
        if field.closed_numbers is None and not is_value:
            error = checks.refusal(field, item, "an EnumValueDescriptor")
            raise ClassCastException(*error.args)
        if field.closed_numbers is not None and is_value:
            if item.getType() is not field.descriptor.getEnumType():
                raise IllegalArgumentException(
                    "EnumValueDescriptor is not for this type."
                )
    return _stored(field, item)


def _enum_number(field: Field, item: Any) -> int:
    """As in Java, only the number counts, whichever enum the value is from."""
    if not isinstance(item, EnumValueDescriptor):
        raise checks.refusal(field, item, "an EnumValueDescriptor")
    return checks.int32(field, item.getNumber())  # type: ignore[no-any-return]


def _adopted(field: Field, message: Any) -> Any:
    """A message of the field's type, converted if the field needs a generated class."""
    child = field.child
    if type(message) is child.message_class:
        return message
    given = (
        getattr(type(message), "_type", None) if isinstance(message, Record) else None
    )
    if given is None or given.name != child.name:
        raise checks.refusal(field, message, f"a {child.name}")
    if child.generated and given is not child:
        return merging.converted(child, message)
    if field.is_map and given.descriptor is not child.descriptor:
        # An entry is taken apart by this map's own slots.
        return child.parser.parsePartialFrom(message.toByteArray())  # type: ignore[attr-defined]
    return message
