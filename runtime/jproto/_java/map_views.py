"""A map's entries, and its live views: `keySet()`, `values()` and `entrySet()`."""

from __future__ import annotations

from collections.abc import (
    Callable,
    ItemsView,
    Iterable,
    Iterator,
    KeysView,
    ValuesView,
)
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from jproto._class_modules import LazyModule
from jproto._java.collection import JavaCollection
from jproto._java.iterators import JavaIterator
from jproto._java.objects import (
    as_key,
    equal,
    hash_code,
    not_none,
    read_only,
    to_string,
)
from jproto._java.sets import FrozenSet, JavaSet

if TYPE_CHECKING:
    from jproto._java import comparator as _comparator
    from jproto._java import maps as _maps
    from jproto._java import references
else:
    _comparator = LazyModule("jproto._java.comparator")
    _maps = LazyModule("jproto._java.maps")

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")


class Entry(tuple[K, V], Generic[K, V]):
    """`Map.Entry`, which also unpacks as `key, value`."""

    __slots__ = ()

    if TYPE_CHECKING:
        getKey: ClassVar[references.GetKey]
        getValue: ClassVar[references.GetValue]
    else:

        def getKey(self) -> K:
            return self[0]

        def getValue(self) -> V:
            return self[1]

    def setValue(self, value: V, /) -> V:
        read_only(self)

    @staticmethod
    def comparingByKey(
        comparator: Callable[[Any, Any], int] | None = None, /
    ) -> _comparator.Comparator[Entry[Any, Any]]:
        from jproto._java.comparator import Comparator

        return Comparator.comparing(Entry.getKey, comparator)

    @staticmethod
    def comparingByValue(
        comparator: Callable[[Any, Any], int] | None = None, /
    ) -> _comparator.Comparator[Entry[Any, Any]]:
        from jproto._java.comparator import Comparator

        return Comparator.comparing(lambda entry: entry.getValue(), comparator)

    def equals(self, other: object, /) -> bool:
        return self == other

    def hashCode(self) -> int:
        return hash_code(self[0]) ^ hash_code(self.getValue())

    def toString(self) -> str:
        return f"{to_string(self[0])}={to_string(self.getValue())}"

    def __str__(self) -> str:
        return self.toString()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple):
            return NotImplemented
        return len(other) == 2 and all(map(equal, self, other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple([as_key(part) if part != part else part for part in self]))


class WritableEntry(Entry[K, V]):
    """An entry whose `setValue` writes to its map."""

    _map: _maps.JavaMap[K, V]

    def getValue(self) -> V:
        return self._map.get(self[0], self[1])

    def setValue(self, value: V, /) -> V:
        previous = self.getValue()
        self._map.replace(self[0], value)
        return previous


class _View(JavaCollection[T]):
    """Removing from a view removes from the map, if the map allows it."""

    __slots__ = ()

    _mapping: _maps.JavaMap[Any, Any]

    def __len__(self) -> int:
        return len(self._mapping)

    def iterator(self) -> JavaIterator[T]:
        if self._mapping._is_read_only:
            return JavaIterator(list(self))
        keys = list(self._mapping)
        return JavaIterator(list(self), lambda index: self._mapping.remove(keys[index]))

    def removeIf(self, predicate: Callable[[T], object], /) -> bool:
        self._mapping._check_writable()
        not_none(predicate, "predicate")
        pairs = zip(self._mapping, self, strict=True)
        keys = [key for key, item in pairs if predicate(item)]
        for key in keys:
            self._mapping.remove(key)
        return bool(keys)

    def remove(self, item: object, /) -> bool:
        self._mapping._check_writable()
        for key, own in zip(self._mapping, self, strict=True):
            if equal(item, own):
                self._mapping.remove(key)
                return True
        return False

    def removeAll(self, items: Iterable[object], /) -> bool:
        return self.removeIf(FrozenSet(not_none(items, "items")).contains)

    def retainAll(self, items: Iterable[object], /) -> bool:
        kept = FrozenSet(not_none(items, "items"))
        return self.removeIf(lambda item: item not in kept)

    def clear(self) -> None:
        self._mapping.clear()


class KeySet(_View[K], JavaSet[K], KeysView[K]):
    __slots__ = ()

    def __iter__(self) -> Iterator[K]:
        return iter(self._mapping)

    def __contains__(self, key: object) -> bool:
        return key in self._mapping

    def remove(self, key: object, /) -> bool:
        present = key in self._mapping
        self._mapping.remove(key)
        return present


class Values(_View[V], ValuesView[V]):
    __slots__ = ()

    def __iter__(self) -> Iterator[V]:
        return iter(self._mapping._values())


class EntrySet(_View[Entry[K, V]], JavaSet[Entry[K, V]]):
    __slots__ = ("_mapping",)

    def __init__(self, mapping: _maps.JavaMap[K, V]) -> None:
        self._mapping = mapping

    def __iter__(self) -> Iterator[Entry[K, V]]:
        return self._mapping._entries()

    def __contains__(self, entry: object) -> bool:
        if not isinstance(entry, tuple) or len(entry) != 2:
            return False
        return entry[0] in self._mapping and equal(self._mapping[entry[0]], entry[1])


ItemsView.register(EntrySet)
