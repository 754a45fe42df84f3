"""`Status` and the two exceptions that carry one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, TypeAlias

from jproto._grpc import checks
from jproto._grpc.api.metadata import Metadata
from jproto._java.enums import JavaEnum, new_constant
from jproto._lang import RuntimeException, Throwable, describe


class Code(JavaEnum):
    """The kind of a status."""

    # In the order of their numbers.
    OK: ClassVar[Code]
    CANCELLED: ClassVar[Code]
    UNKNOWN: ClassVar[Code]
    INVALID_ARGUMENT: ClassVar[Code]
    DEADLINE_EXCEEDED: ClassVar[Code]
    NOT_FOUND: ClassVar[Code]
    ALREADY_EXISTS: ClassVar[Code]
    PERMISSION_DENIED: ClassVar[Code]
    RESOURCE_EXHAUSTED: ClassVar[Code]
    FAILED_PRECONDITION: ClassVar[Code]
    ABORTED: ClassVar[Code]
    OUT_OF_RANGE: ClassVar[Code]
    UNIMPLEMENTED: ClassVar[Code]
    INTERNAL: ClassVar[Code]
    UNAVAILABLE: ClassVar[Code]
    DATA_LOSS: ClassVar[Code]
    UNAUTHENTICATED: ClassVar[Code]

    def value(self) -> int:
        """The number on the wire."""
        return self.ordinal()

    def toStatus(self) -> Status:
        return _STATUSES[self.ordinal()]


_Code = Code


class Status:
    """The immutable outcome of a call. Its cause stays in this process."""

    __slots__ = ("_cause", "_code", "_description")

    Code: TypeAlias = _Code

    OK: ClassVar[Status]
    CANCELLED: ClassVar[Status]
    UNKNOWN: ClassVar[Status]
    INVALID_ARGUMENT: ClassVar[Status]
    DEADLINE_EXCEEDED: ClassVar[Status]
    NOT_FOUND: ClassVar[Status]
    ALREADY_EXISTS: ClassVar[Status]
    PERMISSION_DENIED: ClassVar[Status]
    RESOURCE_EXHAUSTED: ClassVar[Status]
    FAILED_PRECONDITION: ClassVar[Status]
    ABORTED: ClassVar[Status]
    OUT_OF_RANGE: ClassVar[Status]
    UNIMPLEMENTED: ClassVar[Status]
    INTERNAL: ClassVar[Status]
    UNAVAILABLE: ClassVar[Status]
    DATA_LOSS: ClassVar[Status]
    UNAUTHENTICATED: ClassVar[Status]

    _code: _Code
    _description: str | None
    _cause: BaseException | None

    def __init__(self) -> None:
        raise TypeError("Start from a constant, such as Status.NOT_FOUND")

    @staticmethod
    def fromCode(code: _Code, /) -> Status:
        return checks.instance(code, Code, "The code").toStatus()

    @staticmethod
    def fromCodeValue(value: int, /) -> Status:
        if 0 <= value < len(_STATUSES):
            return _STATUSES[value]
        return Status.UNKNOWN.withDescription(f"Unknown code {value}")

    @staticmethod
    def fromThrowable(error: BaseException, /) -> Status:
        """The status that `error` or one of its causes carries, or else UNKNOWN."""
        carrier = next(_carriers(error), None)
        return carrier.getStatus() if carrier else Status.UNKNOWN.withCause(error)

    @staticmethod
    def trailersFromThrowable(error: BaseException, /) -> Metadata | None:
        carrier = next(_carriers(error), None)
        return carrier.getTrailers() if carrier else None

    def getCode(self) -> _Code:
        return self._code

    def getDescription(self) -> str | None:
        return self._description

    def getCause(self) -> BaseException | None:
        return self._cause

    def isOk(self) -> bool:
        return self._code is Code.OK

    def withDescription(self, description: str | None, /) -> Status:
        if description == self._description:
            return self
        if description is not None:
            checks.instance(description, str, "The description")
        return _status(self._code, description, self._cause)

    def augmentDescription(self, detail: str | None, /) -> Status:
        """Add a line to the description."""
        if detail is None:
            return self
        if self._description is not None:
            detail = self._description + "\n" + detail
        return self.withDescription(detail)

    def withCause(self, cause: BaseException | None, /) -> Status:
        if cause is self._cause:
            return self
        if cause is not None:
            checks.instance(cause, BaseException, "The cause")
        return _status(self._code, self._description, cause)

    def asRuntimeException(
        self, trailers: Metadata | None = None, /
    ) -> StatusRuntimeException:
        return StatusRuntimeException(self, trailers)

    def asException(self, trailers: Metadata | None = None, /) -> StatusException:
        return StatusException(self, trailers)

    def equals(self, other: object, /) -> bool:
        """Identity, as in Java: compare codes instead."""
        return self is other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def toString(self) -> str:
        description = "null" if self._description is None else self._description
        cause = "null" if self._cause is None else describe(self._cause)
        return f"Status{{code={self._code}, description={description}, cause={cause}}}"

    __repr__ = toString

    def __reduce__(self) -> tuple[Any, ...]:
        if self is self._code.toStatus():
            return Status.fromCode, (self._code,)
        return _status, (self._code, self._description, self._cause)


def _status(code: Code, description: str | None, cause: BaseException | None) -> Status:
    status = object.__new__(Status)
    status._code, status._description, status._cause = code, description, cause
    return status


_STATUSES = [
    _status(new_constant(Code, name), None, None) for name in Code.__annotations__
]
for _constant in _STATUSES:
    setattr(Code, _constant._code.name(), _constant._code)
    setattr(Status, _constant._code.name(), _constant)


class _StatusCarrier(Throwable):
    def __init__(self, status: Status, trailers: Metadata | None = None, /) -> None:
        self._status = checks.instance(status, Status, "The status")
        if trailers is not None:
            checks.instance(trailers, Metadata, "The trailers")
        self._trailers = trailers
        message = status._code.name()
        if status._description is not None:
            message += f": {status._description}"
        super().__init__(message, status._cause)

    def getStatus(self) -> Status:
        return self._status

    def getTrailers(self) -> Metadata | None:
        return self._trailers

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._status, self._trailers)


class StatusRuntimeException(_StatusCarrier, RuntimeException):
    """A call failed. Stubs raise this one, except the V2 blocking stub."""

    __module__ = "io_.grpc.StatusRuntimeException"


class StatusException(_StatusCarrier):
    """A call failed: Java's checked form."""

    __module__ = "io_.grpc.StatusException"


def _carriers(error: BaseException | None) -> Iterator[_StatusCarrier]:
    checks.instance(error, BaseException, "The error")
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, _StatusCarrier):
            yield error
        error = error.__cause__
