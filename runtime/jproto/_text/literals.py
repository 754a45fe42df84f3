"""Converts one token to a number or a bool. A bad token raises `BadLiteral`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable

from jproto._java import numbers
from jproto._lang import NumberFormatException
from jproto._wire.field_types import INTEGER_TYPES, FieldType

_DIGITS = {
    8: re.compile(r"[+-]?[0-7]+"),
    10: re.compile(r"[+-]?\d+"),
    16: re.compile(r"[+-]?[0-9a-fA-F]+"),
}
# More digits than any 64-bit number has; Python converts longer ones slowly.
_TOO_MANY_DIGITS = 23
# From this length Java reads a BigInteger, which goes by groups of so many digits.
_BIG_LENGTH = 16
_GROUP_LENGTHS = {8: 10, 10: 9, 16: 7}
_is_plain_integer = re.compile(r"-?(?:0x[0-9a-fA-F]+|\+?[0-9]+)").fullmatch
# Java reads 010 as ten. The specification makes it octal, and so no decimal at all.
_is_octal = re.compile(r"[+-]?0+[1-7][0-7]*").fullmatch
_DECIMAL = re.compile(
    r"([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?", re.ASCII
)
_HEXADECIMAL = re.compile(
    r"([+-]?0x(?:[\da-f]+(?:\.[\da-f]*)?|\.[\da-f]+)p[+-]?\d+)[fd]?",
    re.ASCII | re.IGNORECASE,
)
_JAVA_NON_FINITE = re.compile(r"[+-]?(?:NaN|Infinity)")
_CONTROLS_AND_SPACE = "".join(map(chr, range(33)))
_NON_FINITE = {
    "inf": math.inf,
    "infinity": math.inf,
    "-inf": -math.inf,
    "-infinity": -math.inf,
    "nan": math.nan,
}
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
        negative = token[:1] == "-"
        if negative and not signed:
            raise _bad_integer(f"Number must be positive: {token}")
        radix, digits = _radix_and_digits(token.removeprefix("-"))
        value = -_integer(digits, radix) if negative else _integer(digits, radix)
        # Java looks only at the size of some unsigned numbers, such as 0x-1.
        wraps = not signed and (bits == 64 or len(digits) >= _BIG_LENGTH)
        if not (-high if wraps else low) <= value < high:
            raise _bad_integer(f"Number out of range for {kind} integer: {token}")
        return (value + half) % (2 * half) - half

    return parse


INTEGER_PARSERS = {row.name: _integer_parser(row) for row in INTEGER_TYPES}


def _radix_and_digits(text: str) -> tuple[int, str]:
    if text[:2] == "0x":
        return 16, text[2:]
    return 8 if text[:1] == "0" else 10, text


def _integer(text: str, radix: int) -> int:
    """The digits may have a sign of their own, as in --1."""
    if not _DIGITS[radix].fullmatch(text):
        raise _bad_integer(_integer_fault(text, radix))
    magnitude = int(text.lstrip("+-0")[:_TOO_MANY_DIGITS] or "0", radix)
    return -magnitude if text[0] == "-" else magnitude


def _integer_fault(text: str, radix: int) -> str:
    if len(text) >= _BIG_LENGTH:
        if "+" in text[1:] or "-" in text[1:]:
            return "Illegal embedded sign character"
        digits, size = text.lstrip("+-").lstrip("0"), _GROUP_LENGTHS[radix]
        ends = range(len(digits) % size or size, len(digits) + 1, size)
        groups = (digits[max(end - size, 0) : end] for end in ends)
        text = next(group for group in groups if not _DIGITS[radix].fullmatch(group))
    suffix = "" if radix == 10 else f" under radix {radix}"
    return f'For input string: "{text}"{suffix}'


def _bad_integer(reason: str) -> BadLiteral:
    return BadLiteral(f"Couldn't parse integer: {reason}")


def java_double(text: str) -> float:
    """What `Double.parseDouble` gives or throws."""
    text = text.strip(_CONTROLS_AND_SPACE)
    if match := _DECIMAL.fullmatch(text):
        return float(match[1])
    if _JAVA_NON_FINITE.fullmatch(text):
        return math.nan if "NaN" in text else float(text)
    if match := _HEXADECIMAL.fullmatch(text):
        try:
            return float.fromhex(match[1])
        except OverflowError:
            return -math.inf if text[0] == "-" else math.inf
    if not text:
        raise NumberFormatException("empty String")
    if re.match(r"[+-]?[0-9]*\.[0-9]*\.", text):
        raise NumberFormatException("multiple points")
    raise NumberFormatException(f'For input string: "{text}"')


def parse_double(token: str) -> float:
    match = _DECIMAL.fullmatch(token)
    return float(match[1]) if match else _unusual_number(token, token.lower())


def parse_float(token: str) -> float:
    match = _DECIMAL.fullmatch(token)
    if match:
        return numbers.parse_float(match[1])
    name = token.lower()
    name = name if name in _NON_FINITE else name.removesuffix("f")
    return numbers.to_float(_unusual_number(token, name))


def _unusual_number(token: str, name: str) -> float:
    if name in _NON_FINITE:
        return _NON_FINITE[name]
    try:
        return java_double(token)
    except NumberFormatException as error:
        raise _bad_number(str(error)) from None


def _bad_number(reason: str) -> BadLiteral:
    return BadLiteral(f"Couldn't parse number: {reason}")


def check_strictly(token: str, is_float: bool) -> None:
    """Refuse a number that Java has read, but that the specification forbids."""
    if not is_float:
        if not _is_plain_integer(token):
            raise _bad_integer(f'For input string: "{token}"')
    elif _is_octal(token):
        raise _bad_number(f'A floating-point number cannot be octal: "{token}"')
    elif _HEXADECIMAL.fullmatch(token):
        raise _bad_number(f'A floating-point number cannot be hexadecimal: "{token}"')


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
