"""`CallOptions`, and the `CallCredentials` that they may hold."""

from __future__ import annotations

from abc import ABC, abstractmethod
from datetime import timedelta
from typing import Any, ClassVar, Generic, TypeVar, overload

from jproto._grpc import checks
from jproto._grpc.api.attributes import SecurityLevel
from jproto._grpc.api.deadline import Deadline
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.threads import Executor, execute_with
from jproto._java.objects import not_none
from jproto._java.time_unit import TimeUnit

T = TypeVar("T")
U = TypeVar("U")


class CallOptions:
    """The immutable settings of a call. Start from `CallOptions.DEFAULT`."""

    DEFAULT: ClassVar[CallOptions]

    _deadline: Deadline | None = None
    _credentials: CallCredentials | None = None
    _compressor: str | None = None
    _executor: Executor | None = None
    _wait_for_ready = False
    _max_inbound: int | None = None
    _max_outbound: int | None = None
    _ready_threshold: int | None = None
    _custom: dict[Key[Any], Any] = {}

    class Key(Generic[T]):
        """Names an option of one's own, for interceptors to read."""

        def __init__(self, name: str, default: Any, /) -> None:
            self._name = checks.instance(name, str, "The name")
            self._default = default

        @staticmethod
        def create(name: str, /) -> CallOptions.Key[Any]:
            return CallOptions.Key(name, None)

        @staticmethod
        def createWithDefault(name: str, default: U, /) -> CallOptions.Key[U]:
            return CallOptions.Key(name, default)

        def getDefault(self) -> T:
            return self._default  # type: ignore[no-any-return]

        def toString(self) -> str:
            return self._name

        __repr__ = toString

    def _with(self, **changes: object) -> CallOptions:
        changed = CallOptions()
        changed.__dict__ = self.__dict__ | changes
        return changed

    def withDeadline(self, deadline: Deadline | None, /) -> CallOptions:
        if deadline is not None:
            checks.instance(deadline, Deadline, "The deadline")
        return self._with(_deadline=deadline)

    @overload
    def withDeadlineAfter(self, duration: timedelta, /) -> CallOptions: ...
    @overload
    def withDeadlineAfter(self, duration: int, unit: TimeUnit, /) -> CallOptions: ...
    def withDeadlineAfter(self, duration: Any, unit: Any = None, /) -> CallOptions:
        """Set a deadline that counts from now, not from the start of a call.

        Overloads:
            withDeadlineAfter(duration)
            withDeadlineAfter(duration, unit)
        """
        return self._with(_deadline=Deadline.after(duration, unit))

    def getDeadline(self) -> Deadline | None:
        return self._deadline

    def withCallCredentials(
        self, credentials: CallCredentials | None, /
    ) -> CallOptions:
        if credentials is not None:
            checks.implements(credentials, "The credentials", "applyRequestMetadata")
        return self._with(_credentials=credentials)

    def getCredentials(self) -> CallCredentials | None:
        return self._credentials

    def withCompression(self, compressor: str | None, /) -> CallOptions:
        return self._with(_compressor=compressor)

    def getCompressor(self) -> str | None:
        return self._compressor

    def withExecutor(self, executor: Executor | None, /) -> CallOptions:
        if executor is not None:
            execute_with(executor)
        return self._with(_executor=executor)

    def getExecutor(self) -> Executor | None:
        return self._executor

    def withWaitForReady(self) -> CallOptions:
        return self._with(_wait_for_ready=True)

    def withoutWaitForReady(self) -> CallOptions:
        return self._with(_wait_for_ready=False)

    def isWaitForReady(self) -> bool:
        return self._wait_for_ready

    def withMaxInboundMessageSize(self, size: int, /) -> CallOptions:
        return self._with(_max_inbound=checks.at_least(0, size, "The size"))

    def getMaxInboundMessageSize(self) -> int | None:
        return self._max_inbound

    def withMaxOutboundMessageSize(self, size: int, /) -> CallOptions:
        return self._with(_max_outbound=checks.at_least(0, size, "The size"))

    def getMaxOutboundMessageSize(self) -> int | None:
        return self._max_outbound

    def withOnReadyThreshold(self, size: int, /) -> CallOptions:
        return self._with(_ready_threshold=checks.at_least(1, size, "The threshold"))

    def clearOnReadyThreshold(self) -> CallOptions:
        return self._with(_ready_threshold=None)

    def getOnReadyThreshold(self) -> int | None:
        return self._ready_threshold

    def withOption(self, key: CallOptions.Key[T], value: T, /) -> CallOptions:
        checks.instance(key, CallOptions.Key, "The key")
        return self._with(_custom={**self._custom, key: not_none(value, "The value")})

    def getOption(self, key: CallOptions.Key[T], /) -> T:
        checks.instance(key, CallOptions.Key, "The key")
        return self._custom.get(key, key._default)  # type: ignore[no-any-return]


CallOptions.DEFAULT = CallOptions()


class CallCredentials(ABC):
    """Supplies headers, such as a token, before each call is sent."""

    class RequestInfo:
        """The call that the headers are for."""

        def __init__(
            self,
            method: MethodDescriptor[Any, Any],
            options: CallOptions,
            authority: str,
            security: SecurityLevel = SecurityLevel.NONE,
            /,
        ) -> None:
            self._method, self._options, self._authority = method, options, authority
            self._security = security

        def getMethodDescriptor(self) -> MethodDescriptor[Any, Any]:
            return self._method

        def getCallOptions(self) -> CallOptions:
            return self._options

        def getAuthority(self) -> str:
            return self._authority

        def getSecurityLevel(self) -> SecurityLevel:
            return self._security

    class MetadataApplier(ABC):
        """Takes the answer, once, from any thread."""

        @abstractmethod
        def apply(self, headers: Metadata, /) -> None: ...
        @abstractmethod
        def fail(self, status: Status, /) -> None: ...

    @abstractmethod
    def applyRequestMetadata(
        self,
        requestInfo: CallCredentials.RequestInfo,
        executor: Any,
        applier: CallCredentials.MetadataApplier,
        /,
    ) -> None:
        """Call `applier` now, or later from a task given to `executor.execute`."""
