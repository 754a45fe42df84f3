"""`java.util.stream.Collector`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")
T_contra = TypeVar("T_contra", contravariant=True)
R_co = TypeVar("R_co", covariant=True)


class Collector(Generic[T_contra, R_co]):
    """Turns a stream's elements into one result."""

    __module__ = "jproto"
    __slots__ = ("_collect",)

    def __init__(self, collect: Callable[[Iterable[T_contra]], R_co], /) -> None:
        self._collect = collect

    @staticmethod
    def of(
        supplier: Callable[[], U],
        accumulator: Callable[[U, T], object],
        combiner: Callable[[U, U], U],
        finisher: Callable[[U], Any] = lambda container: container,
        /,
    ) -> Collector[T, Any]:
        def collect(items: Iterable[T]) -> Any:
            container = supplier()
            for item in items:
                accumulator(container, item)
            return finisher(container)

        return Collector(collect)
