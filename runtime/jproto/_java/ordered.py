"""The comparisons of an enum, compiled so that `==` on constants runs no Python."""

from __future__ import annotations

from typing import Any

from jproto._lang import NullPointerException


class Ordered:
    """Equal only to itself, and ordered by its `_ordinal`."""

    __slots__ = ()

    def __hash__(self) -> int:
        return id(self) >> 4

    def __lt__(self, other: Any) -> bool:
        return difference(self, other) < 0

    def __le__(self, other: Any) -> bool:
        return difference(self, other) <= 0

    def __gt__(self, other: Any) -> bool:
        return difference(self, other) > 0

    def __ge__(self, other: Any) -> bool:
        return difference(self, other) >= 0


def difference(constant: Any, other: Any) -> int:
    if other is None:
        raise NullPointerException("Cannot compare an enum constant with None")
    if type(other) is not type(constant):
        raise TypeError(f"Cannot compare {constant!r} with {other!r}")
    return int(constant._ordinal - other._ordinal)
