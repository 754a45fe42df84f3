"""Checks of arguments that Java's compiler would make."""

from __future__ import annotations

from operator import index
from typing import Any, TypeAlias

from jproto._lang import ABSENT, IndexOutOfBoundsException, NullPointerException

Buffer: TypeAlias = bytes | bytearray | memoryview
WritableBuffer: TypeAlias = bytearray | memoryview

MAX_INT = 0x7FFFFFFF
MASK_32 = 0xFFFFFFFF
MASK_64 = 0xFFFFFFFFFFFFFFFF


def wrong_type(value: object, expected: str) -> TypeError:
    if value is None:
        return NullPointerException(f"Expected {expected}, got None")
    return TypeError(f"Expected {expected}, got {type(value).__qualname__}")


def _integer(value: Any, low: int, high: int, kind: str) -> int:
    if type(value) is bool or not hasattr(value, "__index__"):
        raise wrong_type(value, "an int")
    number = index(value)
    if not low <= number <= high:
        raise ValueError(f"Value out of range for {kind}: {number}")
    return number


def int32(value: int) -> int:
    if type(value) is int and -0x80000000 <= value <= MAX_INT:
        return value
    return _integer(value, -0x80000000, MAX_INT, "int32")


def int64(value: int) -> int:
    if type(value) is int and -(2**63) <= value < 2**63:
        return value
    return _integer(value, -(2**63), 2**63 - 1, "int64")


def bits32(value: int) -> int:
    """The unsigned form of 32 bits that are spelled signed or unsigned."""
    if type(value) is int and 0 <= value <= MASK_32:
        return value
    return _integer(value, -0x80000000, MASK_32, "32 bits") & MASK_32


def bits64(value: int) -> int:
    """The unsigned form of 64 bits that are spelled signed or unsigned."""
    if type(value) is int and 0 <= value <= MASK_64:
        return value
    return _integer(value, -(2**63), MASK_64, "64 bits") & MASK_64


def signed32(value: int) -> int:
    """Java's cast to int."""
    return ((value + 0x80000000) & MASK_32) - 0x80000000


def signed64(value: int) -> int:
    """Java's cast to long."""
    return ((value + 2**63) & MASK_64) - 2**63


def double(value: Any) -> float:
    if type(value) is bool or not hasattr(value, "__float__"):
        raise wrong_type(value, "a float")
    try:
        return float(value)
    except OverflowError:
        raise ValueError("Value out of range for double") from None


def boolean(value: bool) -> bool:
    if type(value) is not bool:
        raise wrong_type(value, "a bool")
    return value


def text(value: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(value, "a str")
    return value


def span(begin: int, end: int, size: int) -> None:
    """Refuse a range that does not lie inside `size` bytes."""
    if begin < 0:
        raise IndexOutOfBoundsException(f"Beginning index: {begin} < 0")
    if end < begin:
        raise IndexOutOfBoundsException(
            f"Beginning index larger than ending index: {begin}, {end}"
        )
    if end > size:
        raise IndexOutOfBoundsException(f"End index: {end} >= {size}")


def readable(data: Buffer, offset: int = ABSENT, length: int = ABSENT) -> Buffer:
    """`data`, or the given part of it, as a flat run of bytes."""
    if not isinstance(data, bytes | bytearray):
        if not isinstance(data, memoryview):
            raise wrong_type(data, "bytes, a bytearray or a memoryview")
        data = data.cast("B") if data.c_contiguous and data.nbytes else data.tobytes()
    if offset is ABSENT:
        return data
    if length is ABSENT:
        raise TypeError("An offset needs a length")
    begin = int32(offset)
    end = begin + int32(length)
    span(begin, end, len(data))
    return memoryview(data)[begin:end]


def writable(target: WritableBuffer) -> WritableBuffer:
    """`target` as a flat run of bytes that writes through."""
    if isinstance(target, bytearray):
        return target
    if isinstance(target, memoryview) and not target.readonly:
        return target.cast("B")
    raise wrong_type(target, "a bytearray or a writable memoryview")
