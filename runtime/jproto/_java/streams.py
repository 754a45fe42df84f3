"""`java.util.stream.Stream`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar, overload

from jproto._class_modules import LazyModule
from jproto._java.collector import Collector
from jproto._java.lists import FixedList, JavaList
from jproto._java.objects import not_none
from jproto._java.optional import Optional
from jproto._java.pipeline import Pipeline, varargs
from jproto._lang import ABSENT

if TYPE_CHECKING:
    from jproto._java import comparator as _comparator
    from jproto._java import number_streams as _number_streams
else:
    _comparator = LazyModule("jproto._java.comparator")
    _number_streams = LazyModule("jproto._java.number_streams")

T = TypeVar("T")
U = TypeVar("U")


class Stream(Pipeline[T]):
    """A lazy sequence of objects. `Stream(iterable)` starts one from any iterable."""

    __slots__ = ()

    if TYPE_CHECKING:
        # pyright does not infer the class's `T` from the arguments of these.

        @classmethod
        def empty(cls) -> Stream[Any]: ...
        @classmethod
        def concat(cls, first: Pipeline[U], second: Pipeline[U], /) -> Stream[U]: ...
        @classmethod
        def generate(cls, supplier: Callable[[], U], /) -> Stream[U]: ...
        @classmethod
        def iterate(
            cls,
            seed: U,
            hasNextOrStep: Callable[[U], Any],
            step: Callable[[U], U] | None = None,
            /,
        ) -> Stream[U]: ...

    @overload
    @staticmethod
    def of(array: list[U], /) -> Stream[U]: ...
    @overload
    @staticmethod
    def of(*items: U) -> Stream[U]: ...
    @staticmethod
    def of(*items: Any) -> Stream[Any]:
        """The arguments, or the items of a lone Python list, which stands for an array.

        Overloads:
            of(array)
            of(*items)
        """
        return Stream(varargs(items))

    @staticmethod
    def ofNullable(item: U | None, /) -> Stream[U]:
        return Optional.ofNullable(item).stream()

    def map(self, mapper: Callable[[T], U], /) -> Stream[U]:
        return Stream(self._mapped(mapper))

    def flatMap(self, mapper: Callable[[T], Iterable[U] | None], /) -> Stream[U]:
        """`mapper` may return a stream or any other iterable."""
        return Stream(self._flattened(mapper))

    def mapMulti(
        self, mapper: Callable[[T, Callable[[Any], None]], object], /
    ) -> Stream[Any]:
        not_none(mapper, "mapper")

        def expand(item: T) -> list[Any]:
            results: list[Any] = []
            mapper(item, results.append)
            return results

        return self.flatMap(expand)

    def mapToInt(self, mapper: Callable[[T], int], /) -> _number_streams.IntStream:
        from jproto._java.number_streams import IntStream

        return IntStream(self._mapped(mapper))

    def mapToLong(self, mapper: Callable[[T], int], /) -> _number_streams.LongStream:
        from jproto._java.number_streams import LongStream

        return LongStream(self._mapped(mapper))

    def mapToDouble(
        self, mapper: Callable[[T], float], /
    ) -> _number_streams.DoubleStream:
        from jproto._java.number_streams import DoubleStream

        return DoubleStream(self._mapped(mapper))

    def flatMapToInt(
        self, mapper: Callable[[T], Iterable[int]], /
    ) -> _number_streams.IntStream:
        return self.flatMap(mapper).mapToInt(lambda number: number)

    def flatMapToLong(
        self, mapper: Callable[[T], Iterable[int]], /
    ) -> _number_streams.LongStream:
        return self.flatMap(mapper).mapToLong(lambda number: number)

    def flatMapToDouble(
        self, mapper: Callable[[T], Iterable[float]], /
    ) -> _number_streams.DoubleStream:
        return self.flatMap(mapper).mapToDouble(lambda number: number)

    def toList(self) -> JavaList[T]:
        return FixedList(self)

    def findFirst(self) -> Optional[T]:
        return Optional(self._first())

    def findAny(self) -> Optional[T]:
        return self.findFirst()

    def min(self, comparator: _comparator.Order[T], /) -> Optional[T]:
        not_none(comparator, "comparator")
        return self.reduce(lambda a, b: a if comparator(a, b) <= 0 else b)

    def max(self, comparator: _comparator.Order[T], /) -> Optional[T]:
        not_none(comparator, "comparator")
        return self.reduce(lambda a, b: a if comparator(a, b) >= 0 else b)

    @overload
    def reduce(self, operator: Callable[[T, T], T], /) -> Optional[T]: ...
    @overload
    def reduce(
        self,
        identity: U,
        operator: Callable[[U, T], U],
        combiner: Callable[[U, U], U] = ...,
        /,
    ) -> U: ...
    def reduce(
        self, identity_or_operator: Any, operator: Any = ABSENT, combiner: Any = None, /
    ) -> Any:
        """Fold the items with `operator`.

        Overloads:
            reduce(operator)
            reduce(identity, operator, combiner=...)
        """
        if operator is ABSENT:
            return Optional(self._fold_from_first(identity_or_operator))
        return self._fold(identity_or_operator, operator)

    @overload
    def collect(self, collector: Collector[T, U], /) -> U: ...
    @overload
    def collect(
        self,
        supplier: Callable[[], U],
        accumulator: Callable[[U, T], object],
        combiner: Callable[[U, U], object],
        /,
    ) -> U: ...
    def collect(
        self,
        collector_or_supplier: Any,
        accumulator: Any = ABSENT,
        combiner: Any = None,
        /,
    ) -> Any:
        """Gather the items into a result.

        Overloads:
            collect(collector)
            collect(supplier, accumulator, combiner)
        """
        if accumulator is not ABSENT:
            return self._gather(collector_or_supplier, accumulator)
        if not isinstance(not_none(collector_or_supplier, "collector"), Collector):
            raise TypeError(
                f"Expected a Collector, such as Collectors.toList(): {collector_or_supplier!r}"
            )
        return collector_or_supplier._collect(self._take())
