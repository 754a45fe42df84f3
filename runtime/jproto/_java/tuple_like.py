"""The base of the read-only lists, compiled so that indexing runs no Python."""

from __future__ import annotations

from typing import Any


class TupleLike(list):  # type: ignore[type-arg]  # Cython takes no subscript here.
    """A list whose slices are tuples."""

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        items: list[Any] = self
        if type(index) is slice:
            return tuple(_item_of(items, index))
        return _item_of(items, index)


_item_of: Any = list.__getitem__
