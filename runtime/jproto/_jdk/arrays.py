"""`java.util.Arrays`, for lists, and for `byte[]` as bytes."""

from __future__ import annotations

from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, TypeVar

from jproto._java.comparator import Order, sort
from jproto._java.objects import equal, fold_hashes, hash_code, to_string
from jproto._jdk.collection_tools import search
from jproto._lang import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NegativeArraySizeException,
)

T = TypeVar("T")


def _values(array: Sequence[T]) -> Sequence[Any]:
    """Java's bytes are signed."""
    if isinstance(array, bytes | bytearray):
        return memoryview(array).cast("b").tolist()
    return array


def _range(array: Sequence[object], start: int, end: int | None) -> slice:
    end = len(array) if end is None else end
    if start > end:
        raise IllegalArgumentException(f"fromIndex({start}) > toIndex({end})")
    if start < 0 or end > len(array):
        raise ArrayIndexOutOfBoundsException(f"Range [{start}, {end}) out of bounds")
    return slice(start, end)


def _store(array: MutableSequence[Any], span: slice, values: Iterable[Any]) -> None:
    is_bytes = isinstance(array, bytearray)
    array[span] = [value & 0xFF for value in values] if is_bytes else values


class Arrays:
    """`filler` is the default value of the array's type, such as 0 or None."""

    @staticmethod
    def copyOf(array: Sequence[Any], length: int, /, filler: object = None) -> Any:
        if length < 0:
            raise NegativeArraySizeException(str(length))
        return Arrays.copyOfRange(array, 0, length, filler)

    @staticmethod
    def copyOfRange(
        array: Sequence[Any], start: int, end: int, /, filler: object = None
    ) -> Any:
        if start > end:
            raise IllegalArgumentException(f"{start} > {end}")
        if not 0 <= start <= len(array):
            raise ArrayIndexOutOfBoundsException(f"Index {start} out of bounds")
        if isinstance(array, bytes | bytearray):
            return bytearray(array[start:end]).ljust(end - start, b"\0")
        return [*array[start:end], *[filler] * (end - len(array))]

    @staticmethod
    def arraycopy(
        source: Sequence[T],
        start: int,
        target: MutableSequence[T],
        offset: int,
        length: int,
        /,
    ) -> None:
        """`System.arraycopy`."""
        if length < 0:
            raise ArrayIndexOutOfBoundsException(f"The length {length} is negative")
        items = source[_range(source, start, start + length)]
        target[_range(target, offset, offset + length)] = items

    @staticmethod
    def fill(
        array: MutableSequence[T], value: T, /, start: int = 0, end: int | None = None
    ) -> None:
        span = _range(array, start, end)
        _store(array, span, [value] * (span.stop - start))

    @staticmethod
    def sort(
        array: MutableSequence[T],
        /,
        order: Order[T] | None = None,
        start: int = 0,
        end: int | None = None,
    ) -> None:
        span = _range(array, start, end)
        _store(array, span, sort(_values(array[span]), order))

    @staticmethod
    def binarySearch(
        array: Sequence[T], key: T, order: Order[T] | None = None, /
    ) -> int:
        return search(_values(array), key, order)

    @staticmethod
    def equals(a: Sequence[object] | None, b: Sequence[object] | None, /) -> bool:
        if a is None or b is None:
            return a is b
        return len(a) == len(b) and all(map(equal, a, b))

    @staticmethod
    def hashCode(array: Sequence[object] | None, /) -> int:
        return 0 if array is None else fold_hashes(map(hash_code, _values(array)), 1)

    @staticmethod
    def toString(array: Sequence[object] | None, /) -> str:
        return to_string(None if array is None else list(_values(array)))
