"""`NavigableMap` and `NavigableSet`, and their changeable forms `TreeMap` and `TreeSet`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self, TypeVar, overload

from jproto._java.iterators import JavaIterator
from jproto._java.map_views import Entry
from jproto._java.maps import JavaMap, WritableMap
from jproto._java.mutable import HashSet
from jproto._java.sets import FrozenSet
from jproto._java.sorted_store import Bound, SortedStore
from jproto._lang import NoSuchElementException, UnsupportedOperationException

K = TypeVar("K")
V = TypeVar("V")


def _key(entry: Entry[K, Any] | None) -> K | None:
    return None if entry is None else entry[0]


def _only_key(entry: Entry[K, Any] | None) -> K:
    if entry is None:
        raise NoSuchElementException()
    return entry[0]


def range_of(arguments: tuple[Any, ...]) -> tuple[Bound, Bound]:
    """The ends that either overload of `subMap` or `subSet` names."""
    match arguments:
        case start, end:
            return Bound(start, True), Bound(end, False)
        case start, with_start, end, with_end:
            return Bound(start, with_start), Bound(end, with_end)
    raise TypeError(f"A range takes 2 or 4 arguments, not {len(arguments)}")


class NavigableMap(JavaMap[K, V]):
    """`SortedMap` and `NavigableMap`. Its ranges and its reverse are views."""

    __slots__ = ("_store",)

    _store: SortedStore

    def _show(self, store: Any) -> Self:
        self._data = self._store = store
        return self

    def _view(self, store: SortedStore) -> Self:
        return object.__new__(type(self))._show(store)

    def _pairs(self) -> Iterator[tuple[K, V]]:
        return self._store.pairs()

    def _values(self) -> Iterable[V]:
        return (value for _, value in self._pairs())

    def comparator(self) -> Callable[[K, K], int] | None:
        return self._store.order

    def firstEntry(self) -> Entry[K, V] | None:
        return self._store.first()

    def lastEntry(self) -> Entry[K, V] | None:
        return self._store.last()

    def lowerEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.nearest(Bound(key, False), later=False)

    def floorEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.nearest(Bound(key, True), later=False)

    def ceilingEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.nearest(Bound(key, True), later=True)

    def higherEntry(self, key: K, /) -> Entry[K, V] | None:
        return self._store.nearest(Bound(key, False), later=True)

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
        self._check_writable()
        if entry is not None:
            self.remove(entry[0])
        return entry

    def pollFirstEntry(self) -> Entry[K, V] | None:
        return self._poll(self.firstEntry())

    def pollLastEntry(self) -> Entry[K, V] | None:
        return self._poll(self.lastEntry())

    def headMap(self, end: K, inclusive: bool = False, /) -> Self:
        return self._view(self._store.within(end=Bound(end, inclusive)))

    def tailMap(self, start: K, inclusive: bool = True, /) -> Self:
        return self._view(self._store.within(start=Bound(start, inclusive)))

    @overload
    def subMap(self, start: K, end: K, /) -> Self: ...
    @overload
    def subMap(self, start: K, withStart: bool, end: K, withEnd: bool, /) -> Self: ...
    def subMap(self, /, *ends: Any) -> Self:
        """The entries in a range: by default with its start, and without its end.

        Overloads:
            subMap(start, end)
            subMap(start, withStart, end, withEnd)
        """
        return self._view(self._store.within(*range_of(ends)))

    def descendingMap(self) -> Self:
        return self._view(self._store.descending())

    def navigableKeySet(self) -> NavigableSet[K]:
        return _TreeKeys[K]()._show(self._store)

    def descendingKeySet(self) -> NavigableSet[K]:
        return self.navigableKeySet().descendingSet()


class NavigableSet(FrozenSet[K]):
    """`SortedSet` and `NavigableSet`. Its ranges and its reverse are views."""

    __slots__ = ("_store",)

    _store: SortedStore

    def _show(self, store: Any) -> Self:
        self._items = self._store = store
        return self

    def _view(self, store: SortedStore) -> Self:
        return object.__new__(type(self))._show(store)

    def comparator(self) -> Callable[[K, K], int] | None:
        return self._store.order

    def first(self) -> K:
        item: K = _only_key(self._store.first())
        return item

    def last(self) -> K:
        item: K = _only_key(self._store.last())
        return item

    def lower(self, item: K, /) -> K | None:
        return _key(self._store.nearest(Bound(item, False), later=False))

    def floor(self, item: K, /) -> K | None:
        return _key(self._store.nearest(Bound(item, True), later=False))

    def ceiling(self, item: K, /) -> K | None:
        return _key(self._store.nearest(Bound(item, True), later=True))

    def higher(self, item: K, /) -> K | None:
        return _key(self._store.nearest(Bound(item, False), later=True))

    def _poll(self, entry: Entry[K, Any] | None) -> K | None:
        # Also with nothing to remove, so that a read-only set always refuses.
        self.removeAll(entry[:1] if entry else ())
        return _key(entry)

    def pollFirst(self) -> K | None:
        return self._poll(self._store.first())

    def pollLast(self) -> K | None:
        return self._poll(self._store.last())

    def headSet(self, end: K, inclusive: bool = False, /) -> Self:
        return self._view(self._store.within(end=Bound(end, inclusive)))

    def tailSet(self, start: K, inclusive: bool = True, /) -> Self:
        return self._view(self._store.within(start=Bound(start, inclusive)))

    @overload
    def subSet(self, start: K, end: K, /) -> Self: ...
    @overload
    def subSet(self, start: K, withStart: bool, end: K, withEnd: bool, /) -> Self: ...
    def subSet(self, /, *ends: Any) -> Self:
        """The items in a range: by default with its start, and without its end.

        Overloads:
            subSet(start, end)
            subSet(start, withStart, end, withEnd)
        """
        return self._view(self._store.within(*range_of(ends)))

    def descendingSet(self) -> Self:
        return self._view(self._store.descending())

    def descendingIterator(self) -> JavaIterator[K]:
        return self.descendingSet().iterator()


class TreeMap(NavigableMap[K, V], WritableMap[K, V]):
    """A changeable map in the order of its keys: their own, or a comparator's."""

    __slots__ = ()

    def __init__(
        self,
        entries: Mapping[K, V] | None = None,
        /,
        order: Callable[[K, K], int] | None = None,
    ) -> None:
        self._show(SortedStore(order))
        self._store.update(entries or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return TreeMap, (dict(self._pairs()), self._store.order)


class TreeSet(NavigableSet[K], HashSet[K]):
    """A changeable set in the order of its items: their own, or a comparator's."""

    __slots__ = ()

    def __init__(
        self, items: Iterable[K] = (), /, order: Callable[[K, K], int] | None = None
    ) -> None:
        self._show(SortedStore(order))
        self._store.update((item, None) for item in items)

    def __reduce__(self) -> tuple[Any, ...]:
        return TreeSet, (tuple(self), self.comparator())

    def addAll(self, items: Iterable[K], /) -> bool:
        size = len(self)
        self._store.update((item, None) for item in list(items))
        return len(self) != size


class _TreeKeys(TreeSet[K]):
    __slots__ = ()

    def addAll(self, items: Iterable[K], /) -> bool:
        raise UnsupportedOperationException("A key cannot be added without a value")
