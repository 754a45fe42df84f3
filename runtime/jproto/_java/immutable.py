"""Guava's immutable lists, sets and maps. They keep their order and refuse None."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NoReturn, Self, TypeVar

from jproto._java.collector import Collector
from jproto._java.collectors import Collectors, conflict, without_none
from jproto._java.comparator import Order, sort
from jproto._java.lists import FixedList
from jproto._java.map_views import KeySet
from jproto._java.mutable import FrozenMap, HashMap
from jproto._java.objects import not_none
from jproto._java.sets import FrozenSet
from jproto._lang import (
    ABSENT,
    JavaObject,
    UnsupportedOperationException,
)

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")
K = TypeVar("K")
V = TypeVar("V")


class _Builder(JavaObject, Generic[T]):
    def __init__(self) -> None:
        self._added: list[T] = []

    def add(self, /, *items: T) -> Self:
        return self.addAll(items)

    def addAll(self, items: Iterable[T], /) -> Self:
        self._added += without_none(items)
        return self


class ImmutableList(FixedList[T_co]):
    __slots__ = ()

    class Builder(_Builder[T]):
        def build(self) -> ImmutableList[T]:
            return ImmutableList(self._added)

    @staticmethod
    def of(*items: T) -> ImmutableList[T]:
        return ImmutableList(without_none(items))

    @staticmethod
    def copyOf(items: Iterable[T], /) -> ImmutableList[T]:
        return (
            items
            if type(items) is ImmutableList
            else ImmutableList(without_none(items))
        )

    @staticmethod
    def sortedCopyOf(
        items: Iterable[T], /, order: Order[T] | None = None
    ) -> ImmutableList[T]:
        return ImmutableList(sort(without_none(items), order))

    @staticmethod
    def builder() -> ImmutableList.Builder[Any]:
        return ImmutableList.Builder()

    @staticmethod
    def toImmutableList() -> Collector[T, ImmutableList[T]]:
        return Collector(ImmutableList.copyOf)

    def asList(self) -> ImmutableList[T_co]:
        return self

    def subList(self, start: int, end: int, /) -> ImmutableList[T_co]:
        return ImmutableList(super().subList(start, end))

    def reversed(self) -> ImmutableList[T_co]:
        """Guava's `reverse()`, which for Python's lists is a change."""
        return ImmutableList(self[::-1])


class ImmutableSet(FrozenSet[T_co]):
    __slots__ = ()

    class Builder(_Builder[T]):
        def build(self) -> ImmutableSet[T]:
            return ImmutableSet(self._added)

    @staticmethod
    def of(*items: T) -> ImmutableSet[T]:
        return ImmutableSet(without_none(items))

    @staticmethod
    def copyOf(items: Iterable[T], /) -> ImmutableSet[T]:
        return (
            items if type(items) is ImmutableSet else ImmutableSet(without_none(items))
        )

    @staticmethod
    def builder() -> ImmutableSet.Builder[Any]:
        return ImmutableSet.Builder()

    @staticmethod
    def toImmutableSet() -> Collector[T, ImmutableSet[T]]:
        return Collector(ImmutableSet.copyOf)

    def asList(self) -> ImmutableList[T_co]:
        return ImmutableList(self)


def _pairs(entries: Mapping[K, V] | Iterable[tuple[K, V]]) -> Iterable[tuple[K, V]]:
    return entries.items() if isinstance(entries, Mapping) else entries


def _checked(key: K, value: V) -> tuple[K, V]:
    return not_none(key, "A key"), not_none(value, "A value")


def pairs_of(entries: Mapping[K, V] | Iterable[tuple[K, V]]) -> list[tuple[K, V]]:
    return [_checked(key, value) for key, value in _pairs(entries)]


def paired(keysAndValues: tuple[Any, ...]) -> Iterable[tuple[Any, Any]]:
    return zip(keysAndValues[::2], keysAndValues[1::2], strict=True)


def _unique(pairs: Mapping[K, V] | Iterable[tuple[K, V]]) -> ImmutableMap[K, V]:
    entries: HashMap[K, V] = HashMap()
    for key, value in pairs_of(pairs):
        if (old := entries.put(key, value)) is not None:
            raise conflict("key", (key, value), (key, old))
    return ImmutableMap(entries)


class ImmutableMap(FrozenMap[K, V]):
    __slots__ = ()

    class Builder(JavaObject, Generic[T, U]):
        def __init__(self) -> None:
            self._added: list[tuple[T, U]] = []

        def put(self, keyOrEntry: Any, value: U = ABSENT, /) -> Self:
            key, value = keyOrEntry if value is ABSENT else (keyOrEntry, value)
            self._added.append(_checked(key, value))
            return self

        def putAll(self, entries: Mapping[T, U] | Iterable[tuple[T, U]], /) -> Self:
            # One by one: as in Guava, the entries before a None stay.
            for entry in _pairs(entries):
                self.put(entry)
            return self

        def buildOrThrow(self) -> ImmutableMap[T, U]:
            return _unique(self._added)

        def build(self) -> ImmutableMap[T, U]:
            return self.buildOrThrow()

        def buildKeepingLast(self) -> ImmutableMap[T, U]:
            return ImmutableMap(dict(self._added))

    @staticmethod
    def of(*keysAndValues: Any) -> ImmutableMap[Any, Any]:
        return _unique(paired(keysAndValues))

    @staticmethod
    def copyOf(entries: Mapping[T, U] | Iterable[tuple[T, U]], /) -> ImmutableMap[T, U]:
        return entries if type(entries) is ImmutableMap else _unique(entries)

    @staticmethod
    def builder() -> ImmutableMap.Builder[Any, Any]:
        return ImmutableMap.Builder()

    @staticmethod
    def toImmutableMap(
        key: Callable[[Any], T],
        value: Callable[[Any], U],
        merge: Callable[[U, U], U | None] | None = None,
        /,
    ) -> Collector[Any, ImmutableMap[T, U]]:
        entries = Collectors.toImmutableMap(key, value, merge)
        return Collectors.collectingAndThen(entries, ImmutableMap)


class ImmutableBiMap(ImmutableMap[K, V]):
    """A map whose values are distinct too, so that it can be read both ways."""

    __slots__ = ("_inverse",)

    class Builder(ImmutableMap.Builder[T, U]):
        def buildOrThrow(self) -> ImmutableBiMap[T, U]:
            return ImmutableBiMap(self._added)

        def build(self) -> ImmutableBiMap[T, U]:
            return self.buildOrThrow()

        def buildKeepingLast(self) -> NoReturn:
            raise UnsupportedOperationException("Not supported for bimaps")

    def __init__(self, entries: Mapping[K, V] | Iterable[tuple[K, V]] = (), /) -> None:
        forward: HashMap[K, V] = HashMap()
        backward: HashMap[V, K] = HashMap()
        for key, value in pairs_of(entries):
            if (old_value := forward.put(key, value)) is not None:
                raise conflict("key", (key, old_value), (key, value))
            if (old_key := backward.put(value, key)) is not None:
                raise conflict("value", (key, value), (old_key, value))
        inverse: ImmutableBiMap[V, K] = object.__new__(ImmutableBiMap)
        self._data, inverse._data = forward._data, backward._data
        self._inverse: ImmutableBiMap[V, K] = inverse
        inverse._inverse = self

    @staticmethod
    def of(*keysAndValues: Any) -> ImmutableBiMap[Any, Any]:
        return ImmutableBiMap(paired(keysAndValues))

    @staticmethod
    def copyOf(
        entries: Mapping[T, U] | Iterable[tuple[T, U]], /
    ) -> ImmutableBiMap[T, U]:
        return entries if type(entries) is ImmutableBiMap else ImmutableBiMap(entries)

    @staticmethod
    def builder() -> ImmutableBiMap.Builder[Any, Any]:
        return ImmutableBiMap.Builder()

    @staticmethod
    def toImmutableBiMap(
        key: Callable[[Any], T], value: Callable[[Any], U], /
    ) -> Collector[Any, ImmutableBiMap[T, U]]:
        return Collector(
            lambda items: ImmutableBiMap((key(item), value(item)) for item in items)
        )

    def inverse(self) -> ImmutableBiMap[V, K]:
        return self._inverse

    def values(self) -> KeySet[V]:  # type: ignore[override]  # They are a set.
        return self._inverse.keySet()
