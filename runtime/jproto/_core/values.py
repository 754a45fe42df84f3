"""How a builder, and a message that it built, hold their fields."""

from __future__ import annotations

from collections.abc import Callable, Sized
from typing import Any

UNKNOWN = "unknown"
"""The key of the unknown fields. Every field's key ends in a number."""

RAW_TEXT = "raw_text"
"""Set when a string may be a `RawText`; upb must then not write these values."""

NOTHING_OPEN: dict[str, Any] = {}
"""Shared by all builders with no open collection; never written."""

ABSENT: Any = type("Absent", (), {"__repr__": lambda self: "ABSENT"})()
"""An argument that was not given; None is a mistake that Java reports."""


class Values:
    """The fields that were set, as attributes named by `Field.key`.

    Each message type has a subclass whose class attributes are the defaults. So a
    getter reads it exactly as it reads a upb message, and `__dict__` is what upb's
    constructor takes.
    """

    unknown: Any = None

    def HasField(self, key: str) -> bool:
        return key in self.__dict__


class Deferred:
    """A list or a map of a parsed message that nobody has read yet."""

    __slots__ = ("_opened", "_opener", "parent", "source")

    def __init__(
        self, opener: Callable[[Any], Any], source: Sized, parent: Any
    ) -> None:
        self.parent = parent
        self.source = source
        self._opener = opener
        self._opened: Any = None

    def __bool__(self) -> bool:
        # False sends a generated getter down its slow path.
        return False

    def __len__(self) -> int:
        return len(self.source)

    def open(self) -> Any:
        if self._opened is None:
            self._opened = self._opener(self.source)
        return self._opened


class RawText(str):
    """A proto2 string whose bytes are not UTF-8, and must be written back unchanged."""

    raw: bytes


def stored(values: Values, key: str) -> Any:
    """The value under `key`, or None."""
    value = values.__dict__.get(key)
    return value.open() if type(value) is Deferred else value
