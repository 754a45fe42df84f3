"""Ways to compare the items of a collection."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any, Generic, Self, TypeVar, overload

from jproto._diff import explanation
from jproto._diff.rules import is_within
from jproto._java.objects import not_none
from jproto._truth.arguments import checked_tolerance
from jproto._truth.equality import equal
from jproto._truth.subject import DIFFERENCE

A = TypeVar("A")
E = TypeVar("E")
T = TypeVar("T")
U = TypeVar("U")


class Correspondence(Generic[A, E]):
    """Says whether an actual value stands for an expected one."""

    def __init__(self, predicate: Callable[[A, E], bool], description: str) -> None:
        self._predicate = not_none(predicate, "predicate")
        self._description = not_none(description, "description")
        self._formatter: Callable[[A, E], str | None] | None = None

    @staticmethod
    def from_(
        predicate: Callable[[T, U], bool], description: str, /
    ) -> Correspondence[T, U]:
        return Correspondence(predicate, description)

    @overload
    @staticmethod
    def transforming(
        actual: Callable[[T], U], description: str, /
    ) -> Correspondence[T, U]: ...
    @overload
    @staticmethod
    def transforming(
        actual: Callable[[T], object],
        expected: Callable[[U], object],
        description: str,
        /,
    ) -> Correspondence[T, U]: ...
    @staticmethod
    def transforming(
        actual: Callable[[Any], object], /, *rest: Any
    ) -> Correspondence[Any, Any]:
        """Compares what one function makes of the actual value, or two of both.

        Overloads:
            transforming(actual, description)
            transforming(actual, expected, description)
        """
        expected, description = rest if len(rest) != 1 else (lambda e: e, *rest)
        return Correspondence(lambda a, e: equal(actual(a), expected(e)), description)

    @staticmethod
    def tolerance(tolerance: float, /) -> Correspondence[float, float]:
        checked_tolerance(tolerance)
        return Correspondence(
            lambda actual, expected: is_within(tolerance, actual, expected),
            f"is a finite number within {tolerance} of",
        )

    def formattingDiffsUsing(self, formatter: Callable[[A, E], str | None], /) -> Self:
        other = copy(self)
        other._formatter = formatter
        return other

    def compare(self, actual: A, expected: E, /) -> bool:
        return self._predicate(actual, expected)

    def formatDiff(self, actual: A, expected: E, /) -> str | None:
        return self._formatter(actual, expected) if self._formatter else None

    def toString(self) -> str:
        return self._description

    def __str__(self) -> str:
        return self.toString()


EQUALITY = Correspondence[Any, Any](equal, "is equal to").formattingDiffsUsing(
    lambda actual, expected: "\n".join(
        explanation.explain(actual, expected, DIFFERENCE)
    )
)
