"""The changeable collections that collectors return. Most keep insertion order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from jproto._aliases import forward
from jproto._java import comparator
from jproto._java.iterators import JavaIterator
from jproto._java.lists import JavaList, check_index
from jproto._java.maps import JavaMap, WritableMap
from jproto._java.objects import as_key, not_none
from jproto._java.sets import FrozenSet
from jproto._lang import ABSENT

T = TypeVar("T")
K = TypeVar("K")
V = TypeVar("V")


class ArrayList(list[T], JavaList[T]):  # type: ignore[misc]  # Java's mutators differ.
    """A Python list with Java's methods."""

    __slots__ = ()

    if not TYPE_CHECKING:
        __contains__ = JavaList.__contains__
        __eq__ = JavaList.__eq__
        __ne__ = JavaList.__ne__
        # Hashable as in Java, so that it can be a key or pass through distinct().
        __hash__ = JavaList.__hash__
        index = JavaList.index
        count = JavaList.count

    def iterator(self) -> JavaIterator[T]:
        size = len(self)
        # Earlier removals have moved the item forward.
        return JavaIterator(
            list(self), lambda index: self.pop(index - size + len(self))
        )

    def add(self, indexOrItem: Any, item: Any = ABSENT, /) -> bool:
        if item is ABSENT:
            self.append(indexOrItem)
        else:
            self.insert(check_index(indexOrItem, len(self), end_allowed=True), item)
        return True

    def addAll(self, indexOrItems: Any, items: Iterable[T] = ABSENT, /) -> bool:
        if items is ABSENT:
            indexOrItems, items = len(self), indexOrItems
        index = check_index(indexOrItems, len(self), end_allowed=True)
        self[index:index] = added = list(not_none(items, "items"))
        return bool(added)

    def set(self, index: int, item: T, /) -> T:
        previous, self[index] = self.get(index), item
        return previous

    def remove(self, indexOrItem: Any, /) -> Any:
        """As in Java, an int is an index and anything else is an item."""
        if type(indexOrItem) is int:
            return self.pop(check_index(indexOrItem, len(self)))
        index = self.indexOf(indexOrItem)
        if index >= 0:
            del self[index]
        return index >= 0

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        not_none(predicate, "predicate")
        size = len(self)
        self[:] = [item for item in self if not predicate(item)]
        return len(self) != size

    def removeAll(self, items: Iterable[object], /) -> bool:
        return self.removeIf(FrozenSet(not_none(items, "items")).contains)

    def retainAll(self, items: Iterable[object], /) -> bool:
        kept = FrozenSet(not_none(items, "items"))
        return self.removeIf(lambda item: item not in kept)

    def replaceAll(self, operator: Callable[[T], T], /) -> None:
        not_none(operator, "operator")
        self[:] = [operator(item) for item in self]

    def sort(
        self,
        order: comparator.Order[T] | None = None,
        /,
        *,
        key: Callable[[T], Any] | None = None,
        reverse: bool = False,
    ) -> None:
        """Sort by a comparator as in Java, or by `key` and `reverse` as in Python."""
        if key is None and not reverse:
            self[:] = comparator.sort(self, order)
        elif order is None:
            items: list[Any] = self
            list.sort(items, key=key, reverse=reverse)
        else:
            raise TypeError("Give either a comparator, or key and reverse")


class HashSet(FrozenSet[T]):
    """A changeable set with Java's methods."""

    __slots__ = ()

    def iterator(self) -> JavaIterator[T]:
        items = list(self)
        return JavaIterator(items, lambda index: self.remove(items[index]))

    def add(self, item: T, /) -> bool:
        return self.addAll([item])

    def addAll(self, items: Iterable[T], /) -> bool:
        size = len(self)
        self._items.update(dict.fromkeys(map(as_key, not_none(items, "items"))))
        return len(self) != size

    def remove(self, item: object, /) -> bool:
        return self._items.pop(as_key(item), ABSENT) is not ABSENT

    def discard(self, item: object, /) -> None:
        self.remove(item)

    def removeAll(self, items: Iterable[object], /) -> bool:
        return any([self.remove(item) for item in list(not_none(items, "items"))])

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        not_none(predicate, "predicate")
        return self.removeAll([item for item in self if predicate(item)])

    def retainAll(self, items: Iterable[object], /) -> bool:
        kept = FrozenSet(not_none(items, "items"))
        return self.removeIf(lambda item: item not in kept)

    def clear(self) -> None:
        self._items.clear()


class FrozenMap(JavaMap[K, V]):
    """A read-only copy of `entries`. Unlike a map field, it may have doubles as keys."""

    __slots__ = ()

    def __init__(self, entries: Mapping[K, V] | None = None, /) -> None:
        pairs = () if entries is None else entries.items()
        super().__init__({as_key(key): value for key, value in pairs})

    def _stored_key(self, key: Any) -> Any:
        return as_key(key)

    def __contains__(self, key: object) -> bool:
        return as_key(key) in self._data

    def __getitem__(self, key: K) -> V:
        return super().__getitem__(as_key(key))

    if not TYPE_CHECKING:

        def get(self, key, default=None, /):
            return self._data.get(as_key(key), default)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._data,)


class HashMap(WritableMap[K, V], FrozenMap[K, V]):
    """A changeable map with Java's methods."""

    __slots__ = ()


# Stored pickles name it here.
forward(__name__, "TreeMap", "jproto._java.sorted")
