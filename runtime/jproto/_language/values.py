"""Java's checks of references and arrays, and assignment as an expression."""

from __future__ import annotations

from typing import Any, TypeVar, overload

from jproto._java import numbers
from jproto._java.objects import hash_code
from jproto._lang import (
    ArrayIndexOutOfBoundsException,
    ClassCastException,
    NegativeArraySizeException,
    NullPointerException,
    class_name,
)

T = TypeVar("T")


def not_null(value: T | None, /) -> T:
    """Throws where Java would, and Python would carry on with `None`."""
    if value is None:
        raise NullPointerException()
    return value


@overload
def cast(cls: type[T], value: object, /) -> T: ...
@overload
def cast(cls: Any, value: object, /) -> Any: ...
def cast(cls: Any, value: object, /) -> Any:
    """`(cls) value`."""
    if value is None or isinstance(value, cls):
        return value
    wanted = getattr(cls, "__qualname__", cls)
    raise ClassCastException(f"{type(value).__qualname__} cannot be cast to {wanted}")


def identity_string(value: object, /) -> str:
    """`Object.toString()`, which an override reaches through `super`."""
    return f"{class_name(type(value))}@{hash_code(value) & 0xFFFFFFFF:x}"


def float_to_string(value: float | None, /) -> str:
    """`String.valueOf` of a `float`, which has fewer digits than a `double`."""
    return "null" if value is None else numbers.float_to_string(value)


def index(position: int, /) -> int:
    """Refuses a negative index, which Python would count from the end."""
    if position < 0:
        raise ArrayIndexOutOfBoundsException(f"Index {position} out of bounds")
    return position


def array_size(size: int, /) -> int:
    """Refuses a negative size, which Python would take for zero."""
    if size < 0:
        raise NegativeArraySizeException(str(size))
    return size


def writable(data: bytes | bytearray, /) -> bytearray:
    """A `byte[]` from a library, in a form whose elements can be assigned."""
    return bytearray(data) if isinstance(data, bytes) else data


def set_field(owner: object, name: str, value: T, /) -> T:
    """`owner.name = value`, inside an expression."""
    setattr(owner, name, value)
    return value


def set_item(array: Any, position: int, value: T, /) -> T:
    """`array[position] = value`, inside an expression."""
    stored: Any = value
    array[position] = stored if isinstance(array, list) else stored & 0xFF
    return value
