"""Converts one token to a number or a bool. A bad token raises `BadLiteral`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable

from jproto._java import numbers
from jproto._wire.field_types import INTEGER_TYPES, FieldType

_DIGITS = {
    8: re.compile(r"[0-7]+"),
    10: re.compile(r"\+?[0-9]+"),
    16: re.compile(r"[0-9a-fA-F]+"),
}
# More digits than any 64-bit number has; Python converts longer ones slowly.
_TOO_MANY_DIGITS = 23
# Java reads 010 as ten. The specification makes it octal, and so no decimal at all.
_OCTAL = r"[+-]?0+[1-7][0-7]*\Z"
_DECIMAL = re.compile(
    rf"(?!{_OCTAL})([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?", re.ASCII
)
_NON_FINITE = {
    "inf": math.inf,
    "infinity": math.inf,
    "-inf": -math.inf,
    "-infinity": -math.inf,
    "nan": math.nan,
}
# Only in this spelling.
_SIGNED = {"+Infinity": math.inf, "+NaN": math.nan, "-NaN": math.nan}
_BOOLS = {
    **dict.fromkeys(("true", "True", "t", "1"), True),
    **dict.fromkeys(("false", "False", "f", "0"), False),
}


class BadLiteral(Exception):
    """Carries Java's description; the parser adds the position."""


def _integer_parser(row: FieldType) -> Callable[[str], int]:
    bits, signed = row.bits, not row.unsigned
    half = 1 << (bits - 1)
    low, high = (-half, half) if signed else (0, 2 * half)
    kind = f"{bits}-bit {'signed' if signed else 'unsigned'}"

    def parse(token: str) -> int:
        if len(token) < 10 and token.isdigit() and "1" <= token < ":":
            return int(token)
        if token[:1] != "-":
            value = _magnitude(token)
        elif signed:
            value = -_magnitude(token[1:])
        else:
            raise _bad_integer(f"Number must be positive: {token}")
        if not low <= value < high:
            raise _bad_integer(f"Number out of range for {kind} integer: {token}")
        return value - 2 * half if value >= half else value

    return parse


INTEGER_PARSERS = {row.name: _integer_parser(row) for row in INTEGER_TYPES}


def _magnitude(text: str) -> int:
    if text[:2] == "0x":
        radix, text = 16, text[2:]
    else:
        radix = 8 if text[:1] == "0" else 10
    if not _DIGITS[radix].fullmatch(text):
        suffix = "" if radix == 10 else f" under radix {radix}"
        raise _bad_integer(f'For input string: "{text}"{suffix}')
    return int(text.lstrip("+0")[:_TOO_MANY_DIGITS] or "0", radix)


def _bad_integer(reason: str) -> BadLiteral:
    return BadLiteral(f"Couldn't parse integer: {reason}")


def parse_double(token: str) -> float:
    match = _DECIMAL.fullmatch(token)
    return float(match[1]) if match else _non_finite(token, token.lower())


def parse_float(token: str) -> float:
    match = _DECIMAL.fullmatch(token)
    if match:
        return numbers.parse_float(match[1])
    name = token.lower()
    return _non_finite(token, name if name in _NON_FINITE else name.removesuffix("f"))


def _non_finite(token: str, name: str) -> float:
    if name in _NON_FINITE:
        return _NON_FINITE[name]
    if token in _SIGNED:
        return _SIGNED[token]
    if not token:
        reason = "empty String"
    elif re.match(_OCTAL, token):
        reason = f'A floating-point number cannot be octal: "{token}"'
    elif re.match(r"[+-]?\d*\.\d*\.", token):
        reason = "multiple points"
    else:
        reason = f'For input string: "{token}"'
    raise BadLiteral(f"Couldn't parse number: {reason}")


def parse_bool(token: str) -> bool:
    if token not in _BOOLS:
        raise BadLiteral(f'Expected "true" or "false". Found "{token}".')
    return _BOOLS[token]


def is_number(token: str) -> bool:
    """Whether some numeric field could take the token."""
    for parse in (parse_float, INTEGER_PARSERS["INT64"], INTEGER_PARSERS["UINT64"]):
        try:
            parse(token)
        except BadLiteral:
            continue
        return True
    return False
