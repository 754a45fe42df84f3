"""`WireFormat`: tags and the types of fields."""

from __future__ import annotations

from typing import ClassVar, Final

from jproto._java.enums import JavaEnum
from jproto._wire import checks

VARINT: Final = 0
FIXED64: Final = 1
LENGTH_DELIMITED: Final = 2
START_GROUP: Final = 3
END_GROUP: Final = 4
FIXED32: Final = 5


def make_tag(number: int, wire_type: int) -> int:
    """The unsigned tag. As in Java, bits of `number` that do not fit are dropped."""
    return (checks.int32(number) << 3 | wire_type) & checks.MASK_32


class WireFormat:
    """The constants of the binary format."""

    __module__ = "com.google.protobuf"

    WIRETYPE_VARINT: Final = VARINT
    WIRETYPE_FIXED64: Final = FIXED64
    WIRETYPE_LENGTH_DELIMITED: Final = LENGTH_DELIMITED
    WIRETYPE_START_GROUP: Final = START_GROUP
    WIRETYPE_END_GROUP: Final = END_GROUP
    WIRETYPE_FIXED32: Final = FIXED32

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
            return WireFormat.JavaType.valueOf(_FIELD_TYPES[self._name][0])

        def getWireType(self) -> int:
            return _FIELD_TYPES[self._name][1]

        def isPackable(self) -> bool:
            return self.getWireType() in (VARINT, FIXED32, FIXED64)


_FIELD_TYPES = {
    "DOUBLE": ("DOUBLE", FIXED64),
    "FLOAT": ("FLOAT", FIXED32),
    "INT64": ("LONG", VARINT),
    "UINT64": ("LONG", VARINT),
    "INT32": ("INT", VARINT),
    "FIXED64": ("LONG", FIXED64),
    "FIXED32": ("INT", FIXED32),
    "BOOL": ("BOOLEAN", VARINT),
    "STRING": ("STRING", LENGTH_DELIMITED),
    "GROUP": ("MESSAGE", START_GROUP),
    "MESSAGE": ("MESSAGE", LENGTH_DELIMITED),
    "BYTES": ("BYTE_STRING", LENGTH_DELIMITED),
    "UINT32": ("INT", VARINT),
    "ENUM": ("ENUM", VARINT),
    "SFIXED32": ("INT", FIXED32),
    "SFIXED64": ("LONG", FIXED64),
    "SINT32": ("INT", VARINT),
    "SINT64": ("LONG", VARINT),
}

for _enum in WireFormat.JavaType, WireFormat.FieldType:
    for _name in _enum.__annotations__:
        setattr(_enum, _name, _enum._constant(_name))
