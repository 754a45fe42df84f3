"""The subjects of a message, and of iterables and maps of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from jproto._diff import wording
from jproto._diff.comparison import Difference, differences
from jproto._diff.explanation import name_of
from jproto._message.message import Message
from jproto._truth.correspondence import EQUALITY, Correspondence
from jproto._truth.equality import equal
from jproto._truth.failures import Fact
from jproto._truth.iterables import IterableSubject
from jproto._truth.maps import MapSubject
from jproto._truth.proto_options import ProtoOptions
from jproto._truth.subject import DIFFERENCE, Subject
from jproto._truth.values import NumberSubject

__tracebackhide__ = True

M = TypeVar("M", bound=Message)
P = ParamSpec("P")
S = TypeVar("S", bound=ProtoOptions)


def _alias(
    option: Callable[Concatenate[ProtoOptions, P], ProtoOptions],
) -> Callable[Concatenate[S, P], S]:
    """The same method. Taken from its class, it would lose its `Self` for pyright."""
    return option  # type: ignore[return-value]


class ProtoSubject(ProtoOptions, Subject):
    def isEqualToDefaultInstance(self) -> None:
        default = self._tested.getDefaultInstanceForType()
        self._require(self._tested == default, "expected the default instance")

    def isNotEqualToDefaultInstance(self) -> None:
        default = self._tested.getDefaultInstanceForType()
        self._require(self._tested != default, "expected not the default instance")

    def hasAllRequiredFields(self) -> None:
        missing = self._tested.findInitializationErrors()
        self._require(not missing, "expected these required fields to be set", missing)

    def serializedSize(self) -> NumberSubject:
        size: int = self._tested.getSerializedSize()
        return self.check("getSerializedSize()").that(size)

    def _equals(self, expected: object) -> bool:
        relation = _under(self) if self._options else EQUALITY
        return relation.compare(self._tested, expected)

    def _inequality(self, expected: Any) -> list[Fact]:
        if not _are_of_one_type(self._tested, expected):
            return super()._inequality(expected)
        found = differences(self._tested, expected, self._rules(expected))
        lines = [f"messages of {name_of(expected)} differ", *_lines(found)]
        return [Fact.simpleFact(line) for line in lines]


class IterableOfProtosSubject(ProtoOptions, IterableSubject, Generic[M]):
    def displayingDiffsPairedBy(self, key: Callable[[M], object], /) -> Self:
        """A failure then compares the left-over messages that have the same key."""
        other = self._using(self._correspondence)
        other._pairing_key = key
        return other

    def _relation(self) -> Correspondence[Any, Any]:
        return _under(self) if self._options else self._correspondence


class MapWithProtoValuesSubject(ProtoOptions, MapSubject, Generic[M]):
    """Its options have the names that Java gives them, which end in `ForValues`."""

    ignoringFieldsForValues = _alias(ProtoOptions.ignoringFields)
    ignoringFieldDescriptorsForValues = _alias(ProtoOptions.ignoringFieldDescriptors)
    withPartialScopeForValues = _alias(ProtoOptions.withPartialScope)
    ignoringFieldScopeForValues = _alias(ProtoOptions.ignoringFieldScope)
    comparingExpectedFieldsOnlyForValues = _alias(
        ProtoOptions.comparingExpectedFieldsOnly
    )
    ignoringFieldAbsenceForValues = _alias(ProtoOptions.ignoringFieldAbsence)
    ignoringFieldAbsenceOfFieldsForValues = _alias(
        ProtoOptions.ignoringFieldAbsenceOfFields
    )
    ignoringFieldAbsenceOfFieldDescriptorsForValues = _alias(
        ProtoOptions.ignoringFieldAbsenceOfFieldDescriptors
    )
    ignoringRepeatedFieldOrderForValues = _alias(
        ProtoOptions.ignoringRepeatedFieldOrder
    )
    ignoringRepeatedFieldOrderOfFieldsForValues = _alias(
        ProtoOptions.ignoringRepeatedFieldOrderOfFields
    )
    ignoringRepeatedFieldOrderOfFieldDescriptorsForValues = _alias(
        ProtoOptions.ignoringRepeatedFieldOrderOfFieldDescriptors
    )
    ignoringExtraRepeatedFieldElementsForValues = _alias(
        ProtoOptions.ignoringExtraRepeatedFieldElements
    )
    ignoringExtraRepeatedFieldElementsOfFieldsForValues = _alias(
        ProtoOptions.ignoringExtraRepeatedFieldElementsOfFields
    )
    ignoringExtraRepeatedFieldElementsOfFieldDescriptorsForValues = _alias(
        ProtoOptions.ignoringExtraRepeatedFieldElementsOfFieldDescriptors
    )
    usingDoubleToleranceForValues = _alias(ProtoOptions.usingDoubleTolerance)
    usingDoubleToleranceForFieldsForValues = _alias(
        ProtoOptions.usingDoubleToleranceForFields
    )
    usingDoubleToleranceForFieldDescriptorsForValues = _alias(
        ProtoOptions.usingDoubleToleranceForFieldDescriptors
    )
    usingFloatToleranceForValues = _alias(ProtoOptions.usingFloatTolerance)
    usingFloatToleranceForFieldsForValues = _alias(
        ProtoOptions.usingFloatToleranceForFields
    )
    usingFloatToleranceForFieldDescriptorsForValues = _alias(
        ProtoOptions.usingFloatToleranceForFieldDescriptors
    )
    unpackingAnyUsingForValues = _alias(ProtoOptions.unpackingAnyUsing)
    reportingMismatchesOnlyForValues = _alias(ProtoOptions.reportingMismatchesOnly)

    def _relation(self) -> Correspondence[Any, Any]:
        return _under(self) if self._options else self._correspondence


def _lines(found: Iterable[Difference]) -> list[str]:
    return wording.limited(wording.lines(found, DIFFERENCE))


def _are_of_one_type(first: object, second: object) -> bool:
    return (
        isinstance(first, Message)
        and isinstance(second, Message)
        and first.getDescriptorForType() is second.getDescriptorForType()
    )


def _under(options: ProtoOptions) -> Correspondence[Any, Any]:
    """Compares messages with these options."""
    rules_for = cache(options._rules)

    def fits(actual: Any, expected: Any) -> bool:
        if not _are_of_one_type(actual, expected):
            return equal(actual, expected)
        return next(differences(actual, expected, rules_for(expected)), None) is None

    def format_diff(actual: Any, expected: Any) -> str | None:
        if not _are_of_one_type(actual, expected):
            return EQUALITY.formatDiff(actual, expected)
        return "\n".join(_lines(differences(actual, expected, rules_for(expected))))

    relation = Correspondence(fits, "matches, under the given options,")
    return relation.formattingDiffsUsing(format_diff)
