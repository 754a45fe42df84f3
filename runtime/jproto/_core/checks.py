"""What each kind of field accepts, and the value that it then stores."""

from __future__ import annotations

import math
import operator
import struct
from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from jproto._core.values import RawText
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._wire import utf8
from jproto._wire.bytestring import ByteString

if TYPE_CHECKING:
    from jproto._core.fields import Field

Check = Callable[["Field", Any], Any]

UNKNOWN_ENUM_NUMBER = "Can't get the number of an unknown enum value."

_FLOAT32 = struct.Struct("<f")


def refusal(field: Field, value: object, expected: str) -> TypeError:
    """The error for a value of the wrong type."""
    if value is None:
        return NullPointerException(field.null_message)
    return TypeError(f"{field.label} takes {expected}, not {type(value).__qualname__}")


def as_int(field: Field, value: Any, expected: str) -> int:
    if not isinstance(value, bool):
        try:
            return operator.index(value)
        except TypeError:  # A NumPy array has `__index__`, but mostly refuses it.
            pass
    raise refusal(field, value, expected)


def integer(bits: int, unsigned: bool) -> Check:
    """Unsigned fields take both spellings of a number and store Java's, the signed one."""
    half = 1 << (bits - 1)
    end = 2 * half if unsigned else half

    def check(field: Field, value: Any) -> int:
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


def double(field: Field, value: Any) -> float:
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


def float32(field: Field, value: Any) -> float:
    if type(value) is not float:
        value = double(field, value)
    try:
        rounded: float = _FLOAT32.unpack(_FLOAT32.pack(value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)
    return rounded


def boolean(field: Field, value: Any) -> bool:
    is_numpy_bool = getattr(getattr(value, "dtype", None), "kind", "") == "b"
    if type(value) is bool or (is_numpy_bool and value.shape == ()):
        return bool(value)
    raise refusal(field, value, "a bool")


def string(field: Field, value: Any) -> str:
    if not isinstance(value, str):
        raise refusal(field, value, "a str")
    return value if type(value) is str else str.__str__(value)


def byte_string(field: Field, value: Any) -> ByteString:
    if not isinstance(value, ByteString):
        raise refusal(field, value, "a ByteString (see ByteString.copyFrom)")
    return value


def enum(field: Field, value: Any) -> int:
    if type(value) is not field.enum_class:
        raise refusal(field, value, f"a {field.enum_class.__qualname__}")
    number: int | None = value._number
    if number is None:
        raise IllegalArgumentException(UNKNOWN_ENUM_NUMBER)
    return number


def message(field: Field, value: Any) -> Any:
    expected = field.child.message_class
    if type(value) is not expected:
        raise refusal(field, value, f"a {expected.__qualname__}")
    return value


def text_of(data: bytes) -> str:
    """Decode a string field that is not checked for UTF-8."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        text = RawText(utf8.decode_lossy(data))
        text.raw = data
        return text


def bytes_of(text: str) -> bytes:
    return text.raw if type(text) is RawText else utf8.encode(text)


def string_bytes(field: Field, value: Any) -> str:
    """The argument of `setXBytes`."""
    text = text_of(byte_string(field, value).toByteArray())
    if field.checks_utf8 and type(text) is RawText:
        raise IllegalArgumentException("Byte string is not UTF-8.")
    return text


def listed(field: Field, values: Any) -> list[Any] | tuple[Any, ...]:
    """The argument of `addAllX`, read to its end."""
    if type(values) is list or isinstance(values, tuple):
        return values
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise refusal(field, values, "an iterable of values")
    return values.tolist() if hasattr(values, "tolist") else list(values)


def all_items(field: Field, values: Any, check: Check) -> Iterable[Any]:
    """Check every item before any is added."""
    items = listed(field, values)
    kinds = set(map(type, items))
    if kinds == {field.exact_type}:
        if check is float32:
            return array("f", items)
        if field.exact_type is not int:
            return items
        if max(min(items).bit_length(), max(items).bit_length()) < field.bits:
            return items
    if type(None) in kinds:
        index = next(i for i, item in enumerate(items) if item is None)
        raise NullPointerException(f"Element at index {index} is null.")
    return [check(field, item) for item in items]


def all_entries(field: Field, entries: Any, check_value: Check) -> dict[Any, Any]:
    """Check every entry before any is put."""
    if not isinstance(entries, Mapping):
        raise refusal(field, entries, "a mapping")
    keys, values = field.entry
    return {
        keys.check(keys, key): check_value(values, value)
        for key, value in entries.items()
    }
