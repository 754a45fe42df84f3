"""Unknown fields, which C++ keeps in order of arrival, where Java sorts them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from jproto._cpp.reader import RECURSION_LIMIT, Malformed, Reader
from jproto._cpp.wire_types import (
    DELIMITED,
    END_GROUP,
    FIXED32,
    FIXED64,
    START_GROUP,
    VARINT,
    delimited,
)
from jproto._wire import varint

__all__ = ["START_GROUP", "Field", "encode", "parse", "read", "stored"]

_WIDTHS = {FIXED32: 4, FIXED64: 8}


class Field(NamedTuple):
    number: int
    wire_type: int
    data: Any
    """An unsigned number, bytes, or the fields of a group."""


def read(reader: Reader, tag: int, depth_left: int) -> Field:
    """The field that starts with `tag`."""
    number, wire_type = tag >> 3, tag & 7
    data: Any
    if not number:
        raise Malformed
    if wire_type == VARINT:
        data = reader.varint()
    elif wire_type == DELIMITED:
        data = reader.delimited()
    elif wire_type in _WIDTHS:
        data = int.from_bytes(reader.take(_WIDTHS[wire_type]), "little")
    elif wire_type == START_GROUP and depth_left > 0:
        data = []
        while (inner := reader.tag()) != number << 3 | END_GROUP:
            data.append(read(reader, inner, depth_left - 1))
    else:
        raise Malformed
    return Field(number, wire_type, data)


def _read_all(reader: Reader, depth_left: int) -> list[Field]:
    fields = []
    while reader.position < reader.end:
        fields.append(read(reader, reader.tag(), depth_left))
    return fields


class _LongTagReader(Reader):
    """C++'s printer allows a tag more padding than its parser does."""

    def tag(self) -> int:
        return self.varint() & 0xFFFF_FFFF


def parse(data: bytes, depth_left: int) -> list[Field]:
    """The fields that the printer sees in bytes of an unknown type."""
    return _read_all(_LongTagReader(data), depth_left)


class _WideTagReader(Reader):
    """The items of a MessageSet may have numbers that are too large for a tag."""

    def tag(self) -> int:
        return self.varint()


def stored(data: bytes) -> list[Field]:
    """The unknown fields of a cell."""
    return _read_all(_WideTagReader(bytes(data)), RECURSION_LIMIT)


def encode(fields: Iterable[Field]) -> bytes:
    chunks = []
    for number, wire_type, data in fields:
        chunks.append(varint.encode(number << 3 | wire_type))
        if wire_type == VARINT:
            chunks.append(varint.encode(data))
        elif wire_type == DELIMITED:
            chunks.append(delimited(data))
        elif wire_type == START_GROUP:
            chunks += encode(data), varint.encode(number << 3 | END_GROUP)
        else:
            chunks.append(data.to_bytes(_WIDTHS[wire_type], "little"))
    return b"".join(chunks)
