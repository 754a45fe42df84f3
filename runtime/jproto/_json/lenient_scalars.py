"""Converts JSON values to scalars as Java does: by their text, whatever their kind.

An error's cause is the exception that Java's has.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from jproto._java.numbers import to_float
from jproto._json import scalars
from jproto._json.reader import show
from jproto._json.syntax import Number
from jproto._lang import (
    ArithmeticException,
    IllegalStateException,
    NumberFormatException,
    RuntimeException,
    UnsupportedOperationException,
)
from jproto._text import literals
from jproto._wire.bytestring import ByteString
from jproto._wire.errors import InvalidProtocolBufferException as Invalid
from jproto._wire.field_types import INTEGER_TYPES, FieldType

if TYPE_CHECKING:
    from decimal import Decimal

# Java lets a number exceed the largest one by a millionth, and makes it infinite.
_FLOAT_LIMIT = 3.4028234663852886e38 * 1.000001
_DOUBLE_LIMIT = "1.7976949325554505e308"
_OTHER_DIGIT = re.compile(r"(?![0-9\U00010000-\U0010ffff])\d")


def text_of(value: Any) -> str:
    """The text of a string, a number, a bool, or an array that holds just one."""
    while type(value) is list:
        if len(value) != 1:
            raise IllegalStateException(
                f"Array must have size 1, but has size {len(value)}"
            )
        (value,) = value
    if value is None or type(value) is dict:
        kind = "JsonNull" if value is None else "JsonObject"
        raise UnsupportedOperationException(kind)
    return show(value) if type(value) is bool else str(value)


def text_or_refuse(value: Any, problem: str) -> str:
    try:
        return text_of(value)
    except RuntimeException as error:
        raise Invalid(f"{problem}: {show(value)}") from error


def with_ascii_digits(text: str) -> str:
    """Java reads the digits of every script."""
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)


def _decimal(value: Any, problem: str) -> str:
    text = with_ascii_digits(text_or_refuse(value, problem))
    if not scalars.is_decimal(text):
        cause = NumberFormatException(f'For input string: "{text}"')
        raise Invalid(f"{problem}: {show(value)}") from cause
    return text


def _integer_parser(row: FieldType) -> Callable[[Any], int]:
    half = 1 << (row.bits - 1)
    low, high = (0, 2 * half) if row.unsigned else (-half, half)
    name = f"{'u' if row.unsigned else ''}int{row.bits} value"

    def parse(value: Any) -> int:
        number = scalars.whole_number(value)
        if number is None:
            number = scalars.whole_number(_decimal(value, f"Not an {name}"))
        if number is not None and low <= number < high:
            return number - 2 * half if number >= half else number
        if row.unsigned:
            exact = _exact(_decimal(value, f"Not an {name}"))
            problem = "Not an" if low <= exact <= high - 1 else "Out of range"
            raise Invalid(f"{problem} {name}: {show(value)}")
        reason = "Rounding necessary" if number is None else "Overflow"
        raise Invalid(f"Not an {name}: {show(value)}") from ArithmeticException(reason)

    return parse


def _double(value: Any) -> float:
    text = value
    if type(value) is not Number:
        text = text_or_refuse(value, "Not a double value")
        if text in scalars.NON_FINITE:
            return scalars.NON_FINITE[text]
        text = _decimal(value, "Not a double value")
    number = float(text)
    if math.isinf(number) and _exact(text).copy_abs() > _exact(_DOUBLE_LIMIT):
        raise Invalid(f"Out of range double value: {show(value)}")
    return number


def _exact(text: str) -> Decimal:
    from decimal import MAX_PREC, Context

    # Without traps, an exponent of any size gives infinity.
    return Context(MAX_PREC, traps=[]).create_decimal(text)


def _float(value: Any) -> float:
    if type(value) is Number:
        number = float(value)
    else:
        text = text_or_refuse(value, "Not a float value")
        if text in scalars.NON_FINITE:
            return scalars.NON_FINITE[text]
        try:
            number = literals.java_double(text)
        except NumberFormatException as error:
            raise Invalid(f"Not a float value: {show(value)}") from error
    if abs(number) > _FLOAT_LIMIT:
        raise Invalid(f"Out of range float value: {show(value)}")
    return to_float(number)


def _bool(value: Any) -> bool:
    if type(value) is bool:
        return value
    text = text_or_refuse(value, "Invalid bool value")
    if text not in ("true", "false"):
        raise Invalid(f"Invalid bool value: {show(value)}")
    return text == "true"


def _string(value: Any) -> str:
    return value if type(value) is str else text_or_refuse(value, "Not a string value")


def _bytes(value: Any) -> ByteString:
    return scalars.decode_base64(_string(value))


PARSERS: dict[str, Callable[[Any], Any]] = {
    **{row.name: _integer_parser(row) for row in INTEGER_TYPES},
    "FLOAT": _float,
    "DOUBLE": _double,
    "BOOL": _bool,
    "STRING": _string,
    "BYTES": _bytes,
}
