"""`TreeMap` and `TreeSet`, on a sorted list."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import cmp_to_key
from typing import Any, Self, TypeVar

from jproto._java.comparator import compare_naturally
from jproto._java.map_views import Entry
from jproto._java.maps import WritableMap
from jproto._java.mutable import HashSet
from jproto._java.objects import not_none, string_order
from jproto._lang import IllegalArgumentException, NoSuchElementException

K = TypeVar("K")
V = TypeVar("V")

_Natural = cmp_to_key(compare_naturally)


def _natural_rank(key: Any) -> Any:
    if isinstance(key, str):
        return string_order(key)
    return key if type(key) is int else _Natural(not_none(key, "A key"))


class _Store(MutableMapping[Any, Any]):
    """What a tree has in place of a dict. A range of it shares its lists."""

    def __init__(self, order: Callable[[Any, Any], int] | None) -> None:
        self.order = order
        self.rank: Callable[[Any], Any] = cmp_to_key(order) if order else _natural_rank
        self.ranks: list[Any] = []
        self.pairs: list[tuple[Any, Any]] = []
        self.lower: tuple[tuple[Any, bool], ...] = ()
        self.upper: tuple[tuple[Any, bool], ...] = ()

    def cut(self, key: Any, *, after: bool) -> int:
        return (bisect_right if after else bisect_left)(self.ranks, self.rank(key))

    def span(self) -> range:
        starts = [self.cut(key, after=not inclusive) for key, inclusive in self.lower]
        stops = [self.cut(key, after=inclusive) for key, inclusive in self.upper]
        return range(max(starts, default=0), min(stops, default=len(self.ranks)))

    def within(self, lower: Any = None, upper: Any = None) -> _Store:
        """Each bound is a key, and whether it belongs to the range."""
        part = _Store(self.order)
        part.ranks, part.pairs = self.ranks, self.pairs
        part.lower = (*self.lower, lower) if lower else self.lower
        part.upper = (*self.upper, upper) if upper else self.upper
        return part

    def admits(self, rank: Any) -> bool:
        return all(
            rank > self.rank(key) or (inclusive and rank == self.rank(key))
            for key, inclusive in self.lower
        ) and all(
            rank < self.rank(key) or (inclusive and rank == self.rank(key))
            for key, inclusive in self.upper
        )

    def place(self, rank: Any) -> tuple[int, bool]:
        index = bisect_left(self.ranks, rank)
        return index, index < len(self.ranks) and self.ranks[index] == rank

    def index(self, key: Any) -> int:
        index, is_there = self.place(rank := self.rank(key))
        if not (is_there and self.admits(rank)):
            raise KeyError(key)
        return index

    def below(self, stop: int) -> Entry[Any, Any] | None:
        span = self.span()
        return self._entry(min(stop, span.stop) - 1, span)

    def from_(self, start: int) -> Entry[Any, Any] | None:
        span = self.span()
        return self._entry(max(start, span.start), span)

    def _entry(self, index: int, span: range) -> Entry[Any, Any] | None:
        return Entry(self.pairs[index]) if index in span else None

    def __getitem__(self, key: Any) -> Any:
        return self.pairs[self.index(key)][1]

    def __setitem__(self, key: Any, value: Any) -> None:
        index, is_there = self.place(rank := self.rank(key))
        if not self.admits(rank):
            raise IllegalArgumentException("key out of range")
        if is_there:
            self.pairs[index] = self.pairs[index][0], value
        else:
            self.ranks.insert(index, rank)
            self.pairs.insert(index, (key, value))

    def __delitem__(self, key: Any) -> None:
        index = self.index(key)
        del self.ranks[index], self.pairs[index]

    def __len__(self) -> int:
        return len(self.span())

    def __iter__(self) -> Iterator[Any]:
        return (self.pairs[index][0] for index in self.span())

    def __reversed__(self) -> Iterator[Any]:
        return (self.pairs[index][0] for index in reversed(self.span()))


def _key(entry: Entry[K, Any] | None) -> K | None:
    return None if entry is None else entry[0]


def _only_key(entry: Entry[K, Any] | None) -> K:
    if entry is None:
        raise NoSuchElementException()
    return entry[0]


class TreeMap(WritableMap[K, V]):
    """A changeable map in the order of its keys: their own, or a comparator's."""

    __slots__ = ("_store",)

    _store: _Store

    def __init__(
        self,
        entries: Mapping[K, V] | None = None,
        /,
        order: Callable[[K, K], int] | None = None,
    ) -> None:
        self._show(_Store(order))
        self._store.update(entries or {})

    def _show(self, store: Any) -> Self:
        self._data = self._store = store
        return self

    def _pairs(self) -> Iterator[tuple[K, V]]:
        return (self._store.pairs[index] for index in self._store.span())

    def _values(self) -> Iterable[V]:
        return (value for _, value in self._pairs())

    def __reduce__(self) -> tuple[Any, ...]:
        return TreeMap, (dict(self._pairs()), self._store.order)

    def comparator(self) -> Callable[[K, K], int] | None:
        return self._store.order

    def firstEntry(self) -> Entry[K, V] | None:
        return self._store.from_(0)

    def lastEntry(self) -> Entry[K, V] | None:
        return self._store.below(len(self._store.ranks))

    def lowerEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.below(self._store.cut(key, after=False))

    def floorEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.below(self._store.cut(key, after=True))

    def ceilingEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.from_(self._store.cut(key, after=False))

    def higherEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.from_(self._store.cut(key, after=True))

    def firstKey(self) -> K:
        return _only_key(self.firstEntry())

    def lastKey(self) -> K:
        return _only_key(self.lastEntry())

    def lowerKey(self, key: K, /) -> K | None:
        return _key(self.lowerEntry(key))

    def floorKey(self, key: K, /) -> K | None:
        return _key(self.floorEntry(key))

    def ceilingKey(self, key: K, /) -> K | None:
        return _key(self.ceilingEntry(key))

    def higherKey(self, key: K, /) -> K | None:
        return _key(self.higherEntry(key))

    def _poll(self, entry: Entry[K, V] | None) -> Entry[K, V] | None:
        if entry is not None:
            del self[entry[0]]
        return entry

    def pollFirstEntry(self) -> Entry[K, V] | None:
        return self._poll(self.firstEntry())

    def pollLastEntry(self) -> Entry[K, V] | None:
        return self._poll(self.lastEntry())

    def headMap(self, end: K, inclusive: bool = False, /) -> TreeMap[K, V]:
        return TreeMap[K, V]()._show(self._store.within(upper=(end, inclusive)))

    def tailMap(self, start: K, inclusive: bool = True, /) -> TreeMap[K, V]:
        return TreeMap[K, V]()._show(self._store.within(lower=(start, inclusive)))

    def subMap(self, start: K, end: K, /) -> TreeMap[K, V]:
        if self._store.rank(start) > self._store.rank(end):
            raise IllegalArgumentException("fromKey > toKey")
        return self.tailMap(start).headMap(end)


