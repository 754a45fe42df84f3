"""Unknown fields, which C++ keeps in order of arrival, where Java sorts them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from jproto._java.lazy import lazy
from jproto._wire import codes, varint
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.errors import InvalidProtocolBufferException, invalid_tag
from jproto._wire.unknown_pieces import delimited, set_item

_WIDTHS = {codes.I32: 4, codes.I64: 8}


class Verbatim(bytes):
    """What the caller wrote through `mutable_unknown_fields()`. It may be anything."""

    __slots__ = ()


class Item(NamedTuple):
    """One value, or the start or the end of a group."""

    number: int
    wire_type: int
    data: Any
    """An unsigned number, or bytes."""


def items(data: bytes, room: int, tag_mask: int = 2**64 - 1) -> list[Item]:
    """The numbers of a MessageSet's items may be too large for a tag, hence the mask."""
    stream, found = CodedInputStream.newInstance(data), []
    groups: list[int] = []
    while not stream.isAtEnd():
        number, wire_type = divmod(stream.readRawVarint64() & tag_mask, 8)
        if wire_type == codes.START_GROUP:
            groups.append(number)
        elif wire_type == codes.END_GROUP and groups[-1:] != [number]:
            raise invalid_tag()
        elif wire_type == codes.END_GROUP:
            groups.pop()
        if not number or len(groups) > room:
            raise invalid_tag()
        found.append(Item(number, wire_type, _value(stream, wire_type)))
    if groups:
        raise invalid_tag()
    return found


def _value(stream: CodedInputStream, wire_type: int) -> Any:
    if wire_type in _WIDTHS:
        return int.from_bytes(stream.readRawBytes(_WIDTHS[wire_type]), "little")
    if wire_type in (codes.START_GROUP, codes.END_GROUP):
        return None
    start = stream.getTotalBytesRead()
    value = stream.readRawVarint64() % 2**64
    if wire_type == codes.VARINT:
        return value
    is_size = stream.getTotalBytesRead() - start <= 5 and value <= codes.MAX_SIZE
    if wire_type != codes.DELIMITED or not is_size:
        raise invalid_tag()
    return stream.readRawBytes(value)


def _encoded(found: list[Item]) -> Iterator[bytes]:
    for number, wire_type, data in found:
        tag = number << 3 | wire_type
        if wire_type == codes.DELIMITED:
            yield delimited(tag, data)
        elif wire_type in _WIDTHS:
            yield varint.encode(tag) + data.to_bytes(_WIDTHS[wire_type], "little")
        else:
            yield varint.encode(tag) + (b"" if data is None else varint.encode(data))


class Pieces(tuple[bytes, ...]):
    """The twin of Java's `UnknownPieces`, for the core's parser and writer."""

    __hash__ = None  # type: ignore[assignment]

    @lazy
    def encoded(self) -> bytes:
        """With the shortest tags and numbers."""
        return b"".join(
            (
                piece
                if type(piece) is Verbatim
                else b"".join(_encoded(items(piece, codes.MAX_SIZE, 2**32 - 1)))
            )
            for piece in self
        )

    @lazy
    def encoded_as_items(self) -> bytes:
        """For a MessageSet, of which C++ writes only the messages."""
        try:
            found = items(self.encoded, codes.MAX_SIZE)
        except InvalidProtocolBufferException:
            return self.encoded
        depth, written = 0, []
        for number, wire_type, data in found:
            depth += (wire_type == codes.START_GROUP) - (wire_type == codes.END_GROUP)
            if wire_type == codes.DELIMITED and not depth:
                written.append(set_item(number, data))
        return b"".join(written)

    @staticmethod
    def of_lent(data: bytearray) -> bytes:
        return Verbatim(data)

    @staticmethod
    def of_bytes(number: int, data: bytes) -> bytes:
        return Verbatim(delimited(number << 3 | codes.DELIMITED, data))

    @staticmethod
    def of_entry(field: Any, data: bytes, key: Any, value: int) -> bytes:
        """C++ writes the entry anew."""
        return delimited(field.tag, field.child.entry_bytes(key, value))
