"""Java's methods on Python's own lists, sets and dicts."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Any, TypeVar, overload

from jproto._java.collection import JavaCollection
from jproto._java.comparator import Order, sort
from jproto._java.iterators import JavaIterator
from jproto._java.lists import JavaList, ListView, check_index
from jproto._java.maps import JavaMap, WritableMap
from jproto._java.mutable import ArrayList
from jproto._java.objects import not_none
from jproto._java.sets import JavaSet
from jproto._lang import ABSENT

T = TypeVar("T")
K = TypeVar("K")
V = TypeVar("V")


class Removals(JavaCollection[T]):
    """The removals of many items, for a class that has `removeIf`."""

    def removeAll(self, items: Iterable[object], /) -> bool:
        return self.removeIf(_container(items).__contains__)

    def retainAll(self, items: Iterable[object], /) -> bool:
        kept = _container(items)
        return self.removeIf(lambda item: item not in kept)

    def clear(self) -> None:
        self.removeIf(lambda _: True)


def _container(items: Iterable[object]) -> Collection[object]:
    return items if isinstance(items, AbstractSet) else ArrayList(items)


class _OfList(Removals[T], JavaList[T]):
    """All of a list, or `size` items from `start`. Its `remove` takes no index."""

    def __init__(
        self, items: list[T] | _OfList[T], start: int = 0, size: int | None = None
    ) -> None:
        self._list, self._start, self._size = items, start, size

    def __len__(self) -> int:
        return len(self._list) if self._size is None else self._size

    def __iter__(self) -> Iterator[T]:
        return iter(self._list[self._start : self._start + len(self)])

    def __getitem__(self, index: Any, /) -> Any:
        found = range(self._start, self._start + len(self))[index]
        if isinstance(found, range):
            return [self._list[position] for position in found]
        return self._list[found]

    def __setitem__(self, index: int | slice, value: Any, /) -> None:
        if isinstance(index, int):
            self.set(index, value)
            return
        start, stop, _ = index.indices(len(self))
        items = list(value)
        self._list[self._start + start : self._start + stop] = items
        if self._size is not None:
            self._size += len(items) - (stop - start)

    def set(self, index: int, item: T, /) -> T:
        previous = self.get(index)
        self[index : index + 1] = [item]
        return previous

    def add(self, indexOrItem: Any, item: Any = ABSENT, /) -> bool:
        if item is ABSENT:
            return self.addAll([indexOrItem])
        return self.addAll(indexOrItem, [item])

    def addAll(self, indexOrItems: Any, items: Iterable[T] = ABSENT, /) -> bool:
        if items is ABSENT:
            indexOrItems, items = len(self), indexOrItems
        index = check_index(indexOrItems, len(self), end_allowed=True)
        self[index:index] = added = list(items)
        return bool(added)

    append, extend = add, addAll

    def pop(self, index: int, /) -> T:
        item = self.get(index)
        self[index : index + 1] = []
        return item

    def remove(self, item: object, /) -> bool:
        index = self.indexOf(item)
        if index >= 0:
            self.pop(index)
        return index >= 0

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        size = len(self)
        self[:] = [item for item in self if not predicate(item)]
        return len(self) != size

    def replaceAll(self, operator: Callable[[T], T], /) -> None:
        self[:] = map(operator, self)

    def sort(self, comparator: Order[T] | None = None, /) -> None:
        self[:] = sort(self, comparator)

    def iterator(self) -> JavaIterator[T]:
        size = len(self)
        return JavaIterator(self, lambda index: self.pop(index - size + len(self)))

    def subList(self, start: int, end: int, /) -> JavaList[T]:
        return _OfList(self, start, len(super().subList(start, end)))


class SetView(JavaSet[T]):
    """Read-only. It shows whatever `fetch()` returns at the time."""

    def __init__(self, fetch: Callable[[], Collection[T]]) -> None:
        self._fetch = fetch

    def __len__(self) -> int:
        return len(self._fetch())

    def __iter__(self) -> Iterator[T]:
        return iter(self._fetch())

    def __contains__(self, item: object) -> bool:
        return item in self._fetch()


class _OfSet(Removals[T], SetView[T]):
    def __init__(self, items: set[T]) -> None:
        super().__init__(lambda: items)
        self._set = items

    def add(self, item: T, /) -> bool:
        return self.addAll((item,))

    def addAll(self, items: Iterable[T], /) -> bool:
        size = len(self._set)
        self._set.update(items)
        return len(self._set) != size

    def remove(self, item: Any, /) -> bool:
        was_there = item in self._set
        self._set.discard(item)
        return was_there

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        removed = [item for item in self._set if predicate(item)]
        self._set.difference_update(removed)
        return bool(removed)

    def iterator(self) -> JavaIterator[T]:
        items = list(self._set)
        return JavaIterator(items, lambda index: self.remove(items[index]))


class _OfIterable:
    """A ported `Iterable`. It may be endless, and its iterator may remove."""

    def __init__(self, items: Any) -> None:
        self.iterator = items.iterator

    def forEach(self, action: Callable[[Any], object], /) -> None:
        for item in self.iterator():
            action(item)


@overload
def java_view(items: Mapping[K, V], /) -> JavaMap[K, V]: ...  # type: ignore[overload-overlap]
@overload
def java_view(items: Sequence[T], /) -> JavaList[T]: ...
@overload
def java_view(items: AbstractSet[T], /) -> JavaSet[T]: ...
@overload
def java_view(items: Iterable[T], /) -> JavaCollection[T]: ...
def java_view(items: Any, /) -> Any:
    """`items` with Java's methods. Changes write through to a list, a set or a dict."""
    if isinstance(items, dict):
        return WritableMap(items)
    if isinstance(items, set):
        return _OfSet(items)
    if type(items) is list or isinstance(items, ArrayList):
        return _OfList(items)
    if isinstance(items, JavaMap) or hasattr(items, "forEach"):
        return items
    if hasattr(items, "iterator"):
        return _OfIterable(items)
    if isinstance(not_none(items, "items"), AbstractSet):
        return SetView(lambda: items)
    return ListView(lambda: list(items))
