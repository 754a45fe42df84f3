"""The channel that makes calls on grpcio, and keeps count of them."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api import context
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.calls import Channel, ClientCall
from jproto._grpc.api.deadline import Deadline
from jproto._grpc.api.metadata import Metadata, Pairs, from_pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.threads import Execute, Workers, shared_workers
from jproto._grpc.transport import convert
from jproto._grpc.transport.client_call import NO_VALUE, UNREADABLE, OutgoingCall

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

_SHUT_DOWN = Status.UNAVAILABLE.withDescription("Channel shutdown invoked")
_SHUT_DOWN_NOW = Status.UNAVAILABLE.withDescription("Channel shutdownNow invoked")


class Link(Channel):
    """Calls on the grpcio channels that `connect` opens for a limit on message size."""

    def __init__(
        self,
        connect: Callable[[int], grpc.Channel],
        authority: str,
        max_inbound: int,
        workers: Workers,
        execute: Execute | None = None,
        precheck: Callable[[CallOptions], Status | None] | None = None,
    ) -> None:
        self.workers = workers
        self.execute = execute
        self.refusal: Status | None = None
        self._connect = connect
        self._authority = authority
        self._max_inbound = max_inbound
        self._precheck = precheck
        self._lock = threading.Lock()
        self._channels = {max_inbound: connect(max_inbound)}
        self._callables: dict[tuple[str, str, int], Any] = {}
        self._calls: set[object] = set()
        self._aborted = False
        self._drained = threading.Event()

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
                self._drained.set()

    def callable(self, kind: str, name: str, max_inbound: int | None = None) -> Any:
        """grpcio's function for a method, which takes and gives bytes."""
        limit = self._max_inbound
        if max_inbound is not None and max_inbound > limit:
            # grpcio's limit is the channel's. Rounding keeps the channels few.
            limit = min(1 << max_inbound.bit_length(), convert.INT_MAX)
        found = self._callables.get((kind, name, limit))
        if found is None:
            with self._lock:
                if self._aborted:
                    raise ValueError("The channel is closed")
                if limit not in self._channels:
                    self._channels[limit] = self._connect(limit)
                found = getattr(self._channels[limit], kind)(f"/{name}")
                self._callables[kind, name, limit] = found
        return found

    def status_of(self, finished_call: Any, deadline: Deadline | None) -> Status:
        status = convert.status_of(finished_call)
        if status.getCode() is not Status.Code.CANCELLED:
            return status
        if self._aborted:
            return _SHUT_DOWN_NOW
        # The server cancels at the deadline too, and may be quicker than our timer.
        return convert.LATE if deadline and deadline.isExpired() else status

    def status_of_refusal(self, error: ValueError) -> Status:
        """grpcio raises ValueError for a call on a closed channel."""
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
        if (
            scope._cancellation is not None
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
            answer = self.callable("unary_unary", method._name)(
                data,
                timeout=timeout,
                metadata=headers or None,
                wait_for_ready=options._wait_for_ready or None,
            )
        except grpc.RpcError as error:
            trailers = from_pairs(error.trailing_metadata())
            raise self.status_of(error, options._deadline).asRuntimeException(
                trailers
            ) from None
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

    def refuse_calls(self) -> None:
        with self._lock:
            self.refusal = _SHUT_DOWN
            if not self._calls:
                self._drained.set()

    def abort_calls(self) -> None:
        with self._lock:
            self.refusal = _SHUT_DOWN
            self._aborted = True
            calls = list(self._calls)
        for call in calls:
            if isinstance(call, OutgoingCall):
                call.abort(_SHUT_DOWN_NOW)
        # The direct calls end when their channel closes.
        self._drained.set()

    def close_when_drained(self) -> None:
        self._drained.wait()
        with self._lock:
            channels = list(self._channels.values())
        for channel in channels:
            channel.close()
        self.workers.close()


def as_channel(channel: Channel | grpc.Channel) -> Channel:
    """`channel` itself, or a view of a plain grpcio channel, which its owner closes."""
    if isinstance(channel, grpc.Channel):
        return Link(lambda _: channel, "", convert.INT_MAX, shared_workers)
    return checks.instance(channel, Channel, "The channel")
