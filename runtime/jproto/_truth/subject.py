"""What can be asserted of any value."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, Protocol, TypeVar

from jproto._class_modules import LazyModule
from jproto._diff import explanation, wording
from jproto._java.numbers import to_float
from jproto._lang import ABSENT, UnsupportedOperationException
from jproto._truth.equality import equal
from jproto._truth.failures import Fact, FailureMetadata, filled, show

if TYPE_CHECKING:
    from jproto._truth import truth as _truth
else:
    _truth = LazyModule("jproto._truth.truth")

# pytest then ends a traceback at the line of the test.
__tracebackhide__ = True

DIFFERENCE = "{path}: expected {expected}, but was {actual}"
S_co = TypeVar("S_co", bound="Subject", covariant=True)
T_contra = TypeVar("T_contra", contravariant=True)


class Subject:
    """The base of all subjects, custom ones too."""

    class Factory(Protocol[S_co, T_contra]):
        """Makes a subject. The class of a custom subject is one."""

        def __call__(self, metadata: FailureMetadata, actual: T_contra, /) -> S_co: ...

    def __init__(self, metadata: FailureMetadata, actual: Any, /) -> None:
        # Not `_actual`, which a ported subclass is likely to set for itself.
        self._metadata, self._tested = metadata, actual

    def isNull(self) -> None:
        self._require(self._tested is None, "expected", None)

    def isNotNull(self) -> None:
        self._require(self._tested is not None, "expected not to be", None)

    def isEqualTo(self, expected: object, /) -> None:
        if not self._equals(expected):
            self.failWithoutActual(*self._inequality(expected))

    def isNotEqualTo(self, other: object, /) -> None:
        self._require(not self._equals(other), "expected not to be", other)

    def isSameInstanceAs(self, expected: object, /) -> None:
        self._require(self._tested is expected, "expected specific instance", expected)

    def isNotSameInstanceAs(self, other: object, /) -> None:
        self._require(
            self._tested is not other, "expected another instance than", other
        )

    def isInstanceOf(self, cls: type, /) -> None:
        self._require(self._is_a(cls), "expected instance of", cls)

    def isNotInstanceOf(self, cls: type, /) -> None:
        self._require(not self._is_a(cls), "expected not to be an instance of", cls)

    def isIn(self, values: Iterable[object], /) -> None:
        listed = list(values)
        self._require(any(map(self._equals, listed)), "expected any of", listed)

    def isAnyOf(self, first: object, second: object, /, *rest: object) -> None:
        self.isIn([first, second, *rest])

    def isNotIn(self, values: Iterable[object], /) -> None:
        listed = list(values)
        self._require(not any(map(self._equals, listed)), "expected none of", listed)

    def isNoneOf(self, first: object, second: object, /, *rest: object) -> None:
        self.isNotIn([first, second, *rest])

    def check(self, call: str, /, *arguments: object) -> _truth.StandardSubjectBuilder:
        """For subclasses: asserts on a part of the value, which `call` names."""
        calls = (*self._metadata.calls, filled(call, arguments))
        return self._metadata.new_builder(self._metadata._replace(calls=calls))

    def failWithActual(self, first: Fact | str, /, *rest: Any) -> NoReturn:
        """For subclasses: fails with facts, or with a key and its value."""
        facts = [Fact.fact(first, *rest)] if isinstance(first, str) else [first, *rest]
        self.failWithoutActual(*facts, Fact("but was", self._shown()))

    def failWithoutActual(self, *facts: Fact) -> NoReturn:
        raise self._metadata.error(facts)

    def actualCustomStringRepresentation(self) -> str:
        """Subclasses may show the value in their own way."""
        return show(self._tested)

    def equals(self, other: object, /) -> NoReturn:
        raise UnsupportedOperationException(
            "A subject cannot be compared; use assertThat(actual).isEqualTo(expected)"
        )

    def __eq__(self, other: object) -> bool:
        self.equals(other)

    def _shown(self) -> str:
        return self.actualCustomStringRepresentation()

    def _is_a(self, cls: type) -> bool:
        return self._tested is not None and isinstance(self._tested, cls)

    def _equals(self, expected: object) -> bool:
        return equal(self._tested, expected)

    def _inequality(self, expected: object) -> list[Fact]:
        actual = self._tested
        texts = self._shown(), show(expected)
        if isinstance(actual, str) and isinstance(expected, str):
            texts = wording.shortened(repr(actual), repr(expected))
        facts = [Fact("expected", texts[1]), Fact("but was", texts[0])]
        if isinstance(actual, float) and isinstance(expected, float):
            if actual and to_float(expected) == actual:
                hint = (
                    "they are equal as 32-bit floats; use isWithin(tolerance).of(...)"
                )
                facts.append(Fact.simpleFact(hint))
        parts = explanation.explain(actual, expected, DIFFERENCE)
        return facts + [Fact.simpleFact(line) for line in parts]

    def _require(self, holds: object, key: str, value: object = ABSENT) -> None:
        if not holds:
            self.failWithActual(Fact(key, None if value is ABSENT else show(value)))


class NullSubject(Subject):
    """None, whose static type Python cannot know: any other subject's check fails."""

    def __getattr__(self, name: str) -> NoReturn:
        if not any(hasattr(cls, name) for cls in _descendants(Subject)):
            raise AttributeError(f"No subject has {name!r}")
        self.failWithActual(Fact.simpleFact(f"expected a value, for {name}()"))


def _descendants(cls: type) -> list[type]:
    found = [cls]
    for each in found:
        found += each.__subclasses__()
    return found
