"""Parses the `default_value` text of a field."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

from jproto._java import numbers
from jproto._lang import NumberFormatException
from jproto._reflect.errors import invalid
from jproto._reflect.field_types import JavaType
from jproto._wire.bytestring import ByteString
from jproto._wire.escapes import InvalidEscapeSequenceException, unescape
from jproto._wire.field_types import FIELD_TYPES

if TYPE_CHECKING:
    from jproto._reflect.field import FieldDescriptor

_NON_FINITE = {"inf": math.inf, "-inf": -math.inf, "nan": math.nan}

# Patterns stay text, so that only those in use are compiled.
_INTEGER = r"(-?)(0x|(?=0)|)([+-]?[^\W_]+)"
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
    except NumberFormatException as error:
        raise invalid(field, f'Could not parse default value: "{literal}"') from error


def _enum_value(field: FieldDescriptor, literal: str) -> object:
    enum = field.getEnumType()
    if enum.isPlaceholder():
        return None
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
    """Java reads a second sign too, after the first one and the `0x`."""
    match = re.fullmatch(_INTEGER, literal)
    if match is None:
        raise _not_a_number(literal)
    minus, prefix, digits = match.groups()
    if minus and not signed:
        raise NumberFormatException(f"Number must be positive: {literal}")
    radix = 16 if prefix else 8 if digits[0] == "0" else 10
    try:
        # Digit by digit, since `int` would take a second prefix.
        value = 0
        for digit in digits.lstrip("+-"):
            value = min(value * radix + int(digit, radix), 1 << 65)
    except ValueError:
        raise _not_a_number(digits) from None
    if bool(minus) != (digits[0] == "-"):
        value = -value
    half = 1 << (bits - 1)
    least = -half if signed else 0
    if not signed and (bits == 64 or len(digits) >= 16):
        least = -2 * half  # Here Java looks only at the number of bits.
    if not least <= value < (half if signed else 2 * half):
        kind = "signed" if signed else "unsigned"
        raise NumberFormatException(
            f"Number out of range for {bits}-bit {kind} integer: {literal}"
        )
    return (value + half) % (2 * half) - half


def _not_a_number(text: str) -> NumberFormatException:
    return NumberFormatException(f'For input string: "{text}"')


def _floating(literal: str, *, single: bool) -> float:
    if literal in _NON_FINITE:
        return _NON_FINITE[literal]
    literal = literal.strip()
    if match := re.fullmatch(_DECIMAL, literal):
        return numbers.parse_float(match[1]) if single else float(match[1])
    if match := re.fullmatch(_HEXADECIMAL, literal):
        try:
            value = float.fromhex(match[1])
        except OverflowError:
            value = -math.inf if literal[0] == "-" else math.inf
        except ValueError:
            raise _not_a_number(literal) from None
        return numbers.to_float(value) if single else value
    if re.fullmatch("[+-]?(Infinity|NaN)", literal):
        return float(literal)
    raise _not_a_number(literal)
