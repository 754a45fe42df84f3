"""Turns the fields of a upb message into Java's values, one level at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from jproto._core.specialized import with_own_code
from jproto._core.values import Deferred, Values
from jproto._java.lists import FrozenList
from jproto._java.maps import JavaMap
from jproto._wire import varint
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import signed32
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message
    from jproto._core.message_type import MessageType

_new = object.__new__


def open_one(field: Field, value: Any) -> Any:
    if field.is_message:
        return field.child.wrap_upb(value)
    if field.kind == "UINT32":
        return value if value < 2**31 else value - 2**32
    return ByteString._wrap(value) if field.kind == "BYTES" else value


def opener(field: Field) -> Callable[[Any], Any]:
    """What opens a repeated field or a map."""
    if field.is_map:
        return _map_opener(*field.entry)
    if field.is_message:
        wrap_all = _wrapper(field.child)
        return lambda items: FrozenList(wrap_all(items[:]))
    if field.kind == "BYTES":
        return lambda items: FrozenList(map(ByteString._wrap, items[:]))
    if field.kind == "UINT32":
        return lambda items: FrozenList(_signed(items[:]))
    list_class = field.list_class
    return lambda items: list_class(items[:])


def _signed(numbers: Iterable[int]) -> list[int]:
    return [number if number < 2**31 else number - 2**32 for number in numbers]


def _wrapper(message_type: MessageType) -> Callable[[Iterable[Any]], list[Message]]:
    message_class, blank = message_type.message_class, message_type.blank

    @with_own_code
    def wrap_all(items: Iterable[Any]) -> list[Message]:
        messages = []
        for parsed in items:
            message = _new(message_class)
            message._v = parsed
            message._o = blank
            messages.append(message)
        return messages

    return wrap_all


def _map_opener(keys: Field, values: Field) -> Callable[[Any], Any]:
    if not keys.owner.converted:
        return lambda entries: JavaMap({entry.key: entry.value for entry in entries})
    open_keys, open_values = _column_opener(keys), _column_opener(values)

    def open_map(entries: Any) -> JavaMap[Any, Any]:
        stored = {entry.key: entry.value for entry in entries}
        opened = zip(open_keys(stored), open_values(stored.values()), strict=True)
        return JavaMap(dict(opened))

    return open_map


def _column_opener(field: Field) -> Callable[[Iterable[Any]], Iterable[Any]]:
    if field.is_message:
        return _wrapper(field.child)
    if field.kind == "BYTES":
        return partial(map, ByteString._wrap)
    return _signed if field.kind == "UINT32" else iter


def open_message(message: Message) -> Values:
    """All the fields of a parsed message; those that were read keep their identity."""
    converted = message._type.converted
    values: Values = message._type.values()
    opened = values.__dict__
    read = message._o.__dict__
    for upb_field, value in message._v.ListFields():
        key = upb_field.name
        if key not in converted:
            opened[key] = value
        elif key in read:
            opened[key] = read[key]
        elif (field := converted[key]).repeated:
            opened[key] = Deferred(field.open_all, value, message._v)
        else:
            opened[key] = open_one(field, value)
    unknown = _unknown_fields(message._v)
    if unknown:
        values.unknown = UnknownFieldSet.parseFrom(
            _encoded(unknown, message._type.by_number)
        )
    return values


def glance(message: Message) -> list[tuple[Field, Any]]:
    """`_present()` for one pass over a tree: a parsed message keeps nothing of it."""
    parsed = message._v
    if parsed is message._o:
        return message._present()
    fields = message._type.fields
    converted = message._type.converted
    present = []
    for upb_field, value in parsed.ListFields():
        field = fields[upb_field.name]
        if field.key in converted:
            value = field.open_all(value) if field.repeated else open_one(field, value)
        present.append((field, value))
    return present


def glance_unknown(message: Message) -> UnknownFieldSet | None:
    if message._v is not message._o and not _unknown_fields(message._v):
        return None
    unknown: UnknownFieldSet | None = message._values().unknown
    return unknown


def _unknown_fields(parsed: Any) -> Any:
    global _unknown_fields
    from google.protobuf.unknown_fields import UnknownFieldSet as upb_unknown_fields

    # Imported here, once, so that importing bindings does not load protobuf.
    _unknown_fields = upb_unknown_fields  # type: ignore[assignment]
    return upb_unknown_fields(parsed)


def _encoded(unknown: Any, known: dict[int, Field]) -> bytes:
    parts = []
    for field in unknown:
        tag, wire_type, data = field.field_number << 3, field.wire_type, field.data
        parts.append(varint.encode(tag | wire_type))
        if wire_type == 0:
            if field.field_number in known and known[field.field_number].kind == "ENUM":
                # A number that a closed enum lacks: Java has cut it to an int.
                data = signed32(data) % 2**64
            parts.append(varint.encode(data))
        elif wire_type == 2:
            parts += varint.encode(len(data)), data
        elif wire_type == 3:
            parts += _encoded(data, {}), varint.encode(tag | 4)
        else:
            parts.append(data.to_bytes(8 if wire_type == 1 else 4, "little"))
    return b"".join(parts)
