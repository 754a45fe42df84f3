"""How the text and JSON formats read messages and write builders.

They work on stored values, which need no checks: an enum is its number.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, TypeVar

from jproto._core import building, storage
from jproto._lang import NullPointerException
from jproto._layout.layout import Field
from jproto._message import reflected
from jproto._message.builder import Builder
from jproto._message.dynamic import dynamic_type
from jproto._message.message import Message
from jproto._message.message_type import MessageType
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


@lru_cache(maxsize=256)
def _by_name(message_type: MessageType) -> dict[str, Field]:
    return {field.descriptor.getName(): field for field in message_type.declared}


def field_named(message: MessageOrBuilder, name: str) -> Field | None:
    """For a well-known type, whose name a type of another shape may have taken."""
    return _by_name(storage.layout_of(message)).get(name)


def any_fields(url: Field | None, data: Field | None) -> tuple[Field, Field] | None:
    """The two fields, if they can hold an `Any`'s type URL and content."""
    if url is None or data is None or url.repeated or data.repeated:
        return None
    return (url, data) if (url.kind, data.kind) == ("STRING", "BYTES") else None


def named_any_fields(message: MessageOrBuilder) -> tuple[Field, Field] | None:
    return any_fields(field_named(message, "type_url"), field_named(message, "value"))


def value_of(message: MessageOrBuilder, field: Field) -> Any:
    """The value of a field, or its default."""
    read = storage.collection if field.repeated else building.value_of
    return read(message, field)


def store(builder: Builder, field: Field, value: Any) -> None:
    """Set a singular field, append to a repeated one, or add an entry to a map."""
    if field.repeated:
        reflected.append(builder, field, value)
    else:
        storage.store(builder, field, value)


def new_dynamic(descriptor: Descriptor) -> Builder:
    builder: Builder = storage.new_builder(dynamic_type(descriptor))
    return builder
