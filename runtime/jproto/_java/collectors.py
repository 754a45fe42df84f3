"""`java.util.stream.Collectors`, with Guava's most used collectors."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar, overload

from jproto._class_modules import LazyModule
from jproto._java.collector import Collector
from jproto._java.lists import FixedList, JavaList
from jproto._java.maps import JavaMap
from jproto._java.mutable import ArrayList, FrozenMap, HashMap, HashSet
from jproto._java.objects import not_none, to_string
from jproto._java.optional import Optional
from jproto._java.sets import FrozenSet, JavaSet
from jproto._java.streams import Stream
from jproto._lang import (
    IllegalArgumentException,
    IllegalStateException,
    NoSuchElementException,
    NullPointerException,
)

if TYPE_CHECKING:
    from jproto._java import comparator as _comparator
    from jproto._java import statistics as _statistics
else:
    _comparator = LazyModule("jproto._java.comparator")
    _statistics = LazyModule("jproto._java.statistics")

T = TypeVar("T")
U = TypeVar("U")
K = TypeVar("K")
V = TypeVar("V")
R = TypeVar("R")


class _ToList(Collector[T, R]):
    """A type of its own, since mypy cannot infer `mapping(f, toList())` otherwise."""


class _ToSet(Collector[T, R]):
    """The same for `toSet()`."""


def _streaming(finish: Callable[[Stream[T]], R]) -> Collector[T, R]:
    return Collector(lambda items: finish(Stream(items)))


def without_none(items: Iterable[T]) -> list[T]:
    return [not_none(item, "An element") for item in items]


def _fill_map(
    target: Any,
    pairs: Iterable[tuple[K, V]],
    merge: Callable[[V, V], V | None] | None,
    duplicate: Callable[[str, str, str], Exception],
) -> Any:
    """`target` is a Java map or a dict."""
    for key, value in pairs:
        not_none(value, "A map value")
        if key not in target:
            target[key] = value
        elif merge is None:
            raise duplicate(to_string(key), to_string(target[key]), to_string(value))
        elif (merged := merge(target[key], value)) is None:
            del target[key]
        else:
            target[key] = merged
    return target


def _jdk_duplicate(key: str, old: str, new: str) -> Exception:
    return IllegalStateException(
        f"Duplicate key {key} (attempted merging values {old} and {new})"
    )


def conflict(part: str, *entries: tuple[Any, Any]) -> IllegalArgumentException:
    """Guava's error for entries that share their key or their value."""
    shown = " and ".join(f"{to_string(k)}={to_string(v)}" for k, v in entries)
    return IllegalArgumentException(f"Multiple entries with same {part}: {shown}")


def _guava_duplicate(key: str, old: str, new: str) -> Exception:
    return conflict("key", (key, new), (key, old))


def _frozen_map(
    key: Callable[[T], K],
    value: Callable[[T], V],
    merge: Callable[[V, V], V | None] | None,
    duplicate: Callable[[str, str, str], Exception],
) -> Collector[T, JavaMap[K, V]]:
    def collect(items: Iterable[T]) -> JavaMap[K, V]:
        pairs = ((not_none(key(item), "A map key"), value(item)) for item in items)
        return FrozenMap(_fill_map(HashMap(), pairs, merge, duplicate))

    return Collector(collect)


def _at_most_one(items: Iterable[T]) -> list[T]:
    found = without_none(islice(items, 6))
    if len(found) > 1:
        shown = ", ".join(map(to_string, found[:5])) + (", ..." if found[5:] else "")
        raise IllegalArgumentException(f"expected one element but was: <{shown}>")
    return found


