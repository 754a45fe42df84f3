"""The object that is a message or a builder, and what its slots can hold.

A slot is None while its field is unset. Otherwise it holds:

| Field | In a message | Also in a builder |
|---|---|---|
| Singular | The value, or a `SetItem` | A child builder |
| Repeated | A frozen list that has items, or a `Run` | A `list`, or a `Live` one |
| Map | `Entries` | A `dict`, or a `Live` one |
"""

from __future__ import annotations

from typing import Any

from jproto._layout.layout import Field, Layout
from jproto._native import c


class Record:
    __slots__ = (
        "__weakref__",
        "_above",
        "_complete",
        "_end",
        "_has_live",
        "_has_open",
        "_hash",
        "_is_builder",
        "_layout",
        "_size",
        "_slots",
        "_snapshot",
        "_source",
        "_start",
        "_tidy",
        "_ties",
        "_writable",
    )

    _layout: Layout
    _slots: Any
    """None until a parsed message is first read. Shared, unless `_writable`."""
    _is_builder: c.Flag

    _source: Source
    """The input whose range a parsed message stands for; otherwise None."""
    _start: int
    _end: int
    _tidy: c.Flag
    """Whether that range is known to be what Java would write."""
    _size: int
    """-1 until it is known."""
    _hash: int
    """0 until it is known."""
    _complete: c.Flag
    """Whether it is known to have all required fields, at every depth."""

    _writable: c.Flag
    """Whether a builder has changed since it last gave its slots to a message."""
    _has_open: c.Flag
    """Whether a slot may hold a `list` or a `dict`."""
    _has_live: c.Flag
    """Whether a slot may hold a child builder or a `Live` collection."""
    _above: Ties
    """Those of a child builder's parent; otherwise None."""
    _ties: Ties
    """None unless the builder has had children."""
    _snapshot: Record
    """The message that stands for a tied builder; None once the builder has changed."""


class Ties:
    """Passes a change up a tree of builders. It points at none, so there is no cycle."""

    __slots__ = ("above", "stale")

    above: Ties
    stale: c.Flag
    """Whether a builder below has changed since the snapshot."""


class Live:
    """A list or a dict that may hold child builders, and so outlives a build."""

    __slots__ = ("content",)

    content: Any


class Entries:
    """The entries of a message's map, with the forms in which they have been shown."""

    __slots__ = ("by_key", "reflected", "view")

    def __init__(self, by_key: dict[Any, Any]) -> None:
        self.by_key = by_key
        self.view: Any = None
        self.reflected: Any = None


class Run:
    """A list that is still a range of the input, tags included."""

    __slots__ = (
        "count",
        "cursor",
        "end",
        "field",
        "items",
        "marks",
        "shown",
        "source",
        "start",
    )

    source: Source
    field: Field
    start: c.Index
    end: c.Index
    count: c.Index
    items: Any
    """The frozen list, once it has been read."""
    shown: Any
    """The copy that users get, once it has been asked for."""
    marks: Any
    """None, or where some of its varints start."""
    cursor: c.Long
    """-1, or the index and the position of the varint after the last one read, as one
    number, so that no thread sees half of it."""


class Source:
    """Checked input. The reader's subclass does the work, which needs builders."""

    __slots__ = (
        "complete",
        "data",
        "extensions",
        "group_ends",
        "has_maps",
        "tidy",
        "untidy_at",
    )

    data: bytes
    tidy: c.Flag
    """Whether all of it is known to be what Java would write."""
    untidy_at: c.Index
    """Where it was last found not to be, or -1."""
    extensions: Any
    """None, or `extensions[layout][number]` is a field or None: always the same one."""
    complete: c.Flag
    has_maps: c.Flag
    """Whether some map may have more than one entry."""
    group_ends: Any
    """None, or where some deep groups end, by where they start."""

    def open(self, message: Record) -> Any:
        """Fill the message's slots, and return them."""
        raise NotImplementedError

    def items(self, run: Run) -> Any:
        raise NotImplementedError
