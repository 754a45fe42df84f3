"""A `ServerCall`, which fills an outbox and empties an inbox. A driver does the rest."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api import context
from jproto._grpc.api.attributes import Attributes, SecurityLevel
from jproto._grpc.api.calls import ServerCall
from jproto._grpc.api.deadline import from_now
from jproto._grpc.api.metadata import Metadata, Pairs, from_pairs, to_pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.services import ServerMethodDefinition
from jproto._grpc.api.status import Status
from jproto._grpc.callbacks import Callbacks
from jproto._grpc.threads import Execute, log
from jproto._grpc.transport import convert, peers
from jproto._grpc.transport.flow import Inbox, Outbox
from jproto._grpc.workers import Workers, shared_workers
from jproto._java.concurrent import TimeoutException
from jproto._lang import IllegalArgumentException, IllegalStateException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

# HTTP/2 reports reading in steps of megabytes, so a slow reader looks stalled for long.
_STALL_SECONDS = 30.0
_PATIENT_STALL_SECONDS = 600.0

_FAILED = Status.UNKNOWN.withDescription("Application error processing RPC")
_NO_THREAD = Status.RESOURCE_EXHAUSTED.withDescription(
    "The server has no thread free for this call"
)
_DEAF: ServerCall.Listener[Any] = ServerCall.Listener()
# grpcio's synchronous API reports the lack of a deadline as billions of years.
_NO_DEADLINE_SECONDS = 1e12


@dataclass(frozen=True)
class Host:
    """What the calls of one server share."""

    workers: Workers = shared_workers
    execute: Execute | None = None
    longest_stall: float | None = None
    base_context: context.Context = context.Context.ROOT
    may_be_secure: bool = True
    max_metadata: int = convert.INT_MAX


class Headers(NamedTuple):
    pairs: Pairs
    compression: grpc.Compression | None


class Uncompressed(NamedTuple):
    data: bytes


class Outcome(NamedTuple):
    status: Status
    trailers: Pairs = ()
    response: bytes | Uncompressed | None = None
    """A single response is held back, to leave together with the status."""


class IncomingCall(ServerCall[ReqT, RespT]):
    """Its outbox gives `Headers`, messages, and at last an `Outcome`."""

    _listener: ServerCall.Listener[ReqT] = _DEAF
    _response: bytes | Uncompressed | None = None
    _compression: grpc.Compression | None = None
    _attributes: Attributes | None = None
    _compress_messages = True
    _started = _headers_sent = _close_called = _decided = _cancelled = _over = False

    def __init__(
        self, definition: ServerMethodDefinition[ReqT, RespT], host: Host, rpc: Any
    ) -> None:
        self._method = definition._method
        self._handler = definition._handler
        self._host = host
        # Read now, because grpc.aio crashes if it is asked after the call's end.
        self._headers = rpc.invocation_metadata()
        self._peer = rpc.peer()
        self._identity = rpc.auth_context() if host.may_be_secure else {}
        left = rpc.time_remaining()
        deadline = None
        if left is not None and left < _NO_DEADLINE_SECONDS:
            deadline = from_now(int(left * 1e9))
        self._context = context.for_incoming_call(host.base_context, deadline)
        self._lock = threading.Lock()
        self._callbacks = Callbacks(host.workers, host.execute)
        self.inbox = Inbox(self._callbacks, self._deliver)
        self.outbox = Outbox()
        self.outbox.on_ready = self._post_ready

    def start(self, complete: bool = False, inline: bool = False) -> None:
        """Start the handler, once. `complete` says that all requests are in the inbox."""
        if not self._started:
            self._started = True
            begin = self._begin_complete if complete else self._begin
            self._callbacks.post(begin, inline, self._refuse)
        elif complete:
            self.inbox.finish(self._half_close, inline)

    def _refuse(self) -> None:
        self._finish(_NO_THREAD, ())

    def _tell(self, event: Callable[..., None], *arguments: object) -> None:
        token = context.current.set(self._context)
        try:
            event(*arguments)
        except BaseException:
            log.exception("Exception while serving %s", self._method._name)
            self._finish(_FAILED, ())
        finally:
            context.current.reset(token)

    def _begin(self) -> None:
        # grpcio applies the limit only once the client has acknowledged it.
        limit = self._host.max_metadata
        if convert.least_header_size(self._method._name, self._headers) > limit:
            reason = f"Header size exceeded max allowed size ({limit})"
            self._finish(Status.RESOURCE_EXHAUSTED.withDescription(reason), ())
        elif not self._over:
            self._tell(self._start_handler)
            if not self._method._one_request:
                self._ready()

    def _begin_complete(self) -> None:
        self._begin()
        self.inbox.finish(self._half_close)

    def _start_handler(self) -> None:
        self._listener = checks.instance(
            self._handler.startCall(self, from_pairs(self._headers)),
            ServerCall.Listener,
            "The result of startCall() or interceptCall()",
        )

    def _deliver(self, data: bytes) -> None:
        if not self._decided:
            self._tell(self._message, data)

    def _message(self, data: bytes) -> None:
        self._listener.onMessage(self._method._requests._decode(data))

    def _half_close(self) -> None:
        if not self._decided:
            self._tell(self._listener.onHalfClose)
            if self._method._one_request:
                self._ready()

    def _ready(self) -> None:
        if self.isReady():
            self._tell(self._listener.onReady)

    def _post_ready(self) -> None:
        self._callbacks.post(self._ready)

    def ended(self, status_sent: bool, last: Outcome | None = None) -> None:
        """May run on a thread of the transport's, where no code of the user's may."""
        with self._lock:
            if self._over:
                return
            self._cancelled = not status_sent
            self._over = self._decided = True
        self.inbox.abandon()
        if last is None:
            self.outbox.abandon()
        else:
            self.outbox.abandon(last)
        if self._cancelled:
            # Not in turn with the callbacks: a busy handler may be polling its context.
            shared_workers.execute(self._announce_cancellation)
        elif (
            self._callbacks.is_idle()
            and self._listener._ignores_completion()
            and not self._context._cancellation.watchers
        ):
            self._complete()
        else:
            self._callbacks.post(lambda: self._tell(self._complete))

    def give_up_if_stalled(self) -> bool:
        longest = self._host.longest_stall or _STALL_SECONDS
        is_stalled = self.outbox.seconds_stalled() >= longest
        if is_stalled and not self._over:
            self._give_up(longest)
        return is_stalled

    def _wait_for_room(self) -> None:
        # The handler of a download holds up nobody else, as a broadcast would.
        scope = context.current.get()._cancellation
        is_own = self._method._one_request and scope is self._context._cancellation
        default = _PATIENT_STALL_SECONDS if is_own else _STALL_SECONDS
        longest = self._host.longest_stall or default
        if not self.outbox.wait_for_room(longest):
            self._give_up(longest)

    def _give_up(self, seconds: float) -> None:
        reason = f"The client read nothing for {seconds:g} s"
        log.warning("Ending a call of %s: %s", self._method._name, reason)
        self.ended(False, Outcome(Status.RESOURCE_EXHAUSTED.withDescription(reason)))

    def _announce_cancellation(self) -> None:
        self._context.cancel(self._cancellation_cause())
        self._callbacks.post(lambda: self._tell(self._release_listener().onCancel))

    def _cancellation_cause(self) -> Exception:
        deadline = self._context._deadline
        if deadline is not None and deadline.isExpired():
            return TimeoutException("context timed out")
        return Status.CANCELLED.withDescription("RPC cancelled").asRuntimeException()

    def _complete(self) -> None:
        try:
            self._release_listener().onComplete()
        finally:
            self._context._cancellation.cancel(None)

    def _release_listener(self) -> ServerCall.Listener[ReqT]:
        """Undo a cycle, so that the call is freed without the garbage collector."""
        listener, self._listener = self._listener, _DEAF
        return listener

    def getMethodDescriptor(self) -> MethodDescriptor[ReqT, RespT]:
        return self._method

    def getAttributes(self) -> Attributes:
        if self._attributes is None:
            self._attributes = peers.attributes(self._peer, self._identity)
        return self._attributes

    def getSecurityLevel(self) -> SecurityLevel:
        return peers.security_level(self._identity)

    def request(self, count: int, /) -> None:
        self.inbox.request(checks.at_least(0, count, "The number of messages"))

    def isCancelled(self) -> bool:
        return self._cancelled

    def isReady(self) -> bool:
        return not self._decided and self.outbox.is_ready()

    def setOnReadyThreshold(self, size: int, /) -> None:
        self.outbox.threshold = checks.at_least(1, size, "The threshold")

    def setCompression(self, compressor: str, /) -> None:
        checks.state(not self._headers_sent, "sendHeaders has been called")
        if compressor not in convert.COMPRESSORS:
            raise IllegalArgumentException(convert.no_compressor(compressor))
        self._compression = convert.COMPRESSORS[compressor]

    def setMessageCompression(self, enable: bool, /) -> None:
        self._compress_messages = enable

    def sendHeaders(self, headers: Metadata, /) -> None:
        if self._headers_sent or self._close_called or type(headers) is not Metadata:
            checks.state(not self._headers_sent, "sendHeaders has already been called")
            checks.state(not self._close_called, "call is closed")
            checks.instance(headers, Metadata, "The headers")
        self._headers_sent = True
        # Empty ones can wait for a single response, which saves a write.
        is_due = headers._pairs or self._compression or not self._method._one_response
        if is_due and not self._decided:
            self.outbox.put(Headers(to_pairs(headers), self._compression))

    def sendMessage(self, message: RespT, /) -> None:
        if not self._headers_sent:
            raise IllegalStateException("sendHeaders has not been called")
        if self._close_called:
            raise IllegalStateException("call is closed")
        data = self._method._responses._encode(message)
        if self._decided:
            return
        item = data if self._compress_messages else Uncompressed(data)
        if not self._method._one_response:
            if self.outbox.is_full():
                self._wait_for_room()
            self.outbox.put(item, len(data))
        elif self._response is None:
            self._response = item
        else:
            self._break_off("Too many responses")

    def close(self, status: Status, trailers: Metadata, /) -> None:
        if self._close_called:
            raise IllegalStateException("call already closed")
        if type(status) is not Status or type(trailers) is not Metadata:
            checks.instance(status, Status, "The status")
            checks.instance(trailers, Metadata, "The trailers")
        self._close_called = True
        if self._response is None and self._method._one_response and status.isOk():
            self._break_off("Completed without a response")
        else:
            self._finish(status, to_pairs(trailers) if trailers._pairs else ())

    def _break_off(self, reason: str) -> None:
        if not self._decided:
            log.warning("Cancelling a call of %s: %s", self._method._name, reason)
            self.ended(False, Outcome(Status.CANCELLED.withDescription(reason)))

    def _finish(self, status: Status, trailers: Pairs) -> None:
        with self._lock:
            if self._decided:
                return
            self._decided = True
        self.outbox.put(Outcome(status, trailers, self._response))
