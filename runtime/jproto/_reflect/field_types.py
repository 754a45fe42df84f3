"""`FieldDescriptor.Type` and `FieldDescriptor.JavaType`."""

from __future__ import annotations

from typing import ClassVar

from jproto._java.enums import JavaEnum, new_constant
from jproto._java.objects import not_none
from jproto._reflect.generic import PUBLIC_MODULE
from jproto._reflect.protos import DescriptorProtos, protos
from jproto._wire.field_types import FIELD_TYPES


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

    def toProto(self) -> DescriptorProtos.FieldDescriptorProto.Type:
        enum: type[DescriptorProtos.FieldDescriptorProto.Type] = (
            protos().FieldDescriptorProto.Type
        )
        return enum.valueOf(f"TYPE_{self.name()}")

    @classmethod
    def valueOf(cls, name: str | DescriptorProtos.FieldDescriptorProto.Type, /) -> Type:
        """The constant with this name, or for this type of a descriptor proto."""
        if isinstance(name, str):
            return super().valueOf(name)
        if not isinstance(not_none(name, "name"), protos().FieldDescriptorProto.Type):
            raise TypeError(f"Expected a name or a FieldDescriptorProto.Type: {name!r}")
        return TYPE_BY_NUMBER[name.getNumber()]


def _define_constants() -> None:
    for name in JavaType.__annotations__:
        setattr(JavaType, name, new_constant(JavaType, name))
    for row in FIELD_TYPES.values():
        constant = new_constant(Type, row.name)
        constant._java_type = JavaType.valueOf(row.java_type)
        constant._packable = row.packable
        setattr(Type, row.name, constant)


_define_constants()

TYPE_BY_NUMBER = dict(enumerate(Type.values(), start=1))
