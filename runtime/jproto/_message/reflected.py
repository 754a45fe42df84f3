"""Converts between stored values and the values that Java's reflection uses."""

from __future__ import annotations

from itertools import islice
from typing import Any

from jproto._core import building, merging, storage, views
from jproto._core.record import Entries, Record
from jproto._java.lists import FrozenList, ListView
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._layout import checks
from jproto._layout.layout import Field
from jproto._reflect.descriptors import EnumValueDescriptor
from jproto._wire.bytestring import ByteString


def to_java(record: Record, field: Field) -> Any:
    if field.is_map:
        return entries(record, field)
    if not field.repeated:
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


def entries(record: Record, field: Field) -> FrozenList[Any]:
    """Kept with a map that can no longer change."""
    mapping = views.stored_map(record, field)
    held = storage.held(record, field)
    kept: FrozenList[Any] | None = held.reflected if type(held) is Entries else None
    if kept is None:
        kept = FrozenList(entry(field, *pair) for pair in mapping.items())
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


def item_from_java(field: Field, item: Any) -> Any:
    """Check a singular value, or one item of a repeated field."""
    if field.kind == "STRING" and isinstance(item, ByteString):
        return checks.string_bytes(field, item)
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


def _enum_number(field: Field, item: Any) -> int:
    if not isinstance(item, EnumValueDescriptor):
        raise checks.refusal(field, item, "an EnumValueDescriptor")
    if item.getType() is not field.descriptor.getEnumType():
        raise IllegalArgumentException("EnumValueDescriptor is not for this type.")
    return checks.int32(field, item.getNumber())  # type: ignore[no-any-return]


def _adopted(field: Field, message: Any) -> Any:
    """A message of the field's type, converted if the field needs a generated class."""
    child = field.child
    if type(message) is child.message_class:
        return message
    given = (
        getattr(type(message), "_type", None) if isinstance(message, Record) else None
    )
    if given is None or given.descriptor is not child.descriptor:
        raise checks.refusal(field, message, f"a {child.name}")
    message = building.view(message)
    if child.generated and given is not child:
        return merging.converted(child, message)
    return message
