"""`java.util.Comparator`, and Java's natural order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cmp_to_key
from math import copysign
from typing import Any, Generic, TypeAlias, TypeVar, overload

from jproto._java.objects import not_none, string_order, utf16_units
from jproto._lang import ClassCastException

T = TypeVar("T")
U = TypeVar("U")


def _natural_key(value: Any) -> Any:
    """A key that Python orders as Java orders the values."""
    if isinstance(value, str):
        return string_order(value)
    if isinstance(value, (int, float)):
        # NaN is the largest number, and -0.0 comes before 0.0.
        return (1, 0, 0) if value != value else (0, value, value or copysign(1, value))
    return not_none(value, "A value to compare")


def compare_strings(a: str, b: str) -> int:
    """`String.compareTo`: the first difference of UTF-16 units, or that of the lengths."""
    left, right = utf16_units(a), utf16_units(b)
    for one, other in zip(left, right, strict=False):
        if one != other:
            return one - other
    return len(left) - len(right)


def compare_naturally(a: Any, b: Any) -> int:
    """`a.compareTo(b)`, or -1, 0 or 1 for Python's own types other than `str`."""
    if isinstance(a, str) and isinstance(b, str):
        return compare_strings(a, b)
    if hasattr(a, "compareTo"):
        result: int = a.compareTo(b)
        return result
    left, right = _natural_key(a), _natural_key(b)
    try:
        return -1 if left < right else 1 if right < left else 0
    except TypeError:
        raise ClassCastException(
            f"Cannot compare {type(a).__name__} with {type(b).__name__}"
        ) from None


def sort(items: Iterable[T], comparator: Callable[[T, T], int] | None) -> list[T]:
    """A stable sort; without a comparator, in natural order."""
    result = list(items)
    if comparator is None and set(map(type, result)) in ({int}, {float}, {str}):
        result.sort(key=_natural_key)
    else:
        result.sort(key=cmp_to_key(comparator or compare_naturally))
    return result


def _compares_two(function: Callable[..., Any]) -> bool:
    """Tells a comparator from a key extractor by its arity, as javac does."""
    from inspect import signature

    try:
        signature(function).bind(None)
    except TypeError:
        return True
    except ValueError:
        # A built-in without a signature, such as `str`.
        return False
    return False


class Comparator(Generic[T]):
    """A function of two values that is negative, zero or positive.

    Any such function serves where a comparator is expected; this class adds chaining.
    """

    __module__ = "jproto"
    __slots__ = ("_compare",)

    def __init__(self, compare: Callable[[T, T], int], /) -> None:
        self._compare = not_none(compare, "compare")

    def compare(self, a: T, b: T, /) -> int:
        return self._compare(a, b)

    def __call__(self, a: T, b: T, /) -> int:
        return self._compare(a, b)

    @staticmethod
    def naturalOrder() -> Comparator[Any]:
        return Comparator(compare_naturally)

    @staticmethod
    def reverseOrder() -> Comparator[Any]:
        return Comparator.naturalOrder().reversed()

    @staticmethod
    def comparing(
        key: Callable[[U], Any], comparator: Callable[[Any, Any], int] | None = None, /
    ) -> Comparator[U]:
        not_none(key, "key")
        compare = comparator or compare_naturally
        return Comparator(lambda a, b: compare(key(a), key(b)))

    @staticmethod
    def comparingInt(key: Callable[[U], int], /) -> Comparator[U]:
        return Comparator.comparing(key)

    @staticmethod
    def comparingLong(key: Callable[[U], int], /) -> Comparator[U]:
        return Comparator.comparing(key)

    @staticmethod
    def comparingDouble(key: Callable[[U], float], /) -> Comparator[U]:
        return Comparator.comparing(key)

    @staticmethod
    def nullsFirst(comparator: Callable[[U, U], int] | None, /) -> Comparator[U | None]:
        return _placing_none(comparator, -1)

    @staticmethod
    def nullsLast(comparator: Callable[[U, U], int] | None, /) -> Comparator[U | None]:
        return _placing_none(comparator, 1)

    def reversed(self) -> Comparator[T]:
        return Comparator(lambda a, b: self._compare(b, a))

    @overload
    def thenComparing(self, other: Callable[[T, T], int], /) -> Comparator[T]: ...
    @overload
    def thenComparing(
        self,
        key: Callable[[T], Any],
        comparator: Callable[[Any, Any], int] | None = None,
        /,
    ) -> Comparator[T]: ...
    def thenComparing(
        self,
        other: Callable[..., Any],
        comparator: Callable[[Any, Any], int] | None = None,
        /,
    ) -> Comparator[T]:
        """Break ties with another comparator, or by a key.

        Overloads:
            thenComparing(other)
            thenComparing(key, comparator=None)
        """
        if not callable(not_none(other, "other")):
            raise TypeError(f"Expected a function, got {type(other).__name__}")
        if comparator is not None or not _compares_two(other):
            other = Comparator.comparing(other, comparator)
        return Comparator(lambda a, b: self._compare(a, b) or other(a, b))

    def thenComparingInt(self, key: Callable[[T], int], /) -> Comparator[T]:
        return self.thenComparing(key)

    def thenComparingLong(self, key: Callable[[T], int], /) -> Comparator[T]:
        return self.thenComparing(key)

    def thenComparingDouble(self, key: Callable[[T], float], /) -> Comparator[T]:
        return self.thenComparing(key)


Order: TypeAlias = Comparator[T] | Callable[[T, T], int]
"""Names the class too, so that mypy can type the lambda in `comparing(lambda ...)`."""


def _placing_none(
    comparator: Callable[[T, T], int] | None, side: int
) -> Comparator[T | None]:
    def compare(a: T | None, b: T | None) -> int:
        if a is None or b is None:
            return side * ((a is None) - (b is None))
        return 0 if comparator is None else comparator(a, b)

    return Comparator(compare)
