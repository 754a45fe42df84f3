"""Writes the levels of a message that upb cannot: those with extensions, unknown
fields, text that is not Unicode, or maps to sort."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from jproto._core import wire_types as wire
from jproto._core.chunks import ChunkWriter
from jproto._java.objects import string_order
from jproto._wire import unknown_field, varint

if TYPE_CHECKING:
    from jproto._core.encoder import UpbAttempt
    from jproto._core.fields import Field
    from jproto._core.message import Message


def write(root: Message, attempt: UpbAttempt) -> bytes:
    return _Writer(attempt.deterministic).write(root, attempt.encode)


def _tag(field: Field, wire_type: int) -> bytes:
    return varint.encode(field.number << 3 | wire_type)


def _java_order(key: Any) -> Any:
    return string_order(key) if isinstance(key, str) else key


class _Writer(ChunkWriter["Message"]):
    def fields(self, message: Message) -> Iterator[Message]:
        message_set = message._type.descriptor._message_set
        for field, value in message._present():
            if field.is_map:
                yield from self._map(field, value._data)
            elif message_set and field.is_message and not field.repeated:
                yield from self._set_item(field.number, iter([value]))
            elif not field.repeated:
                yield from self._one(field, value)
            elif field.is_message:
                for item in value:
                    yield from self._one(field, item)
            else:
                self.put(_scalars(field, value))
        unknown = message._values().unknown
        if unknown is None:
            return
        if not message_set:
            self.put(unknown_field.encode_for_message(unknown._fields))
            return
        for number, items in unknown.asMap().items():
            for data in items.getLengthDelimitedList():
                yield from self._set_item(number, self._raw(data.toByteArray()))

    def _raw(self, data: bytes) -> Iterator[Message]:
        self.put(data)
        yield from ()

    def _one(self, field: Field, value: Any) -> Iterator[Message]:
        if field.kind == "GROUP":
            self.put(_tag(field, wire.START_GROUP))
            yield value
            self.put(_tag(field, wire.END_GROUP))
        elif field.is_message:
            yield from self._sized(_tag(field, wire.DELIMITED), iter([value]))
        else:
            coding = wire.CODINGS[field.kind]
            self.put(_tag(field, coding.wire_type) + coding.encode(value))

    def _map(self, field: Field, entries: dict[Any, Any]) -> Iterator[Message]:
        tag = _tag(field, wire.DELIMITED)
        for key in sorted(entries, key=_java_order) if self._deterministic else entries:
            yield from self._sized(tag, self._entry(field, key, entries[key]))

    def _entry(self, field: Field, key: Any, value: Any) -> Iterator[Message]:
        yield from self._one(field.entry[0], key)
        yield from self._one(field.entry[1], value)

    def _set_item(self, number: int, content: Iterator[Message]) -> Iterator[Message]:
        self.put(bytes([wire.ITEM_START, wire.ITEM_NUMBER]) + varint.encode(number))
        yield from self._sized(bytes([wire.ITEM_MESSAGE]), content)
        self.put(bytes([wire.ITEM_END]))


def _scalars(field: Field, items: Any) -> bytes:
    if not field.extension and field.kind not in ("STRING", "BYTES", "ENUM", "UINT32"):
        with suppress(ValueError):  # upb refuses the whole type.
            holder = field.owner.upb(**{field.key: items})
            data: bytes = holder.SerializePartialToString()
            return data
    coding = wire.CODINGS[field.kind]
    if field.packed:
        content = b"".join(map(coding.encode, items))
        return _tag(field, wire.DELIMITED) + wire.delimited(content)
    tag = _tag(field, coding.wire_type)
    return b"".join(tag + coding.encode(item) for item in items)
