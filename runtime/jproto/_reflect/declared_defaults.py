"""Parses the `default_value` text of a field."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from jproto._java import numbers
from jproto._reflect.errors import invalid
from jproto._reflect.field_types import JavaType
from jproto._wire.bytestring import ByteString
from jproto._wire.escapes import InvalidEscapeSequenceException, unescape
from jproto._wire.field_types import FIELD_TYPES

if TYPE_CHECKING:
    from jproto._reflect.field import FieldDescriptor

_NON_FINITE = {"inf": math.inf, "-inf": -math.inf, "nan": math.nan}

# Patterns stay text, so that only those in use are compiled.
_INTEGER = r"(-?)(?:0x([0-9a-fA-F]+)|(0[0-7]*)|\+?([1-9][0-9]*|0))"
_DECIMAL = r"([+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)[fFdD]?"
_HEXADECIMAL = r"([+-]?0[xX][0-9a-fA-F.]+[pP][+-]?[0-9]+)[fFdD]?"


def parse_default(field: FieldDescriptor) -> object:
    """The declared default, or `DescriptorValidationException`."""
    literal = field._pb.default_value
    java_type = field.getJavaType()
    if java_type is JavaType.STRING:
        return literal
    if java_type is JavaType.BOOLEAN:
        return literal.lower() == "true"
    if java_type is JavaType.ENUM:
        return _enum_value(field, literal)
    if java_type is JavaType.BYTE_STRING:
        return _bytes(field, literal)
    try:
        if java_type in (JavaType.FLOAT, JavaType.DOUBLE):
            return _floating(literal, single=java_type is JavaType.FLOAT)
        row = FIELD_TYPES[field.getType().name()]
        return _integer(literal, row.bits, signed=not row.unsigned)
    except (ValueError, OverflowError) as error:
        raise invalid(field, f'Could not parse default value: "{literal}"') from error


def _enum_value(field: FieldDescriptor, literal: str) -> object:
    enum = field.getEnumType()
    if enum.isPlaceholder():
        return enum.getValue(0)
    value = enum.findValueByName(literal)
    if value is None:
        raise invalid(field, f'Unknown enum default value: "{literal}"')
    return value


def _bytes(field: FieldDescriptor, literal: str) -> ByteString:
    try:
        return ByteString.copyFrom(unescape(literal))
    except InvalidEscapeSequenceException as error:
        raise invalid(field, f"Couldn't parse default value: {error}") from error


def _integer(literal: str, bits: int, *, signed: bool) -> int:
    match = re.fullmatch(_INTEGER, literal)
    if match is None:
        raise ValueError("not an integer")
    sign, hexadecimal, octal, decimal = match.groups()
    radix = 16 if hexadecimal else 8 if octal else 10
    value = int(sign + (hexadecimal or octal or decimal), radix)
    half = 1 << (bits - 1)
    if not (-half <= value < half if signed else not sign and value < 2 * half):
        raise ValueError("out of range")
    return value - 2 * half if value >= half else value


def _floating(literal: str, *, single: bool) -> float:
    if literal in _NON_FINITE:
        return _NON_FINITE[literal]
    literal = literal.strip()
    if match := re.fullmatch(_DECIMAL, literal):
        return numbers.parse_float(match[1]) if single else float(match[1])
    if match := re.fullmatch(_HEXADECIMAL, literal):
        value = float.fromhex(match[1])
        return numbers.to_float(value) if single else value
    if literal.lstrip("+-") in ("Infinity", "NaN"):
        return float(literal)
    raise ValueError("not a number")
