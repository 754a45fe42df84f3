"""Guava's multimaps, all as one class."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, Self, TypeVar

from jproto._java.collection import JavaCollection
from jproto._java.collector import Collector
from jproto._java.immutable import ImmutableList, ImmutableSet
from jproto._java.map_views import Entry
from jproto._java.maps import JavaMap
from jproto._java.mutable import ArrayList, HashSet
from jproto._java.objects import not_none, read_only
from jproto._java.sets import JavaSet
from jproto._jdk.views import SetView, java_view
from jproto._lang import JavaObject

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")
U = TypeVar("U")


class Multimap(JavaObject, Generic[K, V]):
    """Keys with a list of values each, or with `unique` a set, in insertion order.

    `get` and `keySet` are live. `asMap`, `values` and `entries` are read-only copies.
    """

    class Builder(JavaObject, Generic[T, U]):
        """Builds an immutable one."""

        def __init__(self, *, unique: bool = False) -> None:
            self._draft: Multimap[T, U] = Multimap(unique=unique)

        def put(self, key: T, value: U, /) -> Self:
            self._draft.put(not_none(key, "A key"), not_none(value, "A value"))
            return self

        def putAll(self, key: T, values: Iterable[U], /) -> Self:
            for value in values:
                self.put(key, value)
            return self

        def build(self) -> Multimap[T, U]:
            return self._draft.immutableCopy()

    def __init__(self, *, unique: bool = False) -> None:
        self._unique = unique
        self._is_frozen = False
        # `get` leaves empty groups here, which do not count.
        self._groups: dict[K, Any] = {}

    @staticmethod
    def collector(
        key: Callable[[Any], T], value: Callable[[Any], U], /, *, unique: bool = False
    ) -> Collector[Any, Multimap[T, U]]:
        """`toImmutableListMultimap`, or with `unique` `toImmutableSetMultimap`."""

        def collect(items: Iterable[Any]) -> Multimap[T, U]:
            builder: Multimap.Builder[T, U] = Multimap.Builder(unique=unique)
            for item in items:
                builder.put(key(item), value(item))
            return builder.build()

        return Collector(collect)

    def _frozen(self, values: Iterable[V]) -> JavaCollection[V]:
        return ImmutableSet(values) if self._unique else ImmutableList(values)

    def immutableCopy(self) -> Multimap[K, V]:
        copy: Multimap[K, V] = Multimap(unique=self._unique)
        copy._groups = {key: self._frozen(self.get(key)) for key in self.keySet()}
        copy._is_frozen = True
        return copy

    def get(self, key: K, /) -> Any:
        if self._is_frozen:
            return self._groups.get(key) or self._frozen(())
        if not self._groups.get(key):
            empty = HashSet[V]() if self._unique else ArrayList[V]()
            # The key takes its place in the order when it gets its first value.
            self._groups[key] = self._groups.pop(key, empty)
        return self._groups[key]

    def put(self, key: K, value: V, /) -> bool:
        return bool(self.get(key).add(value))

    def putAll(self, key: K, values: Iterable[V], /) -> bool:
        return bool(self.get(key).addAll(values))

    def remove(self, key: K, value: V, /) -> bool:
        return bool(java_view(self.get(key)).remove(value))

    def removeAll(self, key: K, /) -> Any:
        removed = self._frozen(self.get(key))
        self.get(key).clear()
        return removed

    def clear(self) -> None:
        if self._is_frozen:
            read_only(self)
        for group in self._groups.values():
            group.clear()

    def containsKey(self, key: Any, /) -> bool:
        return bool(self._groups.get(key))

    def containsValue(self, value: object, /) -> bool:
        return any(value in group for group in self._groups.values())

    def containsEntry(self, key: Any, value: object, /) -> bool:
        return value in self._groups.get(key, ())

    def size(self) -> int:
        return sum(map(len, self._groups.values()))

    def isEmpty(self) -> bool:
        return not any(self._groups.values())

    def _filled(self) -> dict[K, Any]:
        return {key: group for key, group in self._groups.items() if group}

    def keySet(self) -> JavaSet[K]:
        return SetView(self._filled)

    def asMap(self) -> JavaMap[K, Any]:
        return JavaMap(self._filled())

    def entries(self) -> JavaCollection[Entry[K, V]]:
        pairs = [Entry((k, v)) for k, group in self._groups.items() for v in group]
        return ImmutableSet(pairs) if self._unique else ImmutableList(pairs)

    def values(self) -> JavaCollection[V]:
        return ImmutableList(value for _, value in self.entries())

    def forEach(self, action: Callable[[K, V], object], /) -> None:
        for key, value in self.entries():
            action(key, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Multimap) and self._filled() == other._filled()

    def __hash__(self) -> int:
        return hash(self.asMap())

    def hashCode(self) -> int:
        return self.asMap().hashCode()

    def __str__(self) -> str:
        return str(self.asMap())
