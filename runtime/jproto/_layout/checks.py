"""What each kind of field accepts, and the value that it then stores."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._native import c
from jproto._wire import utf8
from jproto._wire.bytestring import ByteString
from jproto._wire.field_types import FieldType

Check = Callable[[Any, Any], Any]
"""Takes a field, or anything else with a `name` and a `label`, and an argument."""

UNKNOWN_ENUM_NUMBER = "Can't get the number of an unknown enum value."


def refusal(field: Any, value: object, expected: str) -> TypeError:
    """The error for a value of the wrong type."""
    if value is None:
        return NullPointerException(_null_message(field))
    return TypeError(f"{field.label} takes {expected}, not {type(value).__qualname__}")


def _null_message(field: Any) -> str:
    if field.label != field.name:  # The key or the value of a map.
        return f"map {field.short_name}"
    return f"{field.name} does not take None"


def null_element(index: int) -> NullPointerException:
    return NullPointerException(f"Element at index {index} is null.")


def as_int(field: Any, value: Any, expected: str) -> int:
    if not isinstance(value, bool):
        try:
            return operator.index(value)
        except TypeError:  # A NumPy array has `__index__`, but mostly refuses it.
            pass
    raise refusal(field, value, expected)


@cache
def integer(bits: int, unsigned: bool) -> Check:
    """Unsigned fields take both spellings of a number and store Java's, the signed one."""
    half = 1 << (bits - 1)
    end = 2 * half if unsigned else half

    def check(field: Any, value: Any) -> int:
        if type(value) is int and value.bit_length() < bits:
            return value
        number = as_int(field, value, "an int")
        if not -half <= number < end:
            shown = number if number.bit_length() < 200 else "the number"
            raise ValueError(
                f"{field.label} takes {-half} to {end - 1}; {shown} is out of range"
            )
        return number if number < half else number - 2 * half

    return check


int32 = integer(32, unsigned=False)


def double(field: Any, value: Any) -> float:
    if type(value) is float:
        return value
    if not isinstance(value, float | int):
        from numbers import Real  # NumPy's scalars

        if not isinstance(value, Real):
            raise refusal(field, value, "a float")
    elif isinstance(value, bool):
        raise refusal(field, value, "a float")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{field.label}: the number is out of range") from None


def float32(field: Any, value: Any) -> float:
    return c.float_of(c.float_bits(double(field, value)))


def boolean(field: Any, value: Any) -> bool:
    is_numpy_bool = getattr(getattr(value, "dtype", None), "kind", "") == "b"
    if type(value) is bool or (is_numpy_bool and value.shape == ()):
        return bool(value)
    raise refusal(field, value, "a bool")


def string(field: Any, value: Any) -> str:
    if not isinstance(value, str):
        raise refusal(field, value, "a str")
    return value if type(value) is str else str.__str__(value)


def byte_string(field: Any, value: Any) -> ByteString:
    if not isinstance(value, ByteString):
        raise refusal(field, value, "a ByteString (see ByteString.copyFrom)")
    return value


def enum(field: Any, value: Any) -> int:
    if type(value) is not field.enum_class:
        raise refusal(field, value, f"a {field.enum_class.__qualname__}")
    number: int | None = field.numbers.get(value)
    if number is None:
        raise IllegalArgumentException(UNKNOWN_ENUM_NUMBER)
    return number


def message(field: Any, value: Any) -> Any:
    expected = field.child.message_class
    if type(value) is not expected:
        raise refusal(field, value, f"a {expected.__qualname__}")
    return value


def string_bytes(field: Any, value: Any) -> str:
    """The argument of `setXBytes`."""
    text = utf8.text_of(byte_string(field, value).toByteArray())
    if field.checks_utf8 and type(text) is utf8.RawText:
        raise IllegalArgumentException("Byte string is not UTF-8.")
    return text


def listed(field: Any, values: Any) -> list[Any] | tuple[Any, ...]:
    """The argument of `addAllX`, read to its end."""
    if type(values) is list or isinstance(values, tuple):
        return values
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise refusal(field, values, "an iterable of values")
    return values.tolist() if hasattr(values, "tolist") else list(values)


_BY_JAVA_TYPE: dict[str, tuple[Check, type | None]] = {
    "FLOAT": (float32, float),
    "DOUBLE": (double, float),
    "BOOLEAN": (boolean, bool),
    "STRING": (string, str),
    "BYTE_STRING": (byte_string, ByteString),
    "ENUM": (enum, None),
    "MESSAGE": (message, None),
}


def for_type(field_type: FieldType) -> tuple[Check, type | None]:
    """The check, and the Python type that usually needs no conversion."""
    if field_type.bits:
        return integer(field_type.bits, field_type.unsigned), int
    return _BY_JAVA_TYPE[field_type.java_type]
