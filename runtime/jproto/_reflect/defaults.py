"""Gives a field its default value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jproto._reflect.field_types import JavaType
from jproto._wire.bytestring import ByteString

if TYPE_CHECKING:
    from jproto._reflect.field import FieldDescriptor

_ZEROS = {
    JavaType.INT: 0,
    JavaType.LONG: 0,
    JavaType.FLOAT: 0.0,
    JavaType.DOUBLE: 0.0,
    JavaType.BOOLEAN: False,
    JavaType.STRING: "",
    JavaType.BYTE_STRING: ByteString.EMPTY,
}


def default_value(field: FieldDescriptor) -> object:
    """The default of a singular field that is no message."""
    if field.hasDefaultValue():
        # Most schemas declare none, and need not load the parsers.
        from jproto._reflect.declared_defaults import parse_default

        return parse_default(field)
    if field.getJavaType() is JavaType.ENUM:
        return field.getEnumType().getValue(0)
    return _ZEROS[field.getJavaType()]
