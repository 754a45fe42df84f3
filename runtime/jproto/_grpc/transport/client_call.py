"""A `ClientCall`, which fills an outbox and empties an inbox. A driver does the rest."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api.call_options import CallCredentials, CallOptions
from jproto._grpc.api.calls import ClientCall
from jproto._grpc.api.composite import CompositeCallCredentials
from jproto._grpc.api.context import Context
from jproto._grpc.api.deadline import earliest
from jproto._grpc.api.interceptors import Contexts
from jproto._grpc.api.metadata import Metadata, Pairs, from_pairs, to_pairs
from jproto._grpc.api.methods import Codec, MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.callbacks import Callbacks
from jproto._grpc.loops import Loop, this_process
from jproto._grpc.threads import Runnable, execute_with
from jproto._grpc.transport import convert
from jproto._grpc.transport.connections import Connections
from jproto._grpc.transport.flow import READY_BYTES, Inbox, Outbox, nothing
from jproto._grpc.workers import Timer
from jproto._lang import IllegalArgumentException

if TYPE_CHECKING:
    from jproto._grpc.transport.link import Link

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

HALF_CLOSE = object()
"""What the outbox gives after the last request."""

NO_VALUE = Status.INTERNAL.withDescription("No value received for unary call")
UNREADABLE = Status.CANCELLED.withDescription("Failed to read message.")
ABANDONED = Status.CANCELLED.withDescription("Nothing can read the responses any more")
_BAD_HEADERS = Status.CANCELLED.withDescription("Failed to read headers")
_BAD_READY = Status.CANCELLED.withDescription("Failed to call onReady.")
_NO_THREAD = Status.RESOURCE_EXHAUSTED.withDescription(
    "The client could not start a thread"
)
_DEAF: ClientCall.Listener[Any] = ClientCall.Listener()


class OutgoingCall(ClientCall[ReqT, RespT]):
    """A driver gets the call once the credentials, and a single request, are there."""

    outbox: Outbox | None = None
    """Only for a stream of requests."""
    loop: Loop | None = None
    """That which drives the call, if any does."""
    is_over = is_abandoned = False
    _request: bytes | None = None
    _listener: Any = None
    _listener_failure: Status | None = None
    _headers: Pairs | None = None
    _timer: Timer | None = None
    _half_closed = _cancelled = _launched = _heard_headers = _heard_message = False

    def __init__(
        self, link: Link, method: MethodDescriptor[ReqT, RespT], options: CallOptions
    ) -> None:
        self._link = link
        self._method = method
        self._options = options
        self._process = this_process()
        self._context = Context.current()
        self._deadline = earliest(options._deadline, self._context._deadline)
        executor = options._executor
        self._execute = link.execute if executor is None else execute_with(executor)
        self._callbacks = Callbacks(link.workers, self._execute)
        self._lock = threading.Lock()
        self._cancel_rpc: Runnable = nothing
        self.inbox = Inbox(self._callbacks, self._deliver)
        if not method._one_request:
            self.outbox = Outbox()
            self.outbox.on_ready = self._post_ready
            self.outbox.threshold = options._ready_threshold or READY_BYTES

    def start(self, listener: ClientCall.Listener[RespT], headers: Metadata, /) -> None:
        checks.state(self._listener is None, "Already started")
        checks.state(not self._cancelled, "call was cancelled")
        pairs = to_pairs(checks.instance(headers, Metadata, "The headers"))
        self._listener = checks.instance(listener, ClientCall.Listener, "The listener")
        refusal = self._refusal() or self._link.admit(self, self._options)
        if refusal is not None:
            self.abort(refusal)
            return
        if (cancellation := self._context._cancellation) is not None:
            cancellation.watch(self, self._context_cancelled)
        credentials, own = self._link.credentials, self._options._credentials
        if credentials is None and own is None:
            self.authorize(pairs)
        elif credentials is not None and own is not None:
            self._ask_credentials(CompositeCallCredentials(credentials, own), pairs)
        else:
            self._ask_credentials(own if credentials is None else credentials, pairs)

    def _refusal(self) -> Status | None:
        if self._context.isCancelled():
            return Contexts.statusFromCancelled(self._context)
        if self._deadline is not None and self._deadline.isExpired():
            return convert.LATE.withDescription(
                "ClientCall started after deadline exceeded"
            )
        compressor = self._options._compressor
        if compressor is not None and compressor not in convert.COMPRESSORS:
            return Status.INTERNAL.withDescription(convert.no_compressor(compressor))
        return None

    def _context_cancelled(self) -> None:
        self.abort(Contexts.statusFromCancelled(self._context) or Status.CANCELLED)

    def _watch_deadline(self) -> None:
        """For the times when grpcio does not have the call, and so cannot time it."""
        try:
            with self._lock:
                if self._deadline and not self._timer and not self.is_over:
                    left = self._deadline._seconds_left()
                    self._timer = Timer(left, partial(self.abort, convert.LATE))
        except RuntimeError as error:
            self.abort(_NO_THREAD.withCause(error))

    def _ask_credentials(self, credentials: Any, headers: Pairs) -> None:
        link = self._link
        info = CallCredentials.RequestInfo(
            self._method, self._options, link.authority(), link.security
        )
        try:
            credentials.applyRequestMetadata(
                info, link.workers, _Applier(self, headers)
            )
        except Exception as error:
            misuse = "Credentials should use fail() instead of throwing exceptions"
            self.abort(Status.UNAUTHENTICATED.withDescription(misuse).withCause(error))
        if self._headers is None:
            self._watch_deadline()

    def authorize(self, headers: Pairs) -> None:
        self._headers = headers
        if not self._method._one_request:
            self._post_ready()
        self._launch()

    def request(self, count: int, /) -> None:
        checks.state(self._listener is not None, "Not started")
        self.inbox.request(checks.at_least(0, count, "The number of messages"))

    def isReady(self) -> bool:
        if self._headers is None or self._half_closed or self.is_over:
            return False
        return self.outbox is None or self.outbox.is_ready()

    def setMessageCompression(self, enable: bool, /) -> None:
        checks.state(self._listener is not None, "Not started")

    def _check_open(self, if_half_closed: str) -> None:
        checks.state(self._listener is not None, "Not started")
        checks.state(not self._cancelled, "call was cancelled")
        checks.state(not self._half_closed, if_half_closed)
        if not self.is_over:
            self._check_process()

    def _check_process(self) -> None:
        checks.state(
            self._process is this_process(),
            "This call began before a fork, and goes on only in the parent process",
        )

    def _is_on_own_loop(self) -> bool:
        return self.loop is not None and self.loop.is_current()

    def _check_may_wait(self) -> None:
        self._check_process()
        checks.state(
            self.is_over or not self._is_on_own_loop(),
            "Waiting for this call would block the event loop that runs it. "
            "Use `await` or `async for`",
        )

    def _abandon(self) -> None:
        self.is_abandoned = True
        # Otherwise it may be a request that was sent for its effect, and end by itself.
        if self._heard_message or not self._half_closed:
            self.abort(ABANDONED)
        else:
            self._link.end_abandoned_calls()

    def sendMessage(self, message: ReqT, /) -> None:
        self._check_open("call was half-closed")
        try:
            data = self._method._requests._encode(message)
        except Exception as error:
            self._fail_to_send(error)
            raise
        limit = self._options._max_outbound
        if limit is not None and len(data) > limit:
            reason = f"message too large {len(data)} > {limit}"
            too_large = Status.RESOURCE_EXHAUSTED.withDescription(reason)
            self._fail_to_send(too_large.asRuntimeException())
        elif self.outbox is not None:
            if self.outbox.is_full() and not self._is_on_own_loop():
                self.outbox.wait_for_room(None)
            self.outbox.put(data, len(data))
        elif self._request is None:
            self._request = data
        else:
            self.abort(Status.INTERNAL.withDescription("Too many requests"))

    def _fail_to_send(self, cause: Exception) -> None:
        status = Status.CANCELLED.withDescription("Failed to stream message")
        self.abort(status.withCause(cause))

    def halfClose(self) -> None:
        self._check_open("call already half-closed")
        if self._request is None:
            self.outbox = self.outbox or Outbox()
            self.outbox.put(HALF_CLOSE)
        self._half_closed = True
        self._launch()

    def cancel(self, message: str | None, cause: BaseException | None, /) -> None:
        description = "Call cancelled without message" if message is None else message
        status = Status.CANCELLED.withDescription(description).withCause(cause)
        self._cancelled = True
        if self._listener is not None:
            self.abort(status)

    def _launch(self) -> None:
        """Hand the call to a driver, if all that it needs is there."""
        with self._lock:
            if self._launched or self.is_over or self._headers is None:
                return
            if self._method._one_request and not self._half_closed:
                return
            self._launched = True
        try:
            self._link.launch(self)
        except ValueError as error:
            self.refused(error)
        except RuntimeError as error:
            self.abort(_NO_THREAD.withCause(error))

    # What drivers call. `inline` says that their thread may run the user's code.

    def is_unary(self) -> bool:
        return self._request is not None and self._method._one_response

    def invoke(self, connections: Connections, requests: object, method: str) -> Any:
        """Make grpcio's call. `method` is that of a unary callable, which must not wait."""
        options, kind = self._options, "stream_stream"
        if self._request is not None:
            requests = self._request
            kind = "unary_unary" if self._method._one_response else "unary_stream"
        invoke = connections.callable(kind, self._method._name, options._max_inbound)
        return (getattr(invoke, method) if kind == "unary_unary" else invoke)(
            requests,
            timeout=self._deadline._seconds_left() if self._deadline else None,
            metadata=self._headers or None,
            wait_for_ready=options._wait_for_ready or None,
            compression=convert.COMPRESSORS.get(options._compressor or ""),
        )

    def cancel_with(self, cancel: Runnable) -> None:
        with self._lock:
            if not self.is_over:
                self._cancel_rpc = cancel
                return
        cancel()

    def refused(self, error: Exception) -> None:
        self.abort(self._link.status_of_refusal(error))

    def got_headers(self, pairs: Any, inline: bool = False) -> None:
        # grpcio shows a call that got no headers as one that got empty headers.
        if pairs:
            self._pass_headers(pairs, inline)

    def got_message(self, data: bytes, inline: bool = False) -> bool:
        """Whether there is room for more."""
        if not self._heard_headers:
            self._pass_headers((), inline)
        self._heard_message = True
        if self.is_abandoned:
            self.abort(ABANDONED)
        return self.inbox.put(data, inline)

    def got_status(
        self, code: grpc.StatusCode, details: str | None, trailers: Any, inline: bool
    ) -> None:
        status = self._link.status_of(code, details, self._deadline)
        self.inbox.finish(partial(self._end, status, from_pairs(trailers)), inline)
        self.transport_ended()

    def transport_ended(self) -> None:
        if self.outbox is not None:
            self.outbox.abandon()
        if self.inbox.is_held_up():
            self._watch_deadline()

    def settle_future(self, data: bytes | None) -> bool:
        """Complete a future at once, which has no use for the headers and the trailers."""

        def settle() -> None:
            assert data is not None
            self._deliver(data)
            self._end(Status.OK, Metadata(), inline=True)

        return bool(
            data is not None
            and self._execute is None
            and isinstance(self._method.getResponseMarshaller(), Codec)
            and self._listener._run_if_passive(settle)
        )

    def _pass_headers(self, pairs: Any, inline: bool) -> None:
        self._heard_headers = True
        event = partial(self._listener.onHeaders, from_pairs(pairs))
        self._callbacks.post(partial(self._tell, event, _BAD_HEADERS), inline)

    def _deliver(self, data: bytes) -> None:
        limit = self._options._max_inbound
        if limit is not None and len(data) > limit:
            reason = f"gRPC message exceeds maximum size {limit}: {len(data)}"
            self.abort(Status.RESOURCE_EXHAUSTED.withDescription(reason))
        else:
            self._tell(partial(self._message, data), UNREADABLE)

    def _message(self, data: bytes) -> None:
        self._listener.onMessage(self._method._responses._decode(data))

    def _post_ready(self) -> None:
        self._callbacks.post(partial(self._tell, self._listener.onReady, _BAD_READY))

    def _tell(self, event: Callable[[], None], if_it_raises: Status) -> None:
        if self._listener is _DEAF or self._listener_failure:
            return
        try:
            self._context.call(event)
        except BaseException as error:
            self._listener_failure = if_it_raises.withCause(error)
            self.abort(self._listener_failure)
            if isinstance(error, KeyboardInterrupt):
                raise

    def abort(self, status: Status) -> None:
        """End the call from this side, unless it is over."""
        self._end(status, Metadata(), is_local=True)

    def _end(
        self,
        status: Status,
        trailers: Metadata,
        is_local: bool = False,
        inline: bool = False,
    ) -> None:
        with self._lock:
            if self.is_over:
                return
            self.is_over = True
            cancel_rpc, self._cancel_rpc = self._cancel_rpc, nothing
        # First, or the server could take the end of the requests for a half-close.
        if is_local and self._process is this_process():
            cancel_rpc()
        self.inbox.abandon()
        if self.outbox is not None:
            self.outbox.abandon()
        if self._timer is not None:
            self._timer.cancel()
        if self._context._cancellation is not None:
            self._context._cancellation.unwatch(self)
        self._link.release(self)
        self._callbacks.post(partial(self._close_listener, status, trailers), inline)

    def _close_listener(self, status: Status, trailers: Metadata) -> None:
        # It refers to this call, which would then wait for the garbage collector.
        listener, self._listener = self._listener, _DEAF
        if self._listener_failure is not None:
            status, trailers = self._listener_failure, Metadata()
        self._context.call(partial(listener.onClose, status, trailers))


class _Applier(CallCredentials.MetadataApplier):
    def __init__(self, call: OutgoingCall[Any, Any], headers: Pairs) -> None:
        self._call = call
        self._headers = headers
        self._answered = False

    def apply(self, headers: Metadata, /) -> None:
        extra = to_pairs(checks.instance(headers, Metadata, "The headers"))
        self._answer_once()
        self._call.authorize(self._headers + extra)

    def fail(self, status: Status, /) -> None:
        if checks.instance(status, Status, "The status").isOk():
            raise IllegalArgumentException("Cannot fail with OK status")
        self._answer_once()
        self._call.abort(status)

    def _answer_once(self) -> None:
        checks.state(not self._answered, "apply() or fail() already called")
        self._answered = True
