"""`java.util.concurrent.ConcurrentHashMap`."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar

from jproto._java.mutable import HashMap
from jproto._java.objects import as_key, not_none

K = TypeVar("K")
V = TypeVar("V")


def _locked(method: Callable[..., Any]) -> Callable[..., Any]:
    def locked(self: ConcurrentHashMap[Any, Any], /, *arguments: Any) -> Any:
        with self._lock:
            return method(self, *arguments)

    return wraps(method)(locked)


class ConcurrentHashMap(HashMap[K, V]):
    """Each change is one step, and the map may change while it is iterated."""

    __slots__ = ("_lock",)

    def __init__(self, entries: Mapping[K, V] | None = None, /) -> None:
        super().__init__(entries)
        self._lock = threading.RLock()

    def __iter__(self) -> Iterator[K]:
        return iter(self._data.copy())

    def _values(self) -> Iterable[V]:
        return self._data.copy().values()

    def _pairs(self) -> Iterator[tuple[K, V]]:
        return iter(self._data.copy().items())

    def _stored_key(self, key: Any) -> Any:
        return as_key(not_none(key, "A key"))

    def _stored_value(self, value: Any) -> Any:
        return not_none(value, "A value")


if not TYPE_CHECKING:
    for _name in (
        "clear compute computeIfAbsent computeIfPresent merge pop put putAll "
        "putIfAbsent remove replace setdefault"
    ).split():
        setattr(ConcurrentHashMap, _name, _locked(getattr(HashMap, _name)))
