"""Reads fields one by one, for what upb does not parse as Java does: extensions,
MessageSets, text that is not UTF-8, other depth limits, and malformed input."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from jproto._core import wire_types as wire
from jproto._core.checks import text_of
from jproto._core.parsing import Registry, upb_suffices
from jproto._core.values import RAW_TEXT, RawText
from jproto._wire import errors
from jproto._wire.checks import signed32
from jproto._wire.coded_input import CodedInputStream

if TYPE_CHECKING:
    from jproto._core.builder import Builder
    from jproto._core.fields import Field
    from jproto._core.message_type import MessageType

Step: TypeAlias = Iterator["Step"]
"""Work that yields each step that must finish before it goes on. Nesting then costs no
stack, so the stream's recursion limit is the only one."""


class Decoder:
    def __init__(
        self, stream: CodedInputStream, registry: Registry, valid: bool
    ) -> None:
        """`valid` says that upb accepted the whole input, so it may parse the parts."""
        self._stream = stream
        self._registry = registry
        self._valid = valid

    def merge(self, builder: Builder) -> None:
        """Read to the end of the input, of the current limit or of a group."""
        steps = [self._level(builder)]
        while steps:
            inner = next(steps[-1], None)
            if inner is None:
                steps.pop()
            else:
                steps.append(inner)

    def _level(self, builder: Builder) -> Step:
        stream, message_type = self._stream, builder._type
        while tag := stream._read_strict_tag():
            number = (tag & 0xFFFFFFFF) >> 3
            field = message_type.by_number.get(number)
            if field is not None:
                known = self._field(builder, field, tag & 7, None)
            elif tag == wire.ITEM_START and message_type.descriptor._message_set:
                known = self._set_item(builder)
            else:
                known = self._extension(builder, number, tag & 7)
            if tag & 7 == wire.END_GROUP:
                return
            if not known:
                builder._unknown().mergeFieldFrom(tag, stream)
            elif known is not True:
                yield known

    def _extension(self, builder: Builder, number: int, wire_type: int) -> bool | Step:
        if self._registry is None:
            return False
        info = self._registry._by_number.get((builder._type.descriptor, number))
        if info is None:
            return False
        field = builder._type.field_for(info.descriptor)
        child = info.defaultInstance._type if field.is_message else None
        # upb skipped these bytes, so it vouches for nothing inside them.
        decoder = Decoder(self._stream, self._registry, valid=False)
        return decoder._field(builder, field, wire_type, child)

    def _field(
        self, builder: Builder, field: Field, wire_type: int, child: MessageType | None
    ) -> bool | Step:
        """False if the wire type is not the field's; a step if reading remains."""
        if field.is_message:
            expected = wire.START_GROUP if field.kind == "GROUP" else wire.DELIMITED
            if wire_type != expected:
                return False
            if field.is_map:
                return self._entry(builder, field)
            return self._message(builder, field, child or field.child)
        stream, coding = self._stream, wire.CODINGS[field.kind]
        read = getattr(stream, coding.reader)
        if wire_type == coding.wire_type:
            _store(builder, field, read())
        elif field.repeated and wire_type == wire.DELIMITED:
            limit = stream.pushLimit(stream.readRawVarint32())
            while stream.getBytesUntilLimit() > 0:
                _store(builder, field, read())
            stream.popLimit(limit)
        else:
            return False
        return True

    def _message(self, builder: Builder, field: Field, child: MessageType) -> Step:
        if not field.repeated and builder._has(field.key):
            yield self._nested(builder._child_builder(field.key), field)
            return
        if (
            self._valid
            and field.kind != "GROUP"
            and upb_suffices(child, self._registry)
        ):
            parsed = child.upb.FromString(self._stream.readByteArray())
            message = child.wrap_upb(parsed)
        else:
            child_builder = child.default._edited()
            yield self._nested(child_builder, field)
            message = child_builder.buildPartial()
        if field.repeated:
            builder._list(field.key).append(message)
        else:
            builder._set(field.key, message)

    def _nested(self, builder: Builder, field: Field) -> Step:
        stream = self._stream
        is_group = field.kind == "GROUP"
        size = 0 if is_group else stream.readRawVarint32()
        if stream._depth >= stream._recursion_limit:
            raise errors.too_deep()
        limit = 0 if is_group else stream.pushLimit(size)
        stream._depth += 1
        yield self._level(builder)
        end = field.number << 3 | wire.END_GROUP if is_group else 0
        stream.checkLastTagWas(signed32(end))
        stream._depth -= 1
        if not is_group:
            if stream.getBytesUntilLimit():
                raise errors.truncated()
            stream.popLimit(limit)

    def _entry(self, builder: Builder, field: Field) -> Step:
        entry = field.child.default._edited()
        keys, values = field.entry
        if values.closed_numbers is None:
            yield self._nested(entry, field)
        else:
            data = self._stream.readBytes()
            entry.mergeFrom(data)
            if entry._value(values.key) not in values.closed_numbers:
                builder._unknown().mergeLengthDelimitedField(field.number, data)
                return
        key, value = entry._value(keys.key), entry._value(values.key)
        builder._map(field.key)[key] = value

    def _set_item(self, builder: Builder) -> Step:
        """One item of a MessageSet; its number and its bytes come in either order."""
        stream = self._stream
        number, payloads = 0, []
        while tag := stream._read_strict_tag():
            if tag == wire.ITEM_NUMBER:
                number = stream.readUInt32()
            elif tag == wire.ITEM_MESSAGE:
                payloads.append(stream.readBytes())
            elif tag & 7 == wire.END_GROUP:
                break
            else:
                stream.skipField(tag)
        stream.checkLastTagWas(wire.ITEM_END)
        if number and payloads:
            inner = CodedInputStream.newInstance(
                wire.delimited(payloads[-1].toByteArray())
            )
            inner._depth = stream._depth
            inner._recursion_limit = stream._recursion_limit
            decoder = Decoder(inner, self._registry, valid=False)
            known = decoder._extension(builder, number, wire.DELIMITED)
            if not known:
                builder._unknown().mergeLengthDelimitedField(number, payloads[-1])
            elif known is not True:
                yield known


def _store(builder: Builder, field: Field, value: Any) -> None:
    if field.kind == "STRING":
        value = text_of(value)
        if type(value) is RawText:
            if field.checks_utf8:
                raise errors.invalid_utf8()
            if field.extension or not field.owner.generated:
                value = str(value)  # Only Java's generated fields keep the bytes.
            else:
                setattr(builder._w or builder._edit(), RAW_TEXT, True)
    elif field.closed_numbers is not None and not field.owner.is_entry:
        if value not in field.closed_numbers:
            builder._unknown().mergeVarintField(field.number, value)
            return
    if field.repeated:
        builder._list(field.key).append(value)
    else:
        builder._set(field.key, value)
