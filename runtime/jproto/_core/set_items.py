"""An item of a MessageSet, which Java keeps as bytes until it is read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any


class SetItem:
    """Stands in an extension's slot. It is written as it came, read or not.

    This module is not compiled: reading one item can need another, and Python's limit
    on recursion then protects the stack.
    """

    __slots__ = ("_message", "_read", "data", "end", "extensions", "layout", "start")

    def __init__(
        self,
        read: Callable[[SetItem], Any],
        layout: Any,
        extensions: Any,
        data: bytes,
        start: int,
        end: int,
    ) -> None:
        self._read, self.layout, self.extensions = read, layout, extensions
        self.data, self.start, self.end = data, start, end
        self._message: Any = None

    def message(self) -> Any:
        if self._message is None:
            message = self._read(self)
            if self._message is None:  # Of threads, all use the first one's.
                self._message = message
        return self._message

    def followed_by(self, other: SetItem) -> SetItem:
        data = self.data[self.start : self.end] + other.data[other.start : other.end]
        return SetItem(self._read, self.layout, self.extensions, data, 0, len(data))
