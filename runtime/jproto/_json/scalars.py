"""Converts JSON values to the stored values of scalar fields, by the specification."""

from __future__ import annotations

import binascii
import math
import re
from collections.abc import Callable
from typing import Any

from jproto._java.numbers import to_float
from jproto._json.reader import show
from jproto._json.syntax import Number
from jproto._lang import IllegalArgumentException
from jproto._wire.bytestring import ByteString, wrap
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.field_types import INTEGER_TYPES, FieldType

_DECIMAL = re.compile(r"([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?", re.ASCII)
is_decimal = _DECIMAL.fullmatch
NON_FINITE = {"NaN": math.nan, "Infinity": math.inf, "-Infinity": -math.inf}
# More digits than any 64-bit number has.
_TOO_MANY_DIGITS = 21
_SURROGATE = re.compile("[\ud800-\udfff]")
_NOT_BASE64 = re.compile("[^A-Za-z0-9+/]")
_NOT_URL_BASE64 = re.compile("[^A-Za-z0-9_-]")


def whole_number(value: Any) -> int | None:
    """The integer that a number or a string spells, in any notation; huge ones shrink."""
    if not isinstance(value, str):
        return None
    if len(value) < _TOO_MANY_DIGITS and value.isascii():
        if value.isdigit() or (value[:1] == "-" and value[1:].isdigit()):
            return int(value)
    match = _DECIMAL.fullmatch(value)
    if match is None:
        return None
    sign, whole, fraction, exponent = match.groups("")
    digits = (whole + fraction).lstrip("0")
    significant = digits.rstrip("0")
    if not significant:
        return 0
    # As a float, because the exponent itself may have any length.
    zeros = float(exponent or 0) + len(digits) - len(significant) - len(fraction)
    if zeros < 0:
        return None
    padding = "0" * int(min(zeros, _TOO_MANY_DIGITS))
    return int(sign + significant[:_TOO_MANY_DIGITS] + padding)


def _integer_parser(row: FieldType) -> Callable[[Any], int]:
    bits, signed = row.bits, not row.unsigned
    half = 1 << (bits - 1)
    low, high = (-half, half) if signed else (0, 2 * half)
    name = f"{'' if signed else 'u'}int{bits}"

    def parse(value: Any) -> int:
        number = whole_number(value)
        if number is not None and low <= number < high:
            return number - 2 * half if number >= half else number
        problem = "Not an" if signed or number is None else "Out of range"
        raise InvalidProtocolBufferException(f"{problem} {name} value: {show(value)}")

    return parse


def _floating(value: Any, name: str) -> float:
    if type(value) is not Number:
        if type(value) is str and value in NON_FINITE:
            return NON_FINITE[value]
        if type(value) is not str or not is_decimal(value):
            raise InvalidProtocolBufferException(f"Not a {name} value: {show(value)}")
    number = float(value) if name == "double" else to_float(float(value))
    if math.isinf(number):
        raise InvalidProtocolBufferException(
            f"Out of range {name} value: {show(value)}"
        )
    return number


def _double(value: Any) -> float:
    return _floating(value, "double")


def _float(value: Any) -> float:
    return _floating(value, "float")


def _bool(value: Any) -> bool:
    if type(value) is not bool:
        raise InvalidProtocolBufferException(f"Invalid bool value: {show(value)}")
    return value


def _bool_key(key: str) -> bool:
    return _bool({"true": True, "false": False}.get(key, key))


def _string(value: Any) -> str:
    if type(value) is not str:
        raise InvalidProtocolBufferException(f"Not a string value: {show(value)}")
    if not value.isascii() and (surrogate := _SURROGATE.search(value)):
        raise InvalidProtocolBufferException(
            f"Unpaired surrogate \\u{ord(surrogate[0]):04x} in a string value"
        )
    return value


def _bytes(value: Any) -> ByteString:
    return decode_base64(_string(value))


def decode_base64(value: str) -> ByteString:
    """Either alphabet, padded or not."""
    body = value.partition("=")[0]
    if len(value) == 1:
        raise _bad_base64("Input byte[] should at least have 2 bytes for base64 bytes")
    if _NOT_BASE64.search(body):
        _check_url_alphabet(body)
        body = body.replace("-", "+").replace("_", "/")
    padding, given = "=" * (-len(body) % 4), value[len(body) :]
    if len(body) % 4 == 1:
        problem = "Last unit does not have enough valid bits"
    elif given in ("", padding):
        return wrap(binascii.a2b_base64(body + padding))
    elif padding and given.startswith(padding):
        problem = (
            f"Input byte array has incorrect ending byte at {len(body) + len(padding)}"
        )
    else:
        problem = "Input byte array has wrong 4-byte ending unit"
    # Java's last try is with this alphabet.
    _check_url_alphabet(value.partition("=")[0])
    raise _bad_base64(problem)


def _check_url_alphabet(body: str) -> None:
    if stranger := _NOT_URL_BASE64.search(body):
        # Java names the character by its signed byte in Latin-1.
        code = int.from_bytes(stranger[0].encode("latin-1", "replace"), signed=True)
        raise _bad_base64(f"Illegal base64 character {code:x}")


def _bad_base64(problem: str) -> InvalidProtocolBufferException:
    return InvalidProtocolBufferException(IllegalArgumentException(problem))


PARSERS: dict[str, Callable[[Any], Any]] = {
    **{row.name: _integer_parser(row) for row in INTEGER_TYPES},
    "FLOAT": _float,
    "DOUBLE": _double,
    "BOOL": _bool,
    "STRING": _string,
    "BYTES": _bytes,
}
KEY_PARSERS = {**PARSERS, "BOOL": _bool_key}
