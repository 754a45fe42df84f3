"""What the subjects of iterables and of maps share."""

from __future__ import annotations

from collections.abc import Callable, Sized
from copy import copy
from typing import Any, Self

from jproto._truth.correspondence import EQUALITY, Correspondence
from jproto._truth.failures import Fact, show
from jproto._truth.pairing import Fits
from jproto._truth.subject import Subject

__tracebackhide__ = True


class Ordered:
    """The result of a check that has passed, and whose order can be checked too."""

    def __init__(self, check: Callable[[], None]) -> None:
        self._check = check

    def inOrder(self) -> None:
        self._check()


class ContainerSubject(Subject):
    _correspondence: Correspondence[Any, Any] = EQUALITY

    def isEmpty(self) -> None:
        self._require(len(self._content()) == 0, "expected to be empty")

    def isNotEmpty(self) -> None:
        self._require(len(self._content()) > 0, "expected not to be empty")

    def hasSize(self, size: int, /) -> None:
        found = len(self._content())
        if found != size:
            self.failWithActual(
                Fact.fact("expected size", size), Fact.fact("size", found)
            )

    def _content(self) -> Sized:
        content: Sized = self._tested
        return content

    def _using(self, correspondence: Correspondence[Any, Any]) -> Self:
        other = copy(self)
        other._correspondence = correspondence
        return other

    def _relation(self) -> Correspondence[Any, Any]:
        return self._correspondence

    def _fits(self, relation: Correspondence[Any, Any]) -> Fits:
        """A comparison that raises is a failure, also in a negative assertion."""

        def fits(actual: object, expected: object) -> bool:
            try:
                return relation.compare(actual, expected)
            except Exception as error:
                key = f"comparing {show(actual)} with {show(expected)} raised"
                raise self._metadata.error([Fact.fact(key, error)]) from error

        return fits

    def _how(self, relation: Correspondence[Any, Any]) -> list[Fact]:
        if relation is EQUALITY:
            return []
        return [Fact("testing whether", f"an actual item {relation} an expected one")]

    def _diff(
        self, relation: Correspondence[Any, Any], actual: object, expected: object
    ) -> list[Fact]:
        lines = (relation.formatDiff(actual, expected) or "").splitlines()
        return [Fact.simpleFact(f"  {line}") for line in lines]
