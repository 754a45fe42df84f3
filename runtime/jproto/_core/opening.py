"""Turns the fields of a upb message into Java's values, one level at a time."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from jproto._core.values import Deferred, Values
from jproto._java.lists import FrozenList
from jproto._java.maps import JavaMap
from jproto._wire import varint
from jproto._wire.bytestring import ByteString
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message

_new = object.__new__


def open_one(field: Field, value: Any) -> Any:
    if field.is_message:
        return field.child.wrap_upb(value)
    if field.kind == "UINT32":
        return value if value < 2**31 else value - 2**32
    return ByteString._wrap(value) if field.kind == "BYTES" else value


def open_all(field: Field, items: Any) -> Any:
    """Open a repeated field or a map."""
    if field.is_map:
        keys, values = field.entry
        if field.child.converted:
            return JavaMap(
                {open_one(keys, e.key): open_one(values, e.value) for e in items}
            )
        return JavaMap({entry.key: entry.value for entry in items})
    if field.is_message:
        message_class, blank = field.child.message_class, field.child.blank
        messages = items[:]
        for index, parsed in enumerate(messages):
            message = messages[index] = _new(message_class)
            message._v = parsed
            message._o = blank
        return FrozenList(messages)
    if field.kind == "BYTES":
        return FrozenList(map(ByteString._wrap, items))
    if field.kind == "UINT32":
        return FrozenList([n if n < 2**31 else n - 2**32 for n in items[:]])
    return field.list_class(items[:])


def open_message(message: Message) -> Values:
    """All the fields of a parsed message; those that were read keep their identity."""
    fields = message._type.fields
    values: Values = message._type.values()
    opened = values.__dict__
    read = message._o.__dict__
    for upb_field, value in message._v.ListFields():
        key = upb_field.name
        field = fields[key]
        if key in read:
            opened[key] = read[key]
        elif field.repeated:
            opened[key] = Deferred(partial(open_all, field), value)
        else:
            opened[key] = open_one(field, value)
    unknown = _unknown_fields(message._v)
    if unknown:
        values.unknown = UnknownFieldSet.parseFrom(_encoded(unknown))
    return values


def _unknown_fields(parsed: Any) -> Any:
    global _unknown_fields
    from google.protobuf.unknown_fields import UnknownFieldSet as upb_unknown_fields

    # Imported here, once, so that importing bindings does not load protobuf.
    _unknown_fields = upb_unknown_fields  # type: ignore[assignment]
    return upb_unknown_fields(parsed)


def _encoded(unknown: Any) -> bytes:
    parts = []
    for field in unknown:
        tag, wire_type, data = field.field_number << 3, field.wire_type, field.data
        parts.append(varint.encode(tag | wire_type))
        if wire_type == 0:
            parts.append(varint.encode(data))
        elif wire_type == 2:
            parts += varint.encode(len(data)), data
        elif wire_type == 3:
            parts += _encoded(data), varint.encode(tag | 4)
        else:
            parts.append(data.to_bytes(8 if wire_type == 1 else 4, "little"))
    return b"".join(parts)
