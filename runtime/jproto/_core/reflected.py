"""Converts between stored values and the values that Java's reflection uses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._core import checks
from jproto._java.lists import FrozenList, ListView
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._reflect.descriptors import EnumValueDescriptor

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message


def to_java(field: Field, value: Any) -> Any:
    if field.is_map:
        return entries(field, value)
    if field.kind != "ENUM":
        return value
    find = field.descriptor.getEnumType().findValueByNumberCreatingIfUnknown
    return ListView(lambda: value, find) if field.repeated else find(value)


def item_to_java(field: Field, item: Any) -> Any:
    if field.kind == "ENUM":
        return field.descriptor.getEnumType().findValueByNumberCreatingIfUnknown(item)
    return item


def entry(field: Field, key: Any, value: Any) -> Message:
    """One entry of a map, as a message."""
    values = field.child.values()
    values.key_1, values.value_2 = key, value
    return field.child.wrap_values(values)


def entries(field: Field, mapping: Any) -> FrozenList[Message]:
    """Kept on the map, which is safe: one that can still change is made for each read."""
    kept: FrozenList[Message] | None = getattr(mapping, "_reflected", None)
    if kept is None:
        kept = FrozenList(entry(field, *item) for item in mapping._data.items())
        mapping._reflected = kept
    return kept


def item_from_java(field: Field, item: Any) -> Any:
    """Check a singular value, or one item of a repeated field."""
    try:
        if field.is_message:
            return adopted(field, item)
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
    return item.getNumber()


def adopted(field: Field, message: Any) -> Message:
    """A message of the field's type, converted if the field needs a generated class."""
    child = field.child
    if type(message) is child.message_class:
        return message
    if getattr(getattr(type(message), "_type", None), "descriptor", None) is not (
        child.descriptor
    ):
        raise checks.refusal(field, message, f"a {child.descriptor.getFullName()}")
    result: Message = message._view()
    if child.generated and type(result) is not child.message_class:
        return child.default._edited().mergeFrom(result).buildPartial()
    return result
