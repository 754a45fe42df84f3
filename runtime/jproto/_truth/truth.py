"""Where an assertion starts: chooses the subject for a value."""

# Overloads overlap on purpose: as in the table, the first that fits decides.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any, Generic, NoReturn, Protocol, TypeVar, overload

from jproto._java.objects import to_string
from jproto._java.optional import Optional, OptionalDouble, OptionalInt, OptionalLong
from jproto._message.message import Message
from jproto._truth.failures import FailureMetadata, filled
from jproto._truth.iterables import IterableSubject
from jproto._truth.maps import MapSubject
from jproto._truth.protos import (
    IterableOfProtosSubject,
    MapWithProtoValuesSubject,
    ProtoSubject,
)
from jproto._truth.strings import StringSubject
from jproto._truth.subject import NullSubject, Subject
from jproto._truth.throwables import ThrowableSubject
from jproto._truth.values import (
    BooleanSubject,
    ClassSubject,
    ComparableSubject,
    NumberSubject,
    OptionalSubject,
    PrimitiveByteArraySubject,
)

__tracebackhide__ = True


class _Sortable(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


class _Comparable(Protocol):
    def compareTo(self, other: Any, /) -> int: ...


M = TypeVar("M", bound=Message)
S = TypeVar("S", bound=Subject)
T = TypeVar("T")

# The first row that fits decides. An empty list could be one of messages, so all are.
_SUBJECTS: tuple[tuple[type | tuple[type, ...], type[Subject]], ...] = (
    (type(None), NullSubject),
    (Message, ProtoSubject),
    (bool, BooleanSubject),
    (Real, NumberSubject),
    (str, StringSubject),
    ((bytes, bytearray, memoryview), PrimitiveByteArraySubject),
    (BaseException, ThrowableSubject),
    (type, ClassSubject),
    ((Optional, OptionalInt, OptionalLong, OptionalDouble), OptionalSubject),
    (Mapping, MapWithProtoValuesSubject),
    (Iterable, IterableOfProtosSubject),
    (object, ComparableSubject),
)


class SimpleSubjectBuilder(Generic[S, T]):
    def __init__(
        self, metadata: FailureMetadata, factory: Subject.Factory[S, T]
    ) -> None:
        self._metadata, self._factory = metadata, factory

    def that(self, actual: T, /) -> S:
        return self._factory(self._metadata, actual)


class ProtoSubjectFactory:
    """What `protos()` gives."""


class StandardSubjectBuilder:
    def __init__(self, metadata: FailureMetadata) -> None:
        self._metadata = metadata

    @overload
    def that(self, actual: None, /) -> Subject: ...
    @overload
    def that(self, actual: Message | None, /) -> ProtoSubject: ...
    @overload
    def that(self, actual: bool | None, /) -> BooleanSubject: ...
    @overload
    def that(self, actual: float | None, /) -> NumberSubject: ...
    @overload
    def that(self, actual: str | None, /) -> StringSubject: ...
    @overload
    def that(
        self, actual: bytes | bytearray | memoryview | None, /
    ) -> PrimitiveByteArraySubject: ...
    @overload
    def that(self, actual: BaseException | None, /) -> ThrowableSubject: ...
    @overload
    def that(self, actual: type | None, /) -> ClassSubject: ...
    @overload
    def that(
        self,
        actual: Optional[object] | OptionalInt | OptionalLong | OptionalDouble | None,
        /,
    ) -> OptionalSubject: ...
    @overload
    def that(
        self, actual: Mapping[Any, M] | None, /
    ) -> MapWithProtoValuesSubject[M]: ...
    @overload
    def that(self, actual: Mapping[Any, object] | None, /) -> MapSubject: ...
    @overload
    def that(self, actual: Iterable[M] | None, /) -> IterableOfProtosSubject[M]: ...
    @overload
    def that(self, actual: Iterable[object] | None, /) -> IterableSubject: ...
    @overload
    def that(
        self, actual: _Sortable | _Comparable | None, /
    ) -> ComparableSubject[Any]: ...
    @overload
    def that(self, actual: object, /) -> Subject: ...
    def that(self, actual: object, /) -> Subject:
        """The subject for the value's class."""
        subject = next(made for kind, made in _SUBJECTS if isinstance(actual, kind))
        return subject(self._metadata, actual)

    def withMessage(
        self, message: str | None, /, *arguments: object
    ) -> StandardSubjectBuilder:
        """Start a failure with this line. Arguments take the places of `%s`."""
        text = (
            filled(to_string(message), arguments) if arguments else to_string(message)
        )
        messages = (*self._metadata.messages, text)
        return StandardSubjectBuilder(self._metadata._replace(messages=messages))

    @overload
    def about(self, factory: ProtoSubjectFactory, /) -> StandardSubjectBuilder: ...
    @overload
    def about(
        self, factory: Callable[[FailureMetadata, T], S], /
    ) -> SimpleSubjectBuilder[S, T]: ...
    def about(self, factory: Any, /) -> Any:
        """Assert with a custom subject."""
        if isinstance(factory, ProtoSubjectFactory):
            return self
        return SimpleSubjectBuilder(self._metadata, factory)

    def fail(self) -> NoReturn:
        raise self._metadata.error(())


_START = StandardSubjectBuilder(FailureMetadata(StandardSubjectBuilder))


class Truth:
    """`com.google.common.truth.Truth`."""

    assertThat = _START.that
    assertWithMessage = _START.withMessage
    assertAbout = _START.about

    @staticmethod
    def assert_() -> StandardSubjectBuilder:
        return _START


class ProtoTruth:
    """Its `assertThat` is `Truth`'s, so that either import can follow the other."""

    assertThat = _START.that

    @staticmethod
    def protos() -> ProtoSubjectFactory:
        return ProtoSubjectFactory()