class Collectors:
    """The usual arguments of `Stream.collect`. Sets and maps keep insertion order."""

    __module__ = "jproto"

    @staticmethod
    def toList() -> _ToList[T, ArrayList[T]]:
        return _ToList(ArrayList)

    @staticmethod
    def toSet() -> _ToSet[T, HashSet[T]]:
        return _ToSet(HashSet)

    @staticmethod
    def toUnmodifiableList() -> _ToList[T, JavaList[T]]:
        return _ToList(lambda items: FixedList(without_none(items)))

    @staticmethod
    def toUnmodifiableSet() -> _ToSet[T, JavaSet[T]]:
        return _ToSet(lambda items: FrozenSet(without_none(items)))

    @staticmethod
    def toCollection(factory: Callable[[], R], /) -> Collector[Any, R]:
        """`factory` makes anything with `add` or `append`, such as `set` or `deque`."""

        def collect(items: Iterable[Any]) -> Any:
            target: Any = factory()
            add = target.append if hasattr(target, "append") else target.add
            for item in items:
                add(item)
            return target

        return Collector(collect)

    @overload
    @staticmethod
    def toMap(
        key: Callable[[T], K],
        value: Callable[[T], V],
        merge: Callable[[V, V], V | None] = ...,
        /,
    ) -> Collector[T, HashMap[K, V]]: ...
    @overload
    @staticmethod
    def toMap(
        key: Callable[[T], K],
        value: Callable[[T], V],
        merge: Callable[[V, V], V | None],
        factory: Callable[[], R],
        /,
    ) -> Collector[T, R]: ...
    @staticmethod
    def toMap(
        key: Any, value: Any, merge: Any = None, factory: Any = HashMap, /
    ) -> Any:
        """Collect into a map. `merge` joins the values of equal keys.

        Overloads:
            toMap(key, value, merge=...)
            toMap(key, value, merge, factory)
        """

        def collect(items: Iterable[Any]) -> Any:
            pairs = ((key(item), value(item)) for item in items)
            return _fill_map(factory(), pairs, merge, _jdk_duplicate)

        return Collector(collect)

    @staticmethod
    def toUnmodifiableMap(
        key: Callable[[T], K],
        value: Callable[[T], V],
        merge: Callable[[V, V], V | None] | None = None,
        /,
    ) -> Collector[T, JavaMap[K, V]]:
        return _frozen_map(key, value, merge, _jdk_duplicate)

    @overload
    @staticmethod
    def groupingBy(
        classifier: Callable[[T], K], /
    ) -> Collector[T, HashMap[K, JavaList[T]]]: ...
    @overload
    @staticmethod
    def groupingBy(
        classifier: Callable[[T], K], downstream: Collector[T, V], /
    ) -> Collector[T, HashMap[K, V]]: ...
    @overload
    @staticmethod
    def groupingBy(
        classifier: Callable[[T], K],
        factory: Callable[[], R],
        downstream: Collector[T, V],
        /,
    ) -> Collector[T, R]: ...
    @staticmethod
    def groupingBy(
        classifier: Any, factory_or_downstream: Any = None, downstream: Any = None, /
    ) -> Any:
        """Group the items by the key that `classifier` gives.

        Overloads:
            groupingBy(classifier)
            groupingBy(classifier, downstream)
            groupingBy(classifier, factory, downstream)
        """
        factory = HashMap if downstream is None else factory_or_downstream
        collector = downstream or factory_or_downstream or Collectors.toList()

        def collect(items: Iterable[Any]) -> Any:
            groups: HashMap[Any, list[Any]] = HashMap()
            for item in items:
                key = classifier(item)
                if key is None:
                    raise NullPointerException("element cannot be mapped to a null key")
                groups.computeIfAbsent(key, lambda _: []).append(item)
            result: Any = factory()
            for key, members in groups.items():
                result[key] = collector._collect(members)
            return result

        return Collector(collect)

    @overload
    @staticmethod
    def partitioningBy(
        predicate: Callable[[T], object], /
    ) -> Collector[T, JavaMap[bool, JavaList[T]]]: ...
    @overload
    @staticmethod
    def partitioningBy(
        predicate: Callable[[T], object], downstream: Collector[T, V], /
    ) -> Collector[T, JavaMap[bool, V]]: ...
    @staticmethod
    def partitioningBy(predicate: Any, downstream: Any = None, /) -> Any:
        """Group the items under False and True.

        Overloads:
            partitioningBy(predicate)
            partitioningBy(predicate, downstream)
        """
        finish = (downstream or Collectors.toList())._collect

        def collect(items: Iterable[Any]) -> Any:
            parts: dict[bool, list[Any]] = {False: [], True: []}
            for item in items:
                parts[bool(predicate(item))].append(item)
            return JavaMap({side: finish(part) for side, part in parts.items()})

        return Collector(collect)

    @staticmethod
    def joining(
        delimiter: str = "", prefix: str = "", suffix: str = "", /
    ) -> Collector[str | None, str]:
        def collect(items: Iterable[str | None]) -> str:
            texts = ["null" if item is None else item for item in items]
            return prefix + delimiter.join(texts) + suffix

        return Collector(collect)

    @staticmethod
    def counting() -> Collector[T, int]:
        return _streaming(lambda stream: stream.count())

    @overload
    @staticmethod
    def mapping(
        mapper: Callable[[T], U], downstream: _ToList[Any, Any], /
    ) -> Collector[T, JavaList[U]]: ...
    @overload
    @staticmethod
    def mapping(
        mapper: Callable[[T], U], downstream: _ToSet[Any, Any], /
    ) -> Collector[T, JavaSet[U]]: ...
    @overload
    @staticmethod
    def mapping(
        mapper: Callable[[T], U], downstream: Collector[U, R], /
    ) -> Collector[T, R]: ...
    @staticmethod
    def mapping(mapper: Any, downstream: Any, /) -> Any:
        return _streaming(lambda stream: stream.map(mapper).collect(downstream))

    @staticmethod
    def flatMapping(
        mapper: Callable[[T], Iterable[U] | None], downstream: Collector[U, R], /
    ) -> Collector[T, R]:
        return _streaming(lambda stream: stream.flatMap(mapper).collect(downstream))

    @staticmethod
    def filtering(
        predicate: Callable[[T], object], downstream: Collector[T, R], /
    ) -> Collector[T, R]:
        return _streaming(lambda stream: stream.filter(predicate).collect(downstream))

    @staticmethod
    def collectingAndThen(
        downstream: Collector[T, U], finisher: Callable[[U], R], /
    ) -> Collector[T, R]:
        return Collector(lambda items: finisher(downstream._collect(items)))

    @staticmethod
    def teeing(
        first: Collector[T, U], second: Collector[T, V], merger: Callable[[U, V], R], /
    ) -> Collector[T, R]:
        def collect(items: Iterable[T]) -> R:
            kept = list(items)
            return merger(first._collect(kept), second._collect(kept))

        return Collector(collect)

    @staticmethod
    def minBy(comparator: _comparator.Order[T], /) -> Collector[T, Optional[T]]:
        return _streaming(lambda stream: stream.min(comparator))

    @staticmethod
    def maxBy(comparator: _comparator.Order[T], /) -> Collector[T, Optional[T]]:
        return _streaming(lambda stream: stream.max(comparator))

    @overload
    @staticmethod
    def reducing(operator: Callable[[T, T], T], /) -> Collector[T, Optional[T]]: ...
    @overload
    @staticmethod
    def reducing(identity: T, operator: Callable[[T, T], T], /) -> Collector[T, T]: ...
    @overload
    @staticmethod
    def reducing(
        identity: U, mapper: Callable[[T], U], operator: Callable[[U, U], U], /
    ) -> Collector[T, U]: ...
    @staticmethod
    def reducing(*arguments: Any) -> Any:
        """Fold the items with `operator`.

        Overloads:
            reducing(operator)
            reducing(identity, operator)
            reducing(identity, mapper, operator)
        """
        if len(arguments) == 3:
            identity, mapper, operator = arguments
            return Collectors.mapping(mapper, Collectors.reducing(identity, operator))
        return _streaming(lambda stream: stream.reduce(*arguments))

    @staticmethod
    def summingInt(mapper: Callable[[T], int], /) -> Collector[T, int]:
        return _streaming(lambda stream: stream.mapToInt(mapper).sum())

    @staticmethod
    def summingLong(mapper: Callable[[T], int], /) -> Collector[T, int]:
        return _streaming(lambda stream: stream.mapToLong(mapper).sum())

    @staticmethod
    def summingDouble(mapper: Callable[[T], float], /) -> Collector[T, float]:
        return _streaming(lambda stream: stream.mapToDouble(mapper).sum())

    @staticmethod
    def averagingInt(mapper: Callable[[T], int], /) -> Collector[T, float]:
        return _streaming(lambda stream: stream.mapToInt(mapper).average().orElse(0.0))

    @staticmethod
    def averagingLong(mapper: Callable[[T], int], /) -> Collector[T, float]:
        return _streaming(lambda stream: stream.mapToLong(mapper).average().orElse(0.0))

    @staticmethod
    def averagingDouble(mapper: Callable[[T], float], /) -> Collector[T, float]:
        return _streaming(lambda s: s.mapToDouble(mapper).average().orElse(0.0))

    @staticmethod
    def summarizingInt(
        mapper: Callable[[T], int], /
    ) -> Collector[T, _statistics.SummaryStatistics[int]]:
        return _streaming(lambda stream: stream.mapToInt(mapper).summaryStatistics())

    @staticmethod
    def summarizingLong(
        mapper: Callable[[T], int], /
    ) -> Collector[T, _statistics.SummaryStatistics[int]]:
        return _streaming(lambda stream: stream.mapToLong(mapper).summaryStatistics())

    @staticmethod
    def summarizingDouble(
        mapper: Callable[[T], float], /
    ) -> Collector[T, _statistics.SummaryStatistics[float]]:
        return _streaming(lambda stream: stream.mapToDouble(mapper).summaryStatistics())

    # Guava's: ImmutableList, ImmutableSet, ImmutableMap and MoreCollectors.

    @staticmethod
    def toImmutableList() -> _ToList[T, JavaList[T]]:
        return Collectors.toUnmodifiableList()

    @staticmethod
    def toImmutableSet() -> _ToSet[T, JavaSet[T]]:
        return Collectors.toUnmodifiableSet()

    @staticmethod
    def toImmutableMap(
        key: Callable[[T], K],
        value: Callable[[T], V],
        merge: Callable[[V, V], V | None] | None = None,
        /,
    ) -> Collector[T, JavaMap[K, V]]:
        return _frozen_map(key, value, merge, _guava_duplicate)

    @staticmethod
    def toOptional() -> Collector[T, Optional[T]]:
        """The only element, if there is one; several are an error."""
        return Collector(lambda items: Optional(next(iter(_at_most_one(items)), None)))

    @staticmethod
    def onlyElement() -> Collector[T, T]:
        """The only element; none or several are an error."""

        def collect(items: Iterable[T]) -> T:
            for item in _at_most_one(items):
                return item
            raise NoSuchElementException()

        return Collector(collect)
