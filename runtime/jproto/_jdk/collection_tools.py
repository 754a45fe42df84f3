"""`Collections`, and Guava's `Iterables`, `Lists`, `Sets` and `Maps`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from itertools import chain, islice
from typing import TypeVar

from jproto._java.collection import JavaCollection
from jproto._java.collectors import Collectors
from jproto._java.comparator import Comparator, Order, compare_naturally
from jproto._java.immutable import ImmutableMap, ImmutableSet
from jproto._java.iterators import JavaIterator
from jproto._java.lists import JavaList, ListView, check_index
from jproto._java.maps import JavaMap, MapView
from jproto._java.objects import equal
from jproto._java.sets import JavaSet
from jproto._java.streams import Stream
from jproto._jdk.preconditions import Preconditions
from jproto._jdk.randomness import Random
from jproto._jdk.views import SetView, java_view
from jproto._lang import ABSENT

T = TypeVar("T")
U = TypeVar("U")
K = TypeVar("K")


def search(items: Sequence[T], key: T, order: Order[T] | None) -> int:
    """The index of `key`, or the complement of the index where it would be."""
    compare = order or compare_naturally
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        side = compare(items[middle], key)
        if side == 0:
            return middle
        low, high = (middle + 1, high) if side < 0 else (low, middle - 1)
    return ~low


class _Lazy(JavaCollection[T]):
    """Read-only. It iterates over whatever `fetch()` returns at the time."""

    def __init__(self, fetch: Callable[[], Iterable[T]]) -> None:
        self._fetch = fetch

    def __iter__(self) -> Iterator[T]:
        return iter(self._fetch())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Collections:
    @staticmethod
    def unmodifiableCollection(items: Collection[T], /) -> JavaCollection[T]:
        return _Lazy(lambda: items)

    @staticmethod
    def unmodifiableList(items: Sequence[T], /) -> JavaList[T]:
        return ListView(lambda: items)

    @staticmethod
    def unmodifiableSet(items: AbstractSet[T], /) -> JavaSet[T]:
        return SetView(lambda: items)

    @staticmethod
    def unmodifiableMap(entries: Mapping[K, T], /) -> JavaMap[K, T]:
        return JavaMap(entries)  # type: ignore[arg-type]  # It is only read.

    @staticmethod
    def sort(items: Sequence[T], order: Order[T] | None = None, /) -> None:
        java_view(items).sort(order)

    @staticmethod
    def reverse(items: Sequence[T], /) -> None:
        backwards = list(items)
        java_view(items).replaceAll(lambda _: backwards.pop())

    @staticmethod
    def swap(items: Sequence[T], i: int, j: int, /) -> None:
        view = java_view(items)
        view.set(i, view.set(j, view.get(i)))

    @staticmethod
    def shuffle(items: Sequence[T], random: Random | None = None, /) -> None:
        random = random or Random()
        for size in range(len(items), 1, -1):
            Collections.swap(items, size - 1, random.nextInt(size))

    @staticmethod
    def min(items: Iterable[T], order: Order[T] | None = None, /) -> T:
        return Stream(items).min(order or compare_naturally).orElseThrow()

    @staticmethod
    def max(items: Iterable[T], order: Order[T] | None = None, /) -> T:
        return Stream(items).max(order or compare_naturally).orElseThrow()

    @staticmethod
    def binarySearch(
        items: Sequence[T], key: T, order: Order[T] | None = None, /
    ) -> int:
        return search(items, key, order)

    @staticmethod
    def frequency(items: Iterable[object], sought: object, /) -> int:
        return sum(equal(sought, item) for item in items)

    @staticmethod
    def disjoint(first: Collection[object], second: Collection[object], /) -> bool:
        return not any(item in first for item in second)

    @staticmethod
    def reverseOrder(order: Order[T] | None = None, /) -> Comparator[T]:
        return Comparator(order or compare_naturally).reversed()


class Iterables:
    @staticmethod
    def getOnlyElement(items: Iterable[T], default: T = ABSENT, /) -> T:
        found = list(islice(items, 6))
        if len(found) == 1 or (not found and default is not ABSENT):
            return found[0] if found else default
        return Stream(found).collect(Collectors.onlyElement())

    @staticmethod
    def getLast(items: Iterable[T], default: T = ABSENT, /) -> T:
        if not isinstance(items, Sequence):
            items = list(items)
        if items or default is ABSENT:
            return JavaIterator(items[-1:]).next()
        return default

    @staticmethod
    def get(items: Iterable[T], index: int, /) -> T:
        found = list(islice(items, max(index + 1, 0)))
        return found[check_index(index, len(found))]

    @staticmethod
    def transform(
        items: Iterable[T], function: Callable[[T], U], /
    ) -> JavaCollection[U]:
        return _Lazy(lambda: map(function, items))

    @staticmethod
    def filter(
        items: Iterable[T], predicate: Callable[[T], object], /
    ) -> JavaCollection[T]:
        return _Lazy(lambda: filter(predicate, items))

    @staticmethod
    def concat(*parts: Iterable[T]) -> JavaCollection[T]:
        return _Lazy(lambda: chain(*parts))

    @staticmethod
    def skip(items: Iterable[T], count: int, /) -> JavaCollection[T]:
        return _Lazy(lambda: islice(items, count, None))

    @staticmethod
    def limit(items: Iterable[T], count: int, /) -> JavaCollection[T]:
        return _Lazy(lambda: islice(items, count))


class Lists:
    """The results are read-only views."""

    @staticmethod
    def reverse(items: Sequence[T], /) -> JavaList[T]:
        return ListView(lambda: range(len(items))[::-1], items.__getitem__)

    @staticmethod
    def transform(items: Sequence[T], function: Callable[[T], U], /) -> JavaList[U]:
        return ListView(lambda: items, function)

    @staticmethod
    def partition(items: Sequence[T], size: int, /) -> JavaList[JavaList[T]]:
        Preconditions.checkArgument(size > 0)
        return ListView(
            lambda: range(0, len(items), size),
            lambda i: java_view(items).subList(i, min(i + size, len(items))),
        )


class Sets:
    """The results are read-only views."""

    class SetView(SetView[T]):
        def immutableCopy(self) -> ImmutableSet[T]:
            return ImmutableSet.copyOf(self)

    @staticmethod
    def filter(
        items: AbstractSet[T], predicate: Callable[[T], object], /
    ) -> Sets.SetView[T]:
        return Sets.SetView(lambda: ImmutableSet(filter(predicate, items)))

    @staticmethod
    def union(first: AbstractSet[T], second: AbstractSet[T], /) -> Sets.SetView[T]:
        return Sets.SetView(lambda: ImmutableSet(chain(first, second)))

    @staticmethod
    def intersection(
        first: AbstractSet[T], second: AbstractSet[object], /
    ) -> Sets.SetView[T]:
        return Sets.filter(first, lambda item: item in second)

    @staticmethod
    def difference(
        first: AbstractSet[T], second: AbstractSet[object], /
    ) -> Sets.SetView[T]:
        return Sets.filter(first, lambda item: item not in second)

    @staticmethod
    def ofDistinct(*items: T) -> ImmutableSet[T]:
        """The JDK's `Set.of`, which refuses an item that is given twice."""
        result = ImmutableSet.of(*items)
        Preconditions.checkArgument(len(result) == len(items), "duplicate element")
        return result


class Maps:
    @staticmethod
    def transformValues(
        entries: Mapping[K, T], function: Callable[[T], U], /
    ) -> JavaMap[K, U]:
        """A read-only view."""
        return MapView(entries, function)  # type: ignore[arg-type]  # It is only read.

    @staticmethod
    def uniqueIndex(items: Iterable[T], key: Callable[[T], K], /) -> ImmutableMap[K, T]:
        return ImmutableMap.copyOf((key(item), item) for item in items)

    @staticmethod
    def toMap(keys: Iterable[K], value: Callable[[K], T], /) -> ImmutableMap[K, T]:
        return ImmutableMap.copyOf((key, value(key)) for key in ImmutableSet(keys))
