"""`FieldDescriptor.Type` and `FieldDescriptor.JavaType`."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from jproto._java.enums import JavaEnum
from jproto._java.objects import not_none
from jproto._reflect.generic import PUBLIC_MODULE

if TYPE_CHECKING:
    from com.google.protobuf.DescriptorProtos import FieldDescriptorProto


class JavaType(JavaEnum):
    """The kind of value that a field holds."""

    __module__ = PUBLIC_MODULE
    __qualname__ = "FieldDescriptor.JavaType"

    INT: ClassVar[JavaType]
    LONG: ClassVar[JavaType]
    FLOAT: ClassVar[JavaType]
    DOUBLE: ClassVar[JavaType]
    BOOLEAN: ClassVar[JavaType]
    STRING: ClassVar[JavaType]
    BYTE_STRING: ClassVar[JavaType]
    ENUM: ClassVar[JavaType]
    MESSAGE: ClassVar[JavaType]


class Type(JavaEnum):
    """A field's type as the schema spells it."""

    __module__ = PUBLIC_MODULE
    __qualname__ = "FieldDescriptor.Type"

    DOUBLE: ClassVar[Type]
    FLOAT: ClassVar[Type]
    INT64: ClassVar[Type]
    UINT64: ClassVar[Type]
    INT32: ClassVar[Type]
    FIXED64: ClassVar[Type]
    FIXED32: ClassVar[Type]
    BOOL: ClassVar[Type]
    STRING: ClassVar[Type]
    GROUP: ClassVar[Type]
    MESSAGE: ClassVar[Type]
    BYTES: ClassVar[Type]
    UINT32: ClassVar[Type]
    ENUM: ClassVar[Type]
    SFIXED32: ClassVar[Type]
    SFIXED64: ClassVar[Type]
    SINT32: ClassVar[Type]
    SINT64: ClassVar[Type]

    _java_type: JavaType
    _packable: bool

    def getJavaType(self) -> JavaType:
        return self._java_type

    def toProto(self) -> FieldDescriptorProto.Type:
        from com.google.protobuf.DescriptorProtos import FieldDescriptorProto

        return FieldDescriptorProto.Type.valueOf(f"TYPE_{self._name}")

    @classmethod
    def valueOf(cls, name: str | FieldDescriptorProto.Type, /) -> Type:
        """The constant with this name, or for this type of a descriptor proto."""
        if isinstance(name, str):
            return super().valueOf(name)
        from com.google.protobuf.DescriptorProtos import FieldDescriptorProto

        if not isinstance(not_none(name, "name"), FieldDescriptorProto.Type):
            raise TypeError(f"Expected a name or a FieldDescriptorProto.Type: {name!r}")
        return TYPE_BY_NUMBER[name.getNumber()]


def _define_constants() -> None:
    for name in "INT LONG FLOAT DOUBLE BOOLEAN STRING BYTE_STRING ENUM MESSAGE".split():
        setattr(JavaType, name, JavaType._constant(name))
    length_delimited = (JavaType.STRING, JavaType.BYTE_STRING, JavaType.MESSAGE)
    for name, java_type in {
        "DOUBLE": JavaType.DOUBLE,
        "FLOAT": JavaType.FLOAT,
        "INT64": JavaType.LONG,
        "UINT64": JavaType.LONG,
        "INT32": JavaType.INT,
        "FIXED64": JavaType.LONG,
        "FIXED32": JavaType.INT,
        "BOOL": JavaType.BOOLEAN,
        "STRING": JavaType.STRING,
        "GROUP": JavaType.MESSAGE,
        "MESSAGE": JavaType.MESSAGE,
        "BYTES": JavaType.BYTE_STRING,
        "UINT32": JavaType.INT,
        "ENUM": JavaType.ENUM,
        "SFIXED32": JavaType.INT,
        "SFIXED64": JavaType.LONG,
        "SINT32": JavaType.INT,
        "SINT64": JavaType.LONG,
    }.items():
        constant = Type._constant(name)
        constant._java_type = java_type
        constant._packable = java_type not in length_delimited
        setattr(Type, name, constant)


_define_constants()

TYPE_BY_NUMBER = dict(enumerate(Type.values(), start=1))