class TreeSet(HashSet[K]):
    """A changeable set in the order of its items: their own, or a comparator's."""

    __slots__ = ("_map",)

    def __init__(
        self, items: Iterable[K] = (), /, order: Callable[[K, K], int] | None = None
    ) -> None:
        self._show(TreeMap(None, order))
        self.addAll(items)

    def _show(self, keys: TreeMap[K, None]) -> Self:
        self._map, self._items = keys, keys._data
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return TreeSet, (tuple(self), self.comparator())

    def addAll(self, items: Iterable[K], /) -> bool:
        size = len(self)
        self._items.update((item, None) for item in list(items))
        return len(self) != size

    def comparator(self) -> Callable[[K, K], int] | None:
        return self._map.comparator()

    def first(self) -> K:
        return self._map.firstKey()

    def last(self) -> K:
        return self._map.lastKey()

    def lower(self, item: K, /) -> K | None:
        return self._map.lowerKey(item)

    def floor(self, item: K, /) -> K | None:
        return self._map.floorKey(item)

    def ceiling(self, item: K, /) -> K | None:
        return self._map.ceilingKey(item)

    def higher(self, item: K, /) -> K | None:
        return self._map.higherKey(item)

    def pollFirst(self) -> K | None:
        return _key(self._map.pollFirstEntry())

    def pollLast(self) -> K | None:
        return _key(self._map.pollLastEntry())

    def headSet(self, end: K, inclusive: bool = False, /) -> TreeSet[K]:
        return TreeSet[K]()._show(self._map.headMap(end, inclusive))

    def tailSet(self, start: K, inclusive: bool = True, /) -> TreeSet[K]:
        return TreeSet[K]()._show(self._map.tailMap(start, inclusive))

    def subSet(self, start: K, end: K, /) -> TreeSet[K]:
        return TreeSet[K]()._show(self._map.subMap(start, end))
