"""Finds the required fields that a message lacks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from jproto._core.values import stored

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message


def is_complete(message: Message) -> bool:
    """Remembered on each message, so that building from the leaves up stays linear."""
    visited = [message]
    for current in visited:
        if _known_complete(current):
            continue
        if _lacking(current):
            return False
        visited += (child for _, _, child in _children(current))
    for current in visited:
        current._complete = True
    return True


def _known_complete(message: Message) -> bool:
    message_type = message._type
    if not message_type.may_be_incomplete or getattr(message, "_complete", False):
        return True
    # upb holds no extensions. It also counts half a map entry as missing.
    return message._v is not message._o and (
        not message_type.has_required or message._v.IsInitialized()
    )


def _lacking(message: Message) -> list[Field]:
    return [
        field
        for field in message._type.declared
        if field.required and not message._v.HasField(field.key)
    ]


def _children(message: Message) -> Iterator[tuple[Field, int | None, Message]]:
    values, fields = message._values(), message._type.fields
    for key in list(values.__dict__):
        field = fields.get(key)
        if field is None or not field.is_message:
            continue
        if not (field.extension or field.child.may_be_incomplete):
            continue
        value = stored(values, key)
        if not field.repeated:
            yield field, None, value
        else:
            for index, item in enumerate(value.values() if field.is_map else value):
                yield field, index, item


def missing_paths(message: Message) -> list[str]:
    """The missing fields, named and ordered as Java does."""
    paths: list[str] = []
    pending = [("", message)]
    while pending:
        prefix, current = pending.pop()
        if _known_complete(current):
            continue
        paths += (prefix + field.descriptor.getName() for field in _lacking(current))
        children = sorted(_children(current), key=lambda child: child[0].number)
        for field, index, child in reversed(children):
            step = f"({field.name})" if field.extension else field.descriptor.getName()
            if index is not None:
                step += f"[{index}].value" if field.is_map else f"[{index}]"
            pending.append((f"{prefix}{step}.", child))
    return paths
