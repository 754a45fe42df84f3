"""Java's `equals` and `hashCode` for messages."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._core.values import Deferred

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message


def _float_key(value: float) -> float | str:
    """All NaNs are one value, and the two zeros are two."""
    return value if value and value == value else repr(value)


def _comparable(field: Field, value: Any) -> Any:
    if field.is_map:
        if field.entry[1].is_float:
            return {key: _float_key(item) for key, item in value._data.items()}
        return value._data
    if field.repeated:
        return tuple(map(_float_key, value) if field.is_float else value)
    return _float_key(value) if field.is_float else value


def _contents(message: Message) -> dict[Any, Any]:
    message_type, values = message._type, message._values()
    contents: dict[Any, Any] = {}
    if message_type.is_entry:
        return {f.number: _comparable(f, value) for f, value in message._present()}
    for key, value in values.__dict__.items():
        field = message_type.fields.get(key)
        if field is None:
            continue
        # Two extensions may claim one number, and an int is quicker to hash.
        name = field.descriptor if field.extension else field.number
        if not (field.repeated or field.is_float):
            if value or not field.implicit:
                contents[name] = value
        elif field.is_set(value):
            opened = value.open() if type(value) is Deferred else value
            contents[name] = _comparable(field, opened)
    unknown = values.unknown
    if unknown is not None and not unknown.isEmpty():
        contents[None] = unknown
    return contents


def equal(first: Message, second: Message) -> bool:
    if first._type.descriptor is not second._type.descriptor:
        return False
    if first._v is second._v:
        return True
    if first._v is not first._o and second._v is not second._o:
        if first._v.SerializePartialToString() == second._v.SerializePartialToString():
            return True
    return _contents(first) == _contents(second)


def hash_of(message: Message) -> int:
    """A signed 32-bit number, which Python's `hash` leaves as it is."""
    contents = _contents(message)
    for key, value in contents.items():
        if type(value) is dict:
            contents[key] = frozenset(value.items())
    code = hash((message._type.descriptor, frozenset(contents.items())))
    code = (code & 0xFFFFFFFF) - 0x80000000
    return -2 if code == -1 else code
