"""The one table of the types that a field can have."""

from __future__ import annotations

from typing import NamedTuple

from jproto._wire import codes as code


class FieldType(NamedTuple):
    code: int
    """Its number in `descriptor.proto`."""
    name: str
    java_type: str
    wire_type: int
    bits: int = 0
    """The width of an integer."""
    unsigned: bool = False

    @property
    def packable(self) -> bool:
        return self.wire_type not in (code.DELIMITED, code.START_GROUP)


_ROWS = (
    FieldType(code.DOUBLE, "DOUBLE", "DOUBLE", code.I64),
    FieldType(code.FLOAT, "FLOAT", "FLOAT", code.I32),
    FieldType(code.INT64, "INT64", "LONG", code.VARINT, 64),
    FieldType(code.UINT64, "UINT64", "LONG", code.VARINT, 64, unsigned=True),
    FieldType(code.INT32, "INT32", "INT", code.VARINT, 32),
    FieldType(code.FIXED64, "FIXED64", "LONG", code.I64, 64, unsigned=True),
    FieldType(code.FIXED32, "FIXED32", "INT", code.I32, 32, unsigned=True),
    FieldType(code.BOOL, "BOOL", "BOOLEAN", code.VARINT),
    FieldType(code.STRING, "STRING", "STRING", code.DELIMITED),
    FieldType(code.GROUP, "GROUP", "MESSAGE", code.START_GROUP),
    FieldType(code.MESSAGE, "MESSAGE", "MESSAGE", code.DELIMITED),
    FieldType(code.BYTES, "BYTES", "BYTE_STRING", code.DELIMITED),
    FieldType(code.UINT32, "UINT32", "INT", code.VARINT, 32, unsigned=True),
    FieldType(code.ENUM, "ENUM", "ENUM", code.VARINT),
    FieldType(code.SFIXED32, "SFIXED32", "INT", code.I32, 32),
    FieldType(code.SFIXED64, "SFIXED64", "LONG", code.I64, 64),
    FieldType(code.SINT32, "SINT32", "INT", code.VARINT, 32),
    FieldType(code.SINT64, "SINT64", "LONG", code.VARINT, 64),
)
FIELD_TYPES = {row.name: row for row in _ROWS}
"""By name, in the order of their codes."""
INTEGER_TYPES = tuple(row for row in _ROWS if row.bits)
