"""How a message keeps its unknown fields until someone asks for the set."""

from __future__ import annotations

from typing import Any

from jproto._java.lazy import lazy
from jproto._wire import codes, unknown_field, varint
from jproto._wire.bytestring import ByteString
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.unknown_fields import UnknownFieldSet


class UnknownPieces(tuple[Any, ...]):
    """Checked bytes and `UnknownFieldSet`s, in the order in which they were merged."""

    __hash__ = None  # type: ignore[assignment]

    @lazy
    def fields(self) -> UnknownFieldSet:
        if len(self) == 1 and type(self[0]) is UnknownFieldSet:
            return self[0]
        builder = UnknownFieldSet.newBuilder()
        for piece in self:
            if type(piece) is bytes:
                piece = CodedInputStream.newInstance(piece)
                piece.setRecursionLimit(codes.MAX_SIZE)
            builder.mergeFrom(piece)
        return builder.build()

    @lazy
    def encoded(self) -> bytes:
        return unknown_field.encode_for_message(self.fields.asMap())

    @lazy
    def encoded_as_items(self) -> bytes:
        """For a MessageSet, which writes only the length-delimited values."""
        return b"".join(
            set_item(number, data.toByteArray())
            for number, field in self.fields.asMap().items()
            for data in field.getLengthDelimitedList()
        )

    @staticmethod
    def of_bytes(number: int, data: bytes) -> Any:
        """A set, since the number of a MessageSet's item may not fit a tag."""
        builder = UnknownFieldSet.newBuilder()
        return builder.mergeLengthDelimitedField(
            number, ByteString.copyFrom(data)
        ).build()

    @staticmethod
    def of_entry(field: Any, data: bytes, key: Any, value: int) -> bytes:
        """For a map's entry whose value a closed enum lacks."""
        return delimited(field.tag, data)


def delimited(tag: int, data: bytes) -> bytes:
    return varint.encode(tag) + varint.encode(len(data)) + data


def set_item(number: int, data: bytes) -> bytes:
    start = bytes([codes.ITEM_START, codes.ITEM_NUMBER]) + varint.encode(number)
    return start + delimited(codes.ITEM_MESSAGE, data) + bytes([codes.ITEM_END])


def of_varint(number: int, value: int) -> bytes:
    return varint.encode(number << 3) + varint.encode(value)
