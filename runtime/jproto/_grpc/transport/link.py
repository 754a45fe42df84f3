"""The channel that makes calls on grpcio, and keeps count of them."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api import context
from jproto._grpc.api.attributes import SecurityLevel
from jproto._grpc.api.call_options import CallCredentials, CallOptions
from jproto._grpc.api.calls import Channel, ClientCall
from jproto._grpc.api.deadline import Deadline
from jproto._grpc.api.metadata import Metadata, Pairs, from_pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.loops import this_process
from jproto._grpc.threads import Execute
from jproto._grpc.transport import convert
from jproto._grpc.transport.client_call import (
    ABANDONED,
    NO_VALUE,
    UNREADABLE,
    OutgoingCall,
)
from jproto._grpc.transport.routes import PlainAioRoute, PlainRoute, Route
from jproto._grpc.workers import Timer, Workers, shared_workers

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

_SHUT_DOWN = Status.UNAVAILABLE.withDescription("Channel shutdown invoked")
_SHUT_DOWN_NOW = Status.UNAVAILABLE.withDescription("Channel shutdownNow invoked")
# Time for a request that was sent for its effect to get there.
_ABANDONED_SECONDS = 1.0


class Link(Channel):
    """Admits calls to a route, until it is shut down."""

    def __init__(
        self,
        route: Route,
        authority: str = "",
        workers: Workers = shared_workers,
        execute: Execute | None = None,
        precheck: Callable[[CallOptions], Status | None] | None = None,
        credentials: CallCredentials | None = None,
        security: SecurityLevel = SecurityLevel.NONE,
    ) -> None:
        self.workers = workers
        self.execute = execute
        self.credentials = credentials
        self.security = security
        self.launch = route.launch
        self.refusal: Status | None = None
        self._route = route
        self._authority = authority
        self._precheck = precheck
        self._aborted = False
        self._forget_calls()

    def _forget_calls(self) -> None:
        self._process = this_process()
        self._lock = threading.Lock()
        self._calls: set[object] = set()
        self.drained = threading.Event()

    def _leave_parents(self) -> None:
        if self._process is not this_process():
            self._forget_calls()

    def newCall(
        self, method: MethodDescriptor[ReqT, RespT], options: CallOptions, /
    ) -> ClientCall[ReqT, RespT]:
        checks.instance(method, MethodDescriptor, "The method")
        checks.instance(options, CallOptions, "The options")
        return OutgoingCall(self, method, options)

    def authority(self) -> str:
        return self._authority

    def admit(self, call: object, options: CallOptions) -> Status | None:
        """Count a call until its `release`, or say why it cannot be made."""
        self._leave_parents()
        with self._lock:
            if self.refusal is not None:
                return self.refusal
            if self._precheck and (refusal := self._precheck(options)):
                return refusal
            self._calls.add(call)
            return None

    def release(self, call: object) -> None:
        with self._lock:
            self._calls.discard(call)
            if self.refusal is not None and not self._calls:
                self.drained.set()

    def status_of(
        self, code: grpc.StatusCode, details: str | None, deadline: Deadline | None
    ) -> Status:
        status = convert.status_of(code, details)
        if status.getCode() is not Status.Code.CANCELLED:
            return status
        if self._aborted:
            return _SHUT_DOWN_NOW
        # The server cancels at the deadline too, and may be quicker than our timer.
        return convert.LATE if deadline and deadline.isExpired() else status

    def status_of_refusal(self, error: Exception) -> Status:
        """For what grpcio raises, as when its channel is closed."""
        if self._aborted:
            return _SHUT_DOWN_NOW
        return Status.UNAVAILABLE.withDescription(str(error)).withCause(error)

    def _call_directly(
        self,
        method: MethodDescriptor[ReqT, RespT],
        options: CallOptions,
        request: ReqT,
        headers: Pairs,
    ) -> tuple[RespT] | None:
        scope = context.current.get()
        # A context that cannot be cancelled has no deadline.
        timeout = options._deadline._seconds_left() if options._deadline else None
        connections = self._route.blocking
        if (
            connections is None
            or self.credentials is not None
            or scope._cancellation is not None
            or options._credentials is not None
            or options._compressor is not None
            or options._max_inbound is not None
            or options._max_outbound is not None
            or not (method._one_request and method._one_response)
            or timeout == 0
        ):
            return None
        data = method._requests._encode(request)
        token = object()
        if self.admit(token, options) is not None:
            return None
        try:
            answer = connections.callable("unary_unary", method._name)(
                data,
                timeout=timeout,
                metadata=headers or None,
                wait_for_ready=options._wait_for_ready or None,
            )
        except grpc.RpcError as error:
            status = self.status_of(error.code(), error.details(), options._deadline)
            trailers = from_pairs(error.trailing_metadata())
            raise status.asRuntimeException(trailers) from None
        except ValueError as error:
            raise self.status_of_refusal(error).asRuntimeException(
                Metadata()
            ) from error
        finally:
            self.release(token)
        if answer is None:
            raise NO_VALUE.asRuntimeException(Metadata())
        try:
            return (method._responses._decode(answer),)
        except Exception as error:
            raise UNREADABLE.withCause(error).asRuntimeException(Metadata()) from error

    def _open_calls(self) -> list[OutgoingCall[Any, Any]]:
        with self._lock:
            return [call for call in self._calls if isinstance(call, OutgoingCall)]

    def refuse_calls(self) -> None:
        self._leave_parents()
        with self._lock:
            self.refusal = _SHUT_DOWN
            if not self._calls:
                self.drained.set()
        self.end_abandoned_calls()

    def end_abandoned_calls(self) -> None:
        """They must not hold up a shutdown."""

        def end() -> None:
            for call in abandoned:
                call.abort(ABANDONED)

        if self.refusal is not None:
            if abandoned := [call for call in self._open_calls() if call.is_abandoned]:
                Timer(_ABANDONED_SECONDS, end)

    def abort_calls(self) -> None:
        self._leave_parents()
        with self._lock:
            self.refusal = _SHUT_DOWN
            self._aborted = True
        for call in self._open_calls():
            call.abort(_SHUT_DOWN_NOW)
        # The direct calls end when their channel closes.
        self.drained.set()


def as_channel(channel: Channel | grpc.Channel | grpc.aio.Channel) -> Channel:
    """`channel` itself, or a view of a plain grpcio channel, which its owner closes."""
    if isinstance(channel, grpc.Channel):
        return Link(PlainRoute(channel))
    if isinstance(channel, grpc.aio.Channel):
        return Link(PlainAioRoute(channel))
    return checks.instance(channel, Channel, "The channel")
