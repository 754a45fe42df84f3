"""The subject of a list, a set, an array or a stream."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, Self

from jproto._diff.explanation import LISTS
from jproto._java.comparator import compare_naturally
from jproto._java.objects import not_none
from jproto._truth import pairing
from jproto._truth.containers import ContainerSubject, Ordered
from jproto._truth.correspondence import EQUALITY, Correspondence
from jproto._truth.equality import equal
from jproto._truth.failures import Fact, FailureMetadata, show

__tracebackhide__ = True


class IterableSubject(ContainerSubject):
    _pairing_key: Callable[[Any], object] | None = None

    def __init__(self, metadata: FailureMetadata, actual: Any, /) -> None:
        super().__init__(metadata, actual)
        # Copies of this subject share it, since an iterator can be read only once.
        self._read: list[list[Any]] = []

    def comparingElementsUsing(
        self, correspondence: Correspondence[Any, Any], /
    ) -> Self:
        return self._using(not_none(correspondence, "correspondence"))

    def hasLength(self, length: int, /) -> None:
        """For Java's arrays, which are lists here."""
        self.hasSize(length)

    def asList(self) -> Self:
        """For Java's arrays, which are lists here."""
        return self

    def contains(self, expected: object, /) -> None:
        self._contains_any("expected to contain", expected, [expected])

    def containsAnyOf(self, first: object, second: object, /, *rest: object) -> None:
        self.containsAnyIn([first, second, *rest])

    def containsAnyIn(self, expected: Iterable[object], /) -> None:
        listed = list(expected)
        self._contains_any("expected to contain any of", listed, listed)

    def doesNotContain(self, excluded: object, /) -> None:
        self.containsNoneIn([excluded])

    def containsNoneOf(self, first: object, second: object, /, *rest: object) -> None:
        self.containsNoneIn([first, second, *rest])

    def containsNoneIn(self, excluded: Iterable[object], /) -> None:
        listed = list(excluded)
        relation = self._relation()
        if found := self._found(listed, relation):
            fact = Fact.fact("expected not to contain", found)
            self.failWithActual(fact, *self._how(relation))

    def containsAtLeast(
        self, first: object, second: object, /, *rest: object
    ) -> Ordered:
        return self.containsAtLeastElementsIn([first, second, *rest])

    def containsAtLeastElementsIn(self, expected: Iterable[object], /) -> Ordered:
        return self._contains_all(list(expected), exactly=False)

    def containsExactly(self, *expected: object) -> Ordered:
        return self.containsExactlyElementsIn(expected)

    def containsExactlyElementsIn(self, expected: Iterable[object], /) -> Ordered:
        return self._contains_all(list(expected), exactly=True)

    def containsNoDuplicates(self) -> None:
        items = self._content()
        keys = [pairing.key_of(item) for item in items]
        first_with = {key: i for i, key in reversed(list(enumerate(keys)))}
        repeated = [
            item
            for i, (item, key) in enumerate(zip(items, keys, strict=True))
            if first_with[key] != i
            and (key is not None or any(equal(other, item) for other in items[:i]))
        ]
        self._require(not repeated, "expected no duplicates, such as", repeated)

    def isInOrder(
        self, comparator: Callable[[Any, Any], int] = compare_naturally, /
    ) -> None:
        for pair in pairwise(self._content()):
            self._require(comparator(*pair) <= 0, "expected in order, unlike", pair)

    def isInStrictOrder(
        self, comparator: Callable[[Any, Any], int] = compare_naturally, /
    ) -> None:
        for pair in pairwise(self._content()):
            holds = comparator(*pair) < 0
            self._require(holds, "expected in strict order, unlike", pair)

    def actualCustomStringRepresentation(self) -> str:
        return show(self._read[0] if self._read else self._tested)

    def _content(self) -> list[Any]:
        if not self._read:
            self._read.append(list(self._tested))
        return self._read[0]

    def _equals(self, expected: object) -> bool:
        if not isinstance(expected, LISTS):
            return super()._equals(expected)
        relation = self._relation()
        if relation is EQUALITY:
            return super()._equals(expected)
        items, fits = self._content(), self._fits(relation)
        return len(items) == len(expected) and all(map(fits, items, expected))

    def _found(
        self, wanted: list[Any], relation: Correspondence[Any, Any]
    ) -> list[Any]:
        items, fits = self._content(), self._fits(relation)
        return [each for each in wanted if any(fits(item, each) for item in items)]

    def _contains_any(self, key: str, shown: object, wanted: list[Any]) -> None:
        relation = self._relation()
        if not self._found(wanted, relation):
            self.failWithActual(Fact(key, show(shown)), *self._how(relation))

    def _contains_all(self, expected: list[Any], exactly: bool) -> Ordered:
        items, relation = self._content(), self._relation()
        fits = self._fits(relation)
        if exactly:
            in_order = len(items) == len(expected) and all(map(fits, items, expected))
        else:
            in_order = pairing.is_subsequence(items, expected, fits)
        key = "expected" if exactly else "expected at least"

        def check_order() -> None:
            self._require(in_order, f"{key}, in this order", expected)

        if in_order:
            return Ordered(check_order)
        if relation is EQUALITY:
            extra, missing = pairing.unequal(items, expected)
        else:
            extra, missing = pairing.unpaired(items, expected, fits)
        facts = [Fact.fact(f"missing ({len(missing)})", missing)] if missing else []
        if exactly and extra:
            facts.append(Fact.fact(f"unexpected ({len(extra)})", extra))
            facts += self._near_misses(relation, extra, missing)
        if facts:
            self.failWithActual(*facts, *self._how(relation), Fact.fact(key, expected))
        return Ordered(check_order)

    def _near_misses(
        self, relation: Correspondence[Any, Any], extra: list[Any], missing: list[Any]
    ) -> list[Fact]:
        """How the left-over items differ, where it is clear which belong together."""
        key_of = self._pairing_key
        if key_of is None:
            is_clear = len(extra) == len(missing) == 1
            return self._diff(relation, extra[0], missing[0]) if is_clear else []
        facts = []
        by_key = {key_of(item): item for item in extra}
        for wanted in missing:
            if (key := key_of(wanted)) in by_key:
                facts.append(Fact("for key", show(key)))
                facts += self._diff(relation, by_key[key], wanted)
        return facts
