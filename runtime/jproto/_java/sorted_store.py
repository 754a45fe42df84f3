"""What a sorted map or set has in place of a dict: a sorted list, and ranges of it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, MutableMapping
from copy import copy
from functools import cmp_to_key, partial
from typing import Any, NamedTuple, Self

from jproto._java.comparator import compare_naturally
from jproto._java.map_views import Entry
from jproto._java.objects import not_none, string_order
from jproto._lang import IllegalArgumentException

_Natural = cmp_to_key(compare_naturally)


def _natural_rank(key: Any) -> Any:
    if isinstance(key, str):
        return string_order(key)
    return key if type(key) is int else _Natural(not_none(key, "A key"))


def _backwards(order: Callable[[Any, Any], int], a: Any, b: Any) -> int:
    return order(b, a)


class Bound(NamedTuple):
    key: Any
    inclusive: bool


class SortedStore(MutableMapping[Any, Any]):
    """A range of it, or its reverse, shares its lists, which are always ascending."""

    def __init__(self, order: Callable[[Any, Any], int] | None) -> None:
        self._order = order
        self.rank: Callable[[Any], Any] = cmp_to_key(order) if order else _natural_rank
        self._ranks: list[Any] = []
        self._pairs: list[tuple[Any, Any]] = []
        self._lower: tuple[Bound, ...] = ()
        self._upper: tuple[Bound, ...] = ()
        self._is_descending = False

    @property
    def order(self) -> Callable[[Any, Any], int] | None:
        if self._is_descending:
            return partial(_backwards, self._order or compare_naturally)
        return self._order

    def descending(self) -> Self:
        view = copy(self)
        view._is_descending = not self._is_descending
        return view

    def within(self, start: Bound | None = None, end: Bound | None = None) -> Self:
        self.check_range(start, end)
        lower, upper = (end, start) if self._is_descending else (start, end)
        view = copy(self)
        view._lower += (lower,) if lower else ()
        view._upper += (upper,) if upper else ()
        return view

    def check_range(self, start: Bound | None, end: Bound | None) -> None:
        for name, bound in (("fromKey", start), ("toKey", end)):
            # An open end may lie on an open end of this range.
            if bound and not self._admits(self.rank(bound.key), not bound.inclusive):
                raise IllegalArgumentException(f"{name} out of range")
        if start and end and self.comes_after(start.key, end.key):
            raise IllegalArgumentException("fromKey > toKey")

    def comes_after(self, key: Any, other: Any) -> bool:
        left, right = self.rank(key), self.rank(other)
        return bool(left < right if self._is_descending else left > right)

    def pairs(self) -> Iterator[tuple[Any, Any]]:
        return (self._pairs[index] for index in self._indexes())

    def first(self) -> Entry[Any, Any] | None:
        return next(map(Entry, self.pairs()), None)

    def last(self) -> Entry[Any, Any] | None:
        indexes = self._indexes()
        return Entry(self._pairs[indexes[-1]]) if indexes else None

    def nearest(self, bound: Bound, *, later: bool) -> Entry[Any, Any] | None:
        span = self._span()
        if later != self._is_descending:
            index = max(self._start(bound), span.start)
        else:
            index = min(self._stop(bound), span.stop) - 1
        return Entry(self._pairs[index]) if index in span else None

    def _start(self, lower: Bound) -> int:
        cut = bisect_left if lower.inclusive else bisect_right
        return cut(self._ranks, self.rank(lower.key))

    def _stop(self, upper: Bound) -> int:
        cut = bisect_right if upper.inclusive else bisect_left
        return cut(self._ranks, self.rank(upper.key))

    def _span(self) -> range:
        return range(
            max(map(self._start, self._lower), default=0),
            min(map(self._stop, self._upper), default=len(self._ranks)),
        )

    def _indexes(self) -> range:
        return self._span()[::-1] if self._is_descending else self._span()

    def _admits(self, rank: Any, with_open_ends: bool = False) -> bool:
        def is_end(bound: Bound) -> bool:
            return (bound.inclusive or with_open_ends) and rank == self.rank(bound.key)

        return all(
            rank > self.rank(bound.key) or is_end(bound) for bound in self._lower
        ) and all(rank < self.rank(bound.key) or is_end(bound) for bound in self._upper)

    def _place(self, rank: Any) -> tuple[int, bool]:
        index = bisect_left(self._ranks, rank)
        return index, index < len(self._ranks) and self._ranks[index] == rank

    def index(self, key: Any) -> int:
        index, is_there = self._place(rank := self.rank(key))
        if not (is_there and self._admits(rank)):
            raise KeyError(key)
        return index

    def __getitem__(self, key: Any) -> Any:
        return self._pairs[self.index(key)][1]

    def __setitem__(self, key: Any, value: Any) -> None:
        index, is_there = self._place(rank := self.rank(key))
        if not self._admits(rank):
            raise IllegalArgumentException("key out of range")
        if is_there:
            self._pairs[index] = self._pairs[index][0], value
        else:
            self._ranks.insert(index, rank)
            self._pairs.insert(index, (key, value))

    def __delitem__(self, key: Any) -> None:
        index = self.index(key)
        del self._ranks[index], self._pairs[index]

    def clear(self) -> None:
        span = self._span()
        del self._ranks[span.start : span.stop], self._pairs[span.start : span.stop]

    def __len__(self) -> int:
        return len(self._span())

    def __iter__(self) -> Iterator[Any]:
        return (key for key, _ in self.pairs())

    def __reversed__(self) -> Iterator[Any]:
        return iter(self.descending())
