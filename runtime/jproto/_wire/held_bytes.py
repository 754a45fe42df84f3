"""The storage of a `ByteString`, compiled so that the core reaches it quickly."""

from __future__ import annotations

from typing import Any

from jproto._native import c
from jproto._wire import rope


class HeldBytes:
    __slots__ = ("_data",)
    _data: rope.Piece

    def size(self) -> int:
        return len(self._data)

    def __len__(self) -> int:
        return len(self._data)

    def toByteArray(self) -> bytes:
        return flat(self)


def hold(cls: Any, data: Any) -> Any:
    held: HeldBytes = c.allocate(cls, HeldBytes)
    held._data = data
    return held


def flat(held: HeldBytes) -> bytes:
    if type(held._data) is not bytes:
        held._data = rope.flatten(held._data)
    return held._data
