"""Reads one field of a message, where a getter found nothing ready.

What is read from upb is kept, so that a child is the same object each time, as in
Java, and so that whatever it works out later is worked out once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from jproto._core import opening
from jproto._core.specialized import with_own_code
from jproto._core.values import Deferred

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message

Loader = Callable[["Message"], Any]

_new = object.__new__


def loader(field: Field) -> Loader:
    if field.extension or field.owner.is_entry:
        return lambda message: message._o.__dict__.get(field.key, field.default)
    if field.repeated:
        return _collection_loader(field)
    return _child_loader(field) if field.is_message else _scalar_loader(field)


def _child_loader(field: Field) -> Loader:
    key, default = field.key, field.default
    complete, partial, blank = (
        field.owner.values,
        field.owner.partial,
        field.owner.blank,
    )
    child_class, child_blank = field.child.message_class, field.child.blank

    @with_own_code
    def load(message: Message) -> Any:
        opened = message._o
        if opened is not blank:
            child = getattr(opened, key)
            if child is not None or type(opened) is complete:
                return child or default
        parsed = message._v
        if not parsed.HasField(key):
            return default
        child = _new(child_class)
        child._v = getattr(parsed, key)
        child._o = child_blank
        if opened is blank:
            opened = message._o = partial()
        setattr(opened, key, child)
        return child

    return load


def _collection_loader(field: Field) -> Loader:
    key, default, open_all = field.key, field.default, field.open_all
    complete, partial, blank = (
        field.owner.values,
        field.owner.partial,
        field.owner.blank,
    )

    @with_own_code
    def load(message: Message) -> Any:
        opened = message._o
        items = getattr(opened, key)
        if items is default:
            if type(opened) is complete:
                return default
            items = getattr(message._v, key)
            if not items:
                return default
            items = open_all(items)
            if opened is blank:
                opened = message._o = partial()
        elif type(items) is Deferred:
            items = items.open()
        else:
            return items
        setattr(opened, key, items)
        return items

    return load


def _scalar_loader(field: Field) -> Loader:
    key, default, owner = field.key, field.default, field.owner

    def load(message: Message) -> Any:
        opened = message._o
        value = opened.__dict__.get(key)
        if value is not None:
            return value
        parsed = message._v
        if parsed is opened or not (field.implicit or parsed.HasField(key)):
            return default
        value = opening.open_one(field, getattr(parsed, key))
        if field.kind == "BYTES" and type(opened) is not owner.values:
            if opened is owner.blank:
                opened = message._o = owner.partial()
            setattr(opened, key, value)
        return value

    return load
