"""Guava's `ImmutableSortedSet` and `ImmutableSortedMap`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn, Self, TypeVar

from jproto._java.collector import Collector
from jproto._java.collectors import Collectors, conflict, without_none
from jproto._java.comparator import Comparator, Order, compare_naturally
from jproto._java.immutable import ImmutableMap, ImmutableSet, paired, pairs_of
from jproto._java.objects import not_none, to_string
from jproto._java.sorted import NavigableMap, NavigableSet, TreeMap, range_of
from jproto._java.sorted_store import Bound, SortedStore
from jproto._lang import IllegalArgumentException, UnsupportedOperationException

T = TypeVar("T")
U = TypeVar("U")
K = TypeVar("K")
V = TypeVar("V")


class _Store(SortedStore):
    """Unlike a tree, it lacks a key that it cannot compare, and takes any range."""

    def index(self, key: Any) -> int:
        try:
            return super().index(not_none(key, "A key"))
        except TypeError:
            raise KeyError(key) from None

    def check_range(self, start: Bound | None, end: Bound | None) -> None:
        for bound in filter(None, (start, end)):
            not_none(bound.key, "A key")
        if start and end and self.comes_after(start.key, end.key):
            raise IllegalArgumentException(
                "expected fromKey <= toKey but "
                f"{to_string(start.key)} > {to_string(end.key)}"
            )


class ImmutableSortedSet(NavigableSet[K], ImmutableSet[K]):
    """Of items that compare as equal, it keeps the first."""

    __slots__ = ()

    class Builder(ImmutableSet.Builder[T]):
        def __init__(self, order: Order[T] | None = None, /) -> None:
            super().__init__()
            self._order = order

        def build(self) -> ImmutableSortedSet[T]:
            return ImmutableSortedSet(self._added, self._order)

    def __init__(
        self, items: Iterable[K] = (), /, order: Order[K] | None = None
    ) -> None:
        store = _Store(order)
        for item in sorted(without_none(items), key=store.rank):
            store[item] = None
        self._show(store)

    def __reduce__(self) -> tuple[Any, ...]:
        return ImmutableSortedSet, (tuple(self), self._store.order)

    @staticmethod
    def of(*items: T) -> ImmutableSortedSet[T]:
        return ImmutableSortedSet(items)

    @staticmethod
    def copyOf(
        items: Iterable[T], /, order: Order[T] | None = None
    ) -> ImmutableSortedSet[T]:
        return ImmutableSortedSet(items, order)

    @staticmethod
    def copyOfSorted(items: NavigableSet[T], /) -> ImmutableSortedSet[T]:
        return ImmutableSortedSet(items, items.comparator())

    @staticmethod
    def builder() -> NoReturn:
        raise UnsupportedOperationException("Use naturalOrder() or orderedBy()")

    @staticmethod
    def naturalOrder() -> ImmutableSortedSet.Builder[Any]:
        return ImmutableSortedSet.Builder()

    @staticmethod
    def reverseOrder() -> ImmutableSortedSet.Builder[Any]:
        return ImmutableSortedSet.Builder(Comparator.reverseOrder())

    @staticmethod
    def orderedBy(order: Order[T], /) -> ImmutableSortedSet.Builder[T]:
        return ImmutableSortedSet.Builder(not_none(order, "order"))

    @staticmethod
    def toImmutableSortedSet(order: Order[T], /) -> Collector[T, ImmutableSortedSet[T]]:
        not_none(order, "order")
        return Collector(lambda items: ImmutableSortedSet(items, order))

    def comparator(self) -> Callable[[K, K], int]:
        return self._store.order or compare_naturally

    def subSet(self, /, *ends: Any) -> Self:
        start, end = range_of(ends)
        if self._store.comes_after(start.key, end.key):
            raise IllegalArgumentException()
        return super().subSet(*ends)


class ImmutableSortedMap(NavigableMap[K, V], ImmutableMap[K, V]):
    """Keys that compare as equal are an error."""

    __slots__ = ()

    class Builder(ImmutableMap.Builder[T, U]):
        def __init__(self, order: Order[T] | None = None, /) -> None:
            super().__init__()
            self._order = order

        def buildOrThrow(self) -> ImmutableSortedMap[T, U]:
            return ImmutableSortedMap(self._added, self._order)

        def build(self) -> ImmutableSortedMap[T, U]:
            return self.buildOrThrow()

        def buildKeepingLast(self) -> NoReturn:
            raise UnsupportedOperationException("A sorted map has no buildKeepingLast")

    def __init__(
        self,
        entries: Mapping[K, V] | Iterable[tuple[K, V]] = (),
        /,
        order: Order[K] | None = None,
    ) -> None:
        store = _Store(order)
        for entry in sorted(pairs_of(entries), key=lambda pair: store.rank(pair[0])):
            previous = store.last()
            if previous and not store.comes_after(entry[0], previous[0]):
                raise conflict("key", previous, entry)
            store[entry[0]] = entry[1]
        self._show(store)

    def __reduce__(self) -> tuple[Any, ...]:
        return ImmutableSortedMap, (tuple(self._pairs()), self._store.order)

    @staticmethod
    def of(*keysAndValues: Any) -> ImmutableSortedMap[Any, Any]:
        return ImmutableSortedMap(paired(keysAndValues))

    @staticmethod
    def copyOf(
        entries: Mapping[T, U] | Iterable[tuple[T, U]],
        /,
        order: Order[T] | None = None,
    ) -> ImmutableSortedMap[T, U]:
        return ImmutableSortedMap(entries, order)

    @staticmethod
    def copyOfSorted(entries: NavigableMap[T, U], /) -> ImmutableSortedMap[T, U]:
        return ImmutableSortedMap(entries, entries.comparator())

    @staticmethod
    def builder() -> NoReturn:
        raise UnsupportedOperationException("Use naturalOrder() or orderedBy()")

    @staticmethod
    def naturalOrder() -> ImmutableSortedMap.Builder[Any, Any]:
        return ImmutableSortedMap.Builder()

    @staticmethod
    def reverseOrder() -> ImmutableSortedMap.Builder[Any, Any]:
        return ImmutableSortedMap.Builder(Comparator.reverseOrder())

    @staticmethod
    def orderedBy(order: Order[T], /) -> ImmutableSortedMap.Builder[T, Any]:
        return ImmutableSortedMap.Builder(not_none(order, "order"))

    @staticmethod
    def toImmutableSortedMap(
        order: Order[T],
        key: Callable[[Any], T],
        value: Callable[[Any], U],
        merge: Callable[[U, U], U | None] | None = None,
        /,
    ) -> Collector[Any, ImmutableSortedMap[T, U]]:
        not_none(order, "order")
        if merge is None:
            return Collector(
                lambda items: ImmutableSortedMap(
                    ((key(item), value(item)) for item in items), order
                )
            )
        merged = Collectors.toMap(key, value, merge, lambda: TreeMap[T, U](order=order))
        return Collectors.collectingAndThen(merged, ImmutableSortedMap.copyOfSorted)

    def comparator(self) -> Callable[[K, K], int]:
        return self._store.order or compare_naturally

    def navigableKeySet(self) -> ImmutableSortedSet[K]:
        return ImmutableSortedSet[K]()._show(self._store)

    def keySet(self) -> ImmutableSortedSet[K]:  # type: ignore[override]  # Never changes.
        return self.navigableKeySet()

    def descendingKeySet(self) -> ImmutableSortedSet[K]:
        return self.navigableKeySet().descendingSet()
