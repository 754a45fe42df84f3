"""`WireFormat`: tags and the types of fields."""

from __future__ import annotations

from typing import ClassVar, Final

from jproto._java.enums import JavaEnum, new_constant
from jproto._wire import checks, codes
from jproto._wire.field_types import FIELD_TYPES


def make_tag(number: int, wire_type: int) -> int:
    """The unsigned tag. As in Java, bits of `number` that do not fit are dropped."""
    return (checks.int32(number) << 3 | wire_type) & checks.MASK_32


class WireFormat:
    """The constants of the binary format."""

    __module__ = "com.google.protobuf"

    WIRETYPE_VARINT: Final = codes.VARINT
    WIRETYPE_FIXED64: Final = codes.I64
    WIRETYPE_LENGTH_DELIMITED: Final = codes.DELIMITED
    WIRETYPE_START_GROUP: Final = codes.START_GROUP
    WIRETYPE_END_GROUP: Final = codes.END_GROUP
    WIRETYPE_FIXED32: Final = codes.I32

    @staticmethod
    def getTagWireType(tag: int, /) -> int:
        return checks.bits32(tag) & 7

    @staticmethod
    def getTagFieldNumber(tag: int, /) -> int:
        return checks.bits32(tag) >> 3

    class JavaType(JavaEnum):
        """The kinds of value that fields hold."""

        __module__ = "com.google.protobuf"

        INT: ClassVar[WireFormat.JavaType]
        LONG: ClassVar[WireFormat.JavaType]
        FLOAT: ClassVar[WireFormat.JavaType]
        DOUBLE: ClassVar[WireFormat.JavaType]
        BOOLEAN: ClassVar[WireFormat.JavaType]
        STRING: ClassVar[WireFormat.JavaType]
        BYTE_STRING: ClassVar[WireFormat.JavaType]
        ENUM: ClassVar[WireFormat.JavaType]
        MESSAGE: ClassVar[WireFormat.JavaType]

    class FieldType(JavaEnum):
        """The types that a schema can give a field."""

        __module__ = "com.google.protobuf"

        DOUBLE: ClassVar[WireFormat.FieldType]
        FLOAT: ClassVar[WireFormat.FieldType]
        INT64: ClassVar[WireFormat.FieldType]
        UINT64: ClassVar[WireFormat.FieldType]
        INT32: ClassVar[WireFormat.FieldType]
        FIXED64: ClassVar[WireFormat.FieldType]
        FIXED32: ClassVar[WireFormat.FieldType]
        BOOL: ClassVar[WireFormat.FieldType]
        STRING: ClassVar[WireFormat.FieldType]
        GROUP: ClassVar[WireFormat.FieldType]
        MESSAGE: ClassVar[WireFormat.FieldType]
        BYTES: ClassVar[WireFormat.FieldType]
        UINT32: ClassVar[WireFormat.FieldType]
        ENUM: ClassVar[WireFormat.FieldType]
        SFIXED32: ClassVar[WireFormat.FieldType]
        SFIXED64: ClassVar[WireFormat.FieldType]
        SINT32: ClassVar[WireFormat.FieldType]
        SINT64: ClassVar[WireFormat.FieldType]

        def getJavaType(self) -> WireFormat.JavaType:
            return WireFormat.JavaType.valueOf(FIELD_TYPES[self.name()].java_type)

        def getWireType(self) -> int:
            return FIELD_TYPES[self.name()].wire_type

        def isPackable(self) -> bool:
            return FIELD_TYPES[self.name()].packable


for _enum in WireFormat.JavaType, WireFormat.FieldType:
    for _name in _enum.__annotations__:
        setattr(_enum, _name, new_constant(_enum, _name))
