"""The compiled bases of the pointers that getters make in great numbers."""

from __future__ import annotations

from typing import Any

from jproto._core import storage
from jproto._core.cell import Cell
from jproto._lang import ABSENT
from jproto._layout.layout import Layout
from jproto._native import c
from jproto._wire import charsets, utf8


class Handle:
    """The base of every pointer."""

    __slots__ = ("__weakref__", "_cell", "_view")

    _cell: Cell
    """The message that it points at, or whose map it does."""
    _view: Any
    """Most pointers that getters make never move, and get a view only on demand."""


class BytesHandle(Handle):
    __slots__ = ("_data",)

    _data: Any
    """What a getter returned, until the pointer needs a view."""

    def getString(self, charset: Any = ABSENT, /) -> str:
        """`getStringBytes()` as text; the default is UTF-8."""
        pointer: Any = self
        data: bytes = self._data if self._view is None else pointer.getStringBytes()
        if charset is not ABSENT:
            return charsets.decode(data, charset)
        if c.is_utf8(data, 0, len(data)):
            return c.text(data, 0, len(data))
        return utf8.decode_lossy(data)


def copy_of(cls: Any, data: Any) -> Any:
    """A `BytePointer` to a copy of `data`, as a getter returns it."""
    handle: BytesHandle = c.allocate(cls, BytesHandle)
    handle._view = None
    handle._data = data if type(data) is bytes else bytes(data)
    return handle


def pointer(cell: Cell) -> Any:
    """The message object of `cell`: the same one for as long as anyone keeps it."""
    if cell.handle is not None:
        known = cell.handle()
        if known is not None:
            return known
    cell.check_alive()
    layout: Layout = storage.layout_of(cell)
    handle: Handle = c.allocate(layout.facade, Handle)
    handle._cell, handle._view = cell, None
    cell.handle = c.weak(handle)
    if cell.arena is not None:
        cell.arena.cells.add(cell)
    return handle
