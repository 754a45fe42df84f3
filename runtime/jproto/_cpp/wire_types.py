"""How each type of field looks on the wire."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any, NamedTuple

from jproto._wire import varint

VARINT, FIXED64, DELIMITED, START_GROUP, END_GROUP, FIXED32 = range(6)

# A MessageSet holds each extension in a group, with its number and its bytes.
ITEM_START, ITEM_NUMBER, ITEM_MESSAGE, ITEM_END = 11, 16, 26, 12


class Coding(NamedTuple):
    wire_type: int
    reader: str
    """The method of `CodedInputStream`."""
    encode: Callable[[Any], bytes]


def delimited(data: bytes) -> bytes:
    return varint.encode(len(data)) + data


def _zigzag(number: int) -> bytes:
    return varint.encode(varint.zigzag(number))


def _fixed(code: str) -> Callable[[Any], bytes]:
    return struct.Struct(f"<{code}").pack


CODINGS = {
    "INT32": Coding(VARINT, "readInt32", varint.encode),
    "INT64": Coding(VARINT, "readInt64", varint.encode),
    "UINT32": Coding(VARINT, "readUInt32", lambda n: varint.encode(n & 0xFFFFFFFF)),
    "UINT64": Coding(VARINT, "readUInt64", varint.encode),
    "SINT32": Coding(VARINT, "readSInt32", _zigzag),
    "SINT64": Coding(VARINT, "readSInt64", _zigzag),
    "BOOL": Coding(VARINT, "readBool", _fixed("?")),
    "ENUM": Coding(VARINT, "readEnum", varint.encode),
    "FIXED32": Coding(FIXED32, "readFixed32", _fixed("i")),
    "SFIXED32": Coding(FIXED32, "readSFixed32", _fixed("i")),
    "FLOAT": Coding(FIXED32, "readFloat", _fixed("f")),
    "FIXED64": Coding(FIXED64, "readFixed64", _fixed("q")),
    "SFIXED64": Coding(FIXED64, "readSFixed64", _fixed("q")),
    "DOUBLE": Coding(FIXED64, "readDouble", _fixed("d")),
    "STRING": Coding(DELIMITED, "readByteArray", lambda s: delimited(s)),
    "BYTES": Coding(DELIMITED, "readBytes", lambda b: delimited(b.toByteArray())),
}
