"""`IntStream`, `LongStream` and `DoubleStream`, with Java's arithmetic."""

from __future__ import annotations

import builtins
import math
from collections.abc import Callable, Iterable
from operator import index as as_int
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from jproto._java.comparator import compare_naturally
from jproto._java.objects import not_none
from jproto._java.optional import OptionalDouble, OptionalInt, OptionalLong
from jproto._java.pipeline import Pipeline, varargs
from jproto._java.statistics import SummaryStatistics
from jproto._java.streams import Stream
from jproto._lang import ABSENT

N = TypeVar("N", int, float)
U = TypeVar("U")
MaybeN = TypeVar("MaybeN")


def _wrap(number: int, bits: int) -> int:
    half = 1 << (bits - 1)
    return (number + half) % (2 * half) - half


def _compensated_sum(numbers: Iterable[float]) -> float:
    """Kahan's summation, which the JDK uses; `math.fsum` can differ in the last digit."""
    total = excess = plain = 0.0
    for number in numbers:
        corrected = number - excess
        new_total = total + corrected
        excess = (new_total - total) - corrected
        total = new_total
        plain += number
    total -= excess
    return plain if math.isnan(total) and math.isinf(plain) else total


def _smaller(a: N, b: N) -> N:
    return a if a != a or (b == b and compare_naturally(a, b) <= 0) else b


def _larger(a: N, b: N) -> N:
    return a if compare_naturally(a, b) >= 0 else b


class _NumberStream(Pipeline[N], Generic[N, MaybeN]):
    __slots__ = ()

    _optional: ClassVar[Any]
    _range: ClassVar[tuple[Any, Any]]

    def __init__(self, source: Iterable[N], /) -> None:
        convert: Callable[[Any], Any] = self._convert
        super().__init__(convert(not_none(item, "A number")) for item in source)

    @classmethod
    def _convert(cls, number: Any) -> N:
        raise NotImplementedError

    @staticmethod
    def _total(numbers: Iterable[N]) -> N:
        raise NotImplementedError

    def _maybe(self, number: N | None) -> MaybeN:
        result: MaybeN = self._optional(number)
        return result

    @classmethod
    def of(cls, *numbers: N | list[N]) -> Self:
        return cls(varargs(numbers))

    def map(self, mapper: Callable[[N], N], /) -> Self:
        return type(self)(self._mapped(mapper))

    def flatMap(self, mapper: Callable[[N], Iterable[N] | None], /) -> Self:
        return type(self)(self._flattened(mapper))

    def mapToObj(self, mapper: Callable[[N], U], /) -> Stream[U]:
        return Stream(self._mapped(mapper))

    def mapToInt(self, mapper: Callable[[N], int], /) -> IntStream:
        return IntStream(self._mapped(mapper))

    def mapToLong(self, mapper: Callable[[N], int], /) -> LongStream:
        return LongStream(self._mapped(mapper))

    def mapToDouble(self, mapper: Callable[[N], float], /) -> DoubleStream:
        return DoubleStream(self._mapped(mapper))

    def boxed(self) -> Stream[N]:
        return Stream(self._take())

    def findFirst(self) -> MaybeN:
        return self._maybe(self._first())

    def findAny(self) -> MaybeN:
        return self.findFirst()

    def min(self) -> MaybeN:
        return self.reduce(_smaller)

    def max(self) -> MaybeN:
        return self.reduce(_larger)

    def sum(self) -> N:
        """The sum, which for integers overflows as in Java."""
        return self._convert(self._total(self))

    def average(self) -> OptionalDouble:
        numbers = list(self)
        if not numbers:
            return OptionalDouble(None)
        return OptionalDouble(float(self._total(numbers)) / len(numbers))

    def summaryStatistics(self) -> SummaryStatistics[N]:
        numbers = list(self)
        lowest, highest = self._range
        return SummaryStatistics(
            type(self).__name__.removesuffix("Stream"),
            len(numbers),
            self._total(numbers),
            Pipeline(numbers)._fold(highest, _smaller),
            Pipeline(numbers)._fold(lowest, _larger),
        )

    @overload
    def reduce(self, operator: Callable[[N, N], N], /) -> MaybeN: ...
    @overload
    def reduce(self, identity: N, operator: Callable[[N, N], N], /) -> N: ...
    def reduce(self, identity_or_operator: Any, operator: Any = ABSENT, /) -> Any:
        """Fold the items with `operator`.

        Overloads:
            reduce(operator)
            reduce(identity, operator)
        """
        combine = not_none(
            identity_or_operator if operator is ABSENT else operator, "operator"
        )

        def step(a: N, b: N) -> N:
            return self._convert(combine(a, b))

        if operator is ABSENT:
            return self._maybe(self._fold_from_first(step))
        return self._fold(self._convert(identity_or_operator), step)

    def collect(
        self,
        supplier: Callable[[], U],
        accumulator: Callable[[U, N], object],
        combiner: Callable[[U, U], object],
        /,
    ) -> U:
        return self._gather(supplier, accumulator)


class _IntegerStream(_NumberStream[int, MaybeN]):
    __slots__ = ()

    _bits: ClassVar[int]

    @classmethod
    def _convert(cls, number: Any) -> int:
        return _wrap(as_int(number), cls._bits)

    @staticmethod
    def _total(numbers: Iterable[int]) -> int:
        return _wrap(sum(numbers), 64)

    @classmethod
    def range(cls, start: int, end: int, /) -> Self:
        return cls(builtins.range(start, end))

    @classmethod
    def rangeClosed(cls, start: int, last: int, /) -> Self:
        return cls.range(start, last + 1)

    def asDoubleStream(self) -> DoubleStream:
        return DoubleStream(self._take())


class IntStream(_IntegerStream[OptionalInt]):
    """A lazy sequence of 32-bit integers."""

    __slots__ = ()

    _bits = 32
    _optional = OptionalInt
    _range = (-(2**31), 2**31 - 1)

    def asLongStream(self) -> LongStream:
        return LongStream(self._take())


class LongStream(_IntegerStream[OptionalLong]):
    """A lazy sequence of 64-bit integers."""

    __slots__ = ()

    _bits = 64
    _optional = OptionalLong
    _range = (-(2**63), 2**63 - 1)


class DoubleStream(_NumberStream[float, OptionalDouble]):
    """A lazy sequence of doubles."""

    __slots__ = ()

    _optional = OptionalDouble
    _range = (-math.inf, math.inf)

    @classmethod
    def _convert(cls, number: Any) -> float:
        if isinstance(number, (str, bytes)):
            raise TypeError(f"Expected a number: {number!r}")
        return float(number)

    @staticmethod
    def _total(numbers: Iterable[float]) -> float:
        return _compensated_sum(numbers)
