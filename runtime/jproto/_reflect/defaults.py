"""Turns the `default_value` text of a field into its value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jproto._reflect.field_types import JavaType, Type
from jproto._reflect.generic import text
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
_UNSIGNED = (Type.UINT32, Type.FIXED32, Type.UINT64, Type.FIXED64)


def default_value(field: FieldDescriptor) -> object:
    """The default of a singular field that is no message; ValueError if malformed."""
    java_type = field.getJavaType()
    if not field.hasDefaultValue():
        if java_type is JavaType.ENUM:
            return field.getEnumType().getValue(0)
        return _ZEROS[java_type]

    literal = text(field._pb.default_value)
    if java_type is JavaType.STRING:
        return literal
    if java_type is JavaType.BOOLEAN:
        return literal.lower() == "true"
    if java_type is JavaType.ENUM:
        value = field.getEnumType().findValueByName(literal)
        if value is None:
            raise ValueError(literal)
        return value
    if java_type is JavaType.BYTE_STRING:
        from google.protobuf.text_encoding import CUnescape

        return ByteString.copyFrom(CUnescape(literal))
    if java_type is JavaType.DOUBLE:
        return float(literal)
    if java_type is JavaType.FLOAT:
        from array import array

        return array("f", [float(literal)])[0]
    bits = 32 if java_type is JavaType.INT else 64
    number = int(literal)
    return number - (1 << bits) if number >> bits - 1 == 1 else number
