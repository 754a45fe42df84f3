"""A long list of floats, held as the bytes that go on the wire."""

from __future__ import annotations

import struct
import sys
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from jproto._java.lists import FloatList, ListView

LONG = 1024
"""Shorter lists are not worth the detour."""

_ONE, _ZERO = struct.pack("f", 1), struct.pack("f", 0)


class FloatArray(ListView[float]):
    __slots__ = ("numbers",)

    def __init__(self, numbers: array[float]) -> None:
        super().__init__(lambda: numbers)
        self.numbers = numbers

    def __iter__(self) -> Iterator[float]:
        return iter(self.numbers)

    def toString(self) -> str:
        return FloatList(self.numbers).toString()


def pack(items: Sequence[Any]) -> FloatArray | None:
    """None if an item needs a closer look."""
    if sys.byteorder != "little" or type(items[0]) is not float:
        return None
    try:
        # A quick way to meet a Decimal or a NumPy scalar, which struct would take.
        if type(sum(items)) is not float:
            return None
        data = struct.Struct(f"{len(items)}f").pack(*items)
    except (struct.error, OverflowError, TypeError):
        return None
    # struct takes a bool for a number. Most data shows at a glance that it has none.
    if (_ONE in data or _ZERO in data) and bool in set(map(type, items)):
        return None
    return FloatArray(array("f", data))
