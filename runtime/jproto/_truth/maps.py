"""The subject of a map."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from jproto._java.objects import not_none
from jproto._truth import arguments, pairing
from jproto._truth.containers import ContainerSubject, Ordered
from jproto._truth.correspondence import Correspondence
from jproto._truth.equality import equal
from jproto._truth.failures import Fact, show

__tracebackhide__ = True


class MapSubject(ContainerSubject):
    def comparingValuesUsing(self, correspondence: Correspondence[Any, Any], /) -> Self:
        return self._using(not_none(correspondence, "correspondence"))

    def containsKey(self, key: object, /) -> None:
        self._require(key in self._content(), "expected to contain key", key)

    def doesNotContainKey(self, key: object, /) -> None:
        self._require(key not in self._content(), "expected not to contain key", key)

    def containsEntry(self, key: object, value: object, /) -> None:
        self.containsAtLeastEntriesIn({key: value})

    def doesNotContainEntry(self, key: object, value: object, /) -> None:
        entries, fits = self._content(), self._fits(self._relation())
        holds = not (key in entries and fits(entries[key], value))
        self._require(holds, "expected not to contain", {key: value})

    def containsExactly(self, *keysAndValues: object) -> Ordered:
        return self.containsExactlyEntriesIn(arguments.entries(keysAndValues))

    def containsAtLeast(self, key: object, value: object, /, *rest: object) -> Ordered:
        return self.containsAtLeastEntriesIn(arguments.entries((key, value, *rest)))

    def containsExactlyEntriesIn(self, expected: Mapping[Any, object], /) -> Ordered:
        return self._contains_all(dict(expected), exactly=True)

    def containsAtLeastEntriesIn(self, expected: Mapping[Any, object], /) -> Ordered:
        return self._contains_all(dict(expected), exactly=False)

    def _content(self) -> dict[Any, Any]:
        return dict(self._tested)

    def _equals(self, expected: object) -> bool:
        if not isinstance(expected, Mapping):
            return super()._equals(expected)
        ours, theirs = self._content(), dict(expected)
        fits = self._fits(self._relation())
        return ours.keys() == theirs.keys() and all(
            fits(value, theirs[key]) for key, value in ours.items()
        )

    def _contains_all(self, expected: dict[Any, Any], exactly: bool) -> Ordered:
        entries, relation = self._content(), self._relation()
        fits = self._fits(relation)
        facts = []
        for key, wanted in expected.items():
            if key in entries and not fits(entries[key], wanted):
                values = f"expected {show(wanted)}, but was {show(entries[key])}"
                facts.append(Fact(f"for key {show(key)}", values))
                facts += self._diff(relation, entries[key], wanted)
        if missing := {k: v for k, v in expected.items() if k not in entries}:
            facts.append(Fact.fact("missing", missing))
        extra = {k: v for k, v in entries.items() if k not in expected}
        if exactly and extra:
            facts.append(Fact.fact("unexpected", extra))
        if facts:
            self.failWithActual(*facts, *self._how(relation))

        def check_order() -> None:
            holds = pairing.is_subsequence(list(entries), list(expected), equal)
            self._require(holds, "expected keys in this order", list(expected))

        return Ordered(check_order)
