"""The names of the types that have a JSON form of their own, and their shapes.

Any schema may declare a type of such a name. Java then finds the fields of some by name,
and passes times and masks through their bytes.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from jproto._core import storage
from jproto._text import access
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import signed32
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._layout.layout import Field
    from jproto._message.builder import Builder
    from jproto._message.message import Message
    from jproto._message.message_type import MessageType

ANY = "google.protobuf.Any"
DURATION = "google.protobuf.Duration"
FIELD_MASK = "google.protobuf.FieldMask"
LIST_VALUE = "google.protobuf.ListValue"
NULL_VALUE = "google.protobuf.NullValue"
STRUCT = "google.protobuf.Struct"
TIMESTAMP = "google.protobuf.Timestamp"
VALUE = "google.protobuf.Value"
WRAPPERS = [
    f"google.protobuf.{kind}Value"
    for kind in "Bool Int32 UInt32 Int64 UInt64 String Bytes Float Double".split()
]


def invalid_type(name: str) -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(f"Invalid {name} type.")


def any_fields(message: Message | Builder) -> tuple[Field, Field]:
    fields = access.named_any_fields(message)
    if fields is None:
        raise invalid_type("Any")
    return fields


def struct_field(message: Message | Builder) -> Field:
    field = access.field_named(message, "fields")
    if field is None or not field.is_map:
        raise invalid_type("Struct")
    return field


def list_field(message: Message | Builder) -> Field:
    field = access.field_named(message, "values")
    if field is None or not field.repeated or field.is_map:
        raise invalid_type("ListValue")
    return field


@lru_cache(maxsize=256)
def _time_fields(message_type: MessageType) -> list[Field] | None:
    fields = list(message_type.declared)
    shape = [(field.number, field.kind, field.repeated) for field in fields]
    return fields if shape == [(1, "INT64", False), (2, "INT32", False)] else None


def time_of(message: Message) -> tuple[int, int]:
    """The seconds and nanos of a Timestamp or a Duration."""
    if fields := _time_fields(storage.layout_of(message)):
        return access.value_of(message, fields[0]), access.value_of(message, fields[1])
    wire = UnknownFieldSet.parseFrom(message.toByteString())
    seconds, nanos = ([0, *wire.getField(n).getVarintList()][-1] for n in (1, 2))
    return seconds, signed32(nanos)


def merge_time(builder: Builder, time: tuple[int, int]) -> None:
    """As in any merge, zero does not overwrite."""
    fields = _time_fields(storage.layout_of(builder))
    for index, value in enumerate(time):
        if value and fields:
            storage.store(builder, fields[index], value)
        elif value:
            varint = UnknownFieldSet.Field.newBuilder().addVarint(value)
            _merge_bytes(builder, index + 1, varint)


def _paths_field(message: Message | Builder) -> Field | None:
    field: Field | None = storage.layout_of(message).by_number.get(1)
    return field if field and field.repeated and field.kind == "STRING" else None


def paths_of(message: Message) -> Any:
    if field := _paths_field(message):
        return access.value_of(message, field)
    wire = UnknownFieldSet.parseFrom(message.toByteString())
    return [path.toStringUtf8() for path in wire.getField(1).getLengthDelimitedList()]


def merge_paths(builder: Builder, paths: list[str]) -> None:
    field = _paths_field(builder)
    for path in paths:
        if field:
            access.store(builder, field, path)
        else:
            data = ByteString.copyFromUtf8(path)
            delimited = UnknownFieldSet.Field.newBuilder().addLengthDelimited(data)
            _merge_bytes(builder, 1, delimited)


def _merge_bytes(
    builder: Builder, number: int, values: UnknownFieldSet.Field.Builder
) -> None:
    wire = UnknownFieldSet.newBuilder().addField(number, values.build()).build()
    builder.mergeFrom(wire.toByteString())
