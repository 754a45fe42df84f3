# cython: binding=True
"""The map that a message's getter returns, with a quick way through its entries."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jproto._java.map_views import Entry, EntrySet
from jproto._java.maps import JavaMap
from jproto._native import c


class FieldMap(JavaMap[Any, Any]):
    __slots__ = ("_by_key",)

    def __init__(self, by_key: dict[Any, Any]) -> None:
        JavaMap.__init__(self, by_key)
        self._by_key = by_key

    def entrySet(self) -> EntrySet[Any, Any]:
        entries = _FieldEntries(self)
        entries._by_key = self._by_key
        return entries


class _FieldEntries(EntrySet[Any, Any]):
    __slots__ = ("_by_key",)

    _by_key: dict[Any, Any]

    def __iter__(self) -> Iterator[Any]:
        return _entries(self._by_key)

    def __reduce__(self) -> tuple[Any, ...]:
        return EntrySet, (JavaMap(self._by_key),)


def _entries(by_key: dict[Any, Any]) -> Iterator[Any]:
    cls, entry = Entry, None
    for key, value in by_key.items():
        entry = c.pair(cls, entry, key, value)
        yield entry
