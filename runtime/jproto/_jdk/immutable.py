"""Guava's immutable lists, sets and maps. They keep their order and refuse None."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Self, TypeVar

from jproto._java.collector import Collector
from jproto._java.collectors import Collectors
from jproto._java.comparator import Order, sort
from jproto._java.lists import FixedList
from jproto._java.mutable import FrozenMap, HashMap
from jproto._java.objects import not_none, to_string
from jproto._java.sets import FrozenSet
from jproto._lang import ABSENT, IllegalArgumentException, JavaObject

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")
K = TypeVar("K")
V = TypeVar("V")


def _present(items: Iterable[T]) -> list[T]:
    return [not_none(item, "An element") for item in items]


class _Builder(JavaObject, Generic[T]):
    def __init__(self) -> None:
        self._added: list[T] = []

    def add(self, /, *items: T) -> Self:
        return self.addAll(items)

    def addAll(self, items: Iterable[T], /) -> Self:
        self._added += _present(items)
        return self


class ImmutableList(FixedList[T_co]):
    __slots__ = ()

    class Builder(_Builder[T]):
        def build(self) -> ImmutableList[T]:
            return ImmutableList(self._added)

    @staticmethod
    def of(*items: T) -> ImmutableList[T]:
        return ImmutableList(_present(items))

    @staticmethod
    def copyOf(items: Iterable[T], /) -> ImmutableList[T]:
        return items if type(items) is ImmutableList else ImmutableList(_present(items))

    @staticmethod
    def sortedCopyOf(
        items: Iterable[T], /, order: Order[T] | None = None
    ) -> ImmutableList[T]:
        return ImmutableList(sort(_present(items), order))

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
        return ImmutableSet(_present(items))

    @staticmethod
    def copyOf(items: Iterable[T], /) -> ImmutableSet[T]:
        return items if type(items) is ImmutableSet else ImmutableSet(_present(items))

    @staticmethod
    def builder() -> ImmutableSet.Builder[Any]:
        return ImmutableSet.Builder()

    @staticmethod
    def toImmutableSet() -> Collector[T, ImmutableSet[T]]:
        return Collector(ImmutableSet.copyOf)

    def asList(self) -> ImmutableList[T_co]:
        return ImmutableList(self)


def _unique(pairs: Iterable[tuple[K, V]], role: str = "key") -> ImmutableMap[K, V]:
    entries: HashMap[K, V] = HashMap()
    for key, value in pairs:
        old = entries.put(not_none(key, "A key"), not_none(value, "A value"))
        if old is not None:
            name = to_string(key)
            raise IllegalArgumentException(
                f"Multiple entries with same {role}: "
                f"{name}={to_string(value)} and {name}={to_string(old)}"
            )
    return ImmutableMap(entries)


class ImmutableMap(FrozenMap[K, V]):
    __slots__ = ()

    class Builder(JavaObject, Generic[T, U]):
        def __init__(self) -> None:
            self._added: list[tuple[T, U]] = []

        def put(self, keyOrEntry: Any, value: U = ABSENT, /) -> Self:
            key, value = keyOrEntry if value is ABSENT else (keyOrEntry, value)
            self._added.append((not_none(key, "A key"), not_none(value, "A value")))
            return self

        def putAll(self, entries: Mapping[T, U] | Iterable[tuple[T, U]], /) -> Self:
            for entry in entries.items() if isinstance(entries, Mapping) else entries:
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
        return _unique(zip(keysAndValues[::2], keysAndValues[1::2], strict=True))

    @staticmethod
    def copyOf(entries: Mapping[T, U] | Iterable[tuple[T, U]], /) -> ImmutableMap[T, U]:
        if type(entries) is ImmutableMap:
            return entries
        return ImmutableMap.Builder[T, U]().putAll(entries).build()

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
