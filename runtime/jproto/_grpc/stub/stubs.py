"""The base classes of generated stubs."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, Self, TypeVar, overload

import grpc
from jproto._grpc import checks
from jproto._grpc.api.call_options import CallCredentials, CallOptions
from jproto._grpc.api.calls import Channel, ClientInterceptor
from jproto._grpc.api.deadline import Deadline
from jproto._grpc.api.interceptors import ClientInterceptors
from jproto._grpc.threads import Executor
from jproto._grpc.transport.link import as_channel
from jproto._java.time_unit import TimeUnit

T = TypeVar("T")

AnyChannel = Channel | grpc.Channel | grpc.aio.Channel


class AbstractStub:
    """An immutable pair of a channel and call options."""

    # Private names have an inner underscore, which no method of a service can have.

    def __init__(
        self,
        channel: AnyChannel,
        callOptions: CallOptions = CallOptions.DEFAULT,
        /,
    ) -> None:
        self._stub_channel = as_channel(channel)
        self._stub_options = checks.instance(callOptions, CallOptions, "The options")

    def _with_options(self, options: CallOptions) -> Self:
        # Several times faster than `copy.copy`, and a deadline is set for each call.
        changed = object.__new__(type(self))
        changed.__dict__ = self.__dict__ | {"_stub_options": options}
        return changed

    def _with_channel(self, channel: Channel) -> Self:
        changed = self._with_options(self._stub_options)
        changed._stub_channel = channel
        return changed

    def getChannel(self) -> Channel:
        return self._stub_channel

    def getCallOptions(self) -> CallOptions:
        return self._stub_options

    def withChannel(self, channel: AnyChannel, /) -> Self:
        return self._with_channel(as_channel(channel))

    def withInterceptors(
        self, /, *interceptors: ClientInterceptor | Iterable[ClientInterceptor]
    ) -> Self:
        """Add interceptors. The last is called first."""
        channel = ClientInterceptors.intercept(self._stub_channel, *interceptors)
        return self._with_channel(channel)

    def withDeadline(self, deadline: Deadline | None, /) -> Self:
        return self._with_options(self._stub_options.withDeadline(deadline))

    @overload
    def withDeadlineAfter(self, duration: timedelta, /) -> Self: ...
    @overload
    def withDeadlineAfter(self, duration: int, unit: TimeUnit, /) -> Self: ...
    def withDeadlineAfter(self, duration: Any, unit: Any = None, /) -> Self:
        """Set a deadline that counts from now, not from the start of each call.

        Overloads:
            withDeadlineAfter(duration)
            withDeadlineAfter(duration, unit)
        """
        return self._with_options(self._stub_options.withDeadlineAfter(duration, unit))

    def withCallCredentials(self, credentials: CallCredentials | None, /) -> Self:
        return self._with_options(self._stub_options.withCallCredentials(credentials))

    def withCompression(self, compressor: str | None, /) -> Self:
        return self._with_options(self._stub_options.withCompression(compressor))

    def withExecutor(self, executor: Executor | None, /) -> Self:
        return self._with_options(self._stub_options.withExecutor(executor))

    def withMaxInboundMessageSize(self, size: int, /) -> Self:
        return self._with_options(self._stub_options.withMaxInboundMessageSize(size))

    def withMaxOutboundMessageSize(self, size: int, /) -> Self:
        return self._with_options(self._stub_options.withMaxOutboundMessageSize(size))

    def withOnReadyThreshold(self, size: int, /) -> Self:
        return self._with_options(self._stub_options.withOnReadyThreshold(size))

    def withOption(self, key: CallOptions.Key[T], value: T, /) -> Self:
        return self._with_options(self._stub_options.withOption(key, value))

    def withWaitForReady(self) -> Self:
        """Wait for a connection, where a call would fail with UNAVAILABLE."""
        return self._with_options(self._stub_options.withWaitForReady())


class AbstractAsyncStub(AbstractStub):
    """A stub whose responses go to observers."""


class AbstractBlockingStub(AbstractStub):
    """A stub whose methods wait for the response."""


class AbstractFutureStub(AbstractStub):
    """A stub whose methods return futures."""
