"""Turns the values that callers print into those that the writer takes.

Java only casts them, so a message or an enum value of any type prints.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from jproto._lang import ClassCastException, NullPointerException
from jproto._layout import checks
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import EnumValueDescriptor
from jproto._text import access
from jproto._wire.bytestring import ByteString

if TYPE_CHECKING:
    from jproto._layout.layout import Field


def cast_value(field: Field, value: Any) -> Any:
    """All that `getField` returns for the field."""
    if not field.repeated:
        return cast_item(field, value)
    if not isinstance(value, Iterable) or isinstance(
        value, str | bytes | ByteString | Mapping
    ):
        raise _refusal(field, value, "a list")
    items = [cast_item(field, item) for item in value]
    return dict(_entry(field, item) for item in items) if field.is_map else items


def cast_item(field: Field, item: Any) -> Any:
    """A singular value, or one item of a repeated field."""
    if field.is_message:
        if not isinstance(item, MessageOrBuilder):
            raise _refusal(field, item, "a message")
        return access.message_of(item)
    if field.kind == "ENUM":
        if not isinstance(item, EnumValueDescriptor):
            raise _refusal(field, item, "an EnumValueDescriptor")
        # The writer prints a name as it is, and so an alias keeps its own.
        return item.getNumber() if item.getIndex() < 0 else item.getName()
    if field.kind == "BYTES" and isinstance(item, bytes | bytearray):
        return ByteString.copyFrom(item)
    try:
        return field.check(field, item)
    except NullPointerException:
        raise
    except (TypeError, ValueError) as error:
        raise ClassCastException(str(error)) from None


def _entry(field: Field, entry: Any) -> tuple[Any, Any]:
    key, value = (access.field_named(entry, name) for name in ("key", "value"))
    if not (key and value) or (key.kind, value.kind) != tuple(
        half.kind for half in field.entry
    ):
        raise _refusal(field, entry, f"a {field.child.name}")
    return access.value_of(entry, key), access.value_of(entry, value)


def _refusal(field: Field, value: Any, expected: str) -> Exception:
    error = checks.refusal(field, value, expected)
    return error if value is None else ClassCastException(str(error))
