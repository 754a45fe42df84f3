"""How the text and JSON formats read messages and write builders.

They work on stored values, which need no checks: an enum is its number.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from jproto._core.builder import Builder
from jproto._core.reading import MessageOrBuilder
from jproto._lang import NullPointerException

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message
    from jproto._reflect.descriptors import Descriptor

_T = TypeVar("_T")


def checked(value: object, expected: type[_T]) -> _T:
    if not isinstance(value, expected):
        error = NullPointerException if value is None else TypeError
        shown = value if isinstance(value, type) else type(value).__qualname__
        raise error(f"Expected a {expected.__qualname__}, not {shown}")
    return value


def message_of(source: MessageOrBuilder) -> Message:
    return checked(source, MessageOrBuilder)._view()


def value_of(message: MessageOrBuilder, number: int) -> Any:
    """The value of a field, or its default."""
    return message._value(message._type.by_number[number].key)


def set_values(builder: Builder, *values: Any) -> None:
    """Set the fields numbered 1, 2 and so on."""
    for number, value in enumerate(values, 1):
        builder._set(builder._type.by_number[number].key, value)


def store(builder: Builder, field: Field, value: Any) -> None:
    """Set a singular field, append to a repeated one, or add an entry to a map."""
    if field.repeated:
        builder._append(field, value)
    else:
        builder._set(field.key, value)


def enum_names(field: Field) -> dict[int, str]:
    """The first name of each number."""
    values = field.descriptor.getEnumType().getValues()
    return {value.getNumber(): value.getName() for value in reversed(values)}


def new_dynamic(descriptor: Descriptor) -> Builder:
    from jproto._core.dynamic import dynamic_type

    return dynamic_type(descriptor).default._edited()
