"""How the text and JSON formats read messages and write builders.

They work on stored values, which need no checks: an enum is its number.
"""

from __future__ import annotations

from typing import Any, TypeVar

from jproto._core import building, storage
from jproto._lang import NullPointerException
from jproto._layout.layout import Field, Layout
from jproto._message import reflected
from jproto._message.builder import Builder
from jproto._message.dynamic import dynamic_type
from jproto._message.message import Message
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import Descriptor

_T = TypeVar("_T")


def checked(value: object, expected: type[_T]) -> _T:
    if not isinstance(value, expected):
        error = NullPointerException if value is None else TypeError
        shown = value if isinstance(value, type) else type(value).__qualname__
        raise error(f"Expected a {expected.__qualname__}, not {shown}")
    return value


def message_of(source: MessageOrBuilder) -> Message:
    message: Message = building.view(checked(source, MessageOrBuilder))
    return message


def field_of(message: MessageOrBuilder, number: int) -> Field:
    layout: Layout = storage.layout_of(message)
    return layout.by_number[number]


def value_of(message: MessageOrBuilder, number: int) -> Any:
    """The value of a field, or its default."""
    field = field_of(message, number)
    read = storage.collection if field.repeated else building.value_of
    return read(message, field)


def set_value(builder: Builder, number: int, value: Any) -> None:
    """For a well-known type, whose name a type of another shape may have taken."""
    field = field_of(builder, number)
    Builder.setField(builder, field.descriptor, value)


def set_values(builder: Builder, *values: Any) -> None:
    """Set the fields numbered 1, 2 and so on."""
    for number, value in enumerate(values, 1):
        set_value(builder, number, value)


def store(builder: Builder, field: Field, value: Any) -> None:
    """Set a singular field, append to a repeated one, or add an entry to a map."""
    if field.repeated:
        reflected.append(builder, field, value)
    else:
        storage.store(builder, field, value)


def new_dynamic(descriptor: Descriptor) -> Builder:
    builder: Builder = storage.new_builder(dynamic_type(descriptor))
    return builder
