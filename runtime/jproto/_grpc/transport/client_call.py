"""A `ClientCall` on grpcio."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api.call_options import CallCredentials, CallOptions
from jproto._grpc.api.calls import ClientCall
from jproto._grpc.api.context import Context
from jproto._grpc.api.deadline import earliest
from jproto._grpc.api.interceptors import Contexts
from jproto._grpc.api.metadata import Metadata, Pairs, from_pairs, to_pairs
from jproto._grpc.api.methods import Codec, MethodDescriptor
from jproto._grpc.api.status import Status
from jproto._grpc.threads import Callbacks, CallerThread, execute_with, start_timer
from jproto._grpc.transport import convert
from jproto._grpc.transport.flow import READY_BYTES, Outbox
from jproto._lang import IllegalArgumentException

if TYPE_CHECKING:
    from jproto._grpc.transport.link import Link

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

NO_VALUE = Status.INTERNAL.withDescription("No value received for unary call")
UNREADABLE = Status.CANCELLED.withDescription("Failed to read message.")
_BAD_HEADERS = Status.CANCELLED.withDescription("Failed to read headers")
_BAD_READY = Status.CANCELLED.withDescription("Failed to call onReady.")
_DEAF: ClientCall.Listener[Any] = ClientCall.Listener()


class OutgoingCall(ClientCall[ReqT, RespT]):
    """grpcio gets the call once the credentials, and a single request, are there."""

    def __init__(
        self, link: Link, method: MethodDescriptor[ReqT, RespT], options: CallOptions
    ) -> None:
        self._link = link
        self._method = method
        self._options = options
        self._context = Context.current()
        self._deadline = earliest(options._deadline, self._context._deadline)
        executor = options._executor
        self._execute = link.execute if executor is None else execute_with(executor)
        self._callbacks = Callbacks(link.workers, self._execute)
        self._request: bytes | None = None
        self._outbox: Outbox | None = None
        if not method._one_request:
            self._outbox = Outbox(self._post_ready)
            self._outbox.threshold = options._ready_threshold or READY_BYTES
        self._listener: Any = None
        self._half_closed = self._cancelled = False
        self._listener_failure: Status | None = None
        # Guards the rest.
        self._lock = threading.Lock()
        self._headers: Pairs | None = None
        self._rpc: Any = None
        self._timer: threading.Timer | None = None
        self._over = False
        self._wanted = 0
        # A response that waits for `request`. No thread waits with it.
        self._unwanted: bytes | None = None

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
        if self._options._credentials is None:
            self.authorize(pairs)
        else:
            self._ask_credentials(self._options._credentials, pairs)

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

    def _seconds_left(self) -> float | None:
        return self._deadline._seconds_left() if self._deadline else None

    def _context_cancelled(self) -> None:
        self.abort(Contexts.statusFromCancelled(self._context) or Status.CANCELLED)

    def _ask_credentials(self, credentials: CallCredentials, headers: Pairs) -> None:
        with self._lock:
            if self._deadline is not None and not self._over:
                # grpcio cannot time a call that it has not been given.
                left = self._deadline._seconds_left()
                self._timer = start_timer(left, partial(self.abort, convert.LATE))
        link = self._link
        info = CallCredentials.RequestInfo(
            self._method, self._options, link.authority()
        )
        try:
            credentials.applyRequestMetadata(
                info, link.workers, _Applier(self, headers)
            )
        except Exception as error:
            misuse = "Credentials should use fail() instead of throwing exceptions"
            self.abort(Status.UNAUTHENTICATED.withDescription(misuse).withCause(error))

    def authorize(self, headers: Pairs) -> None:
        self._headers = headers
        if not self._method._one_request:
            self._post_ready()
        self._launch()

    def request(self, count: int, /) -> None:
        checks.state(self._listener is not None, "Not started")
        count = checks.at_least(0, count, "The number of messages")
        with self._lock:
            self._wanted += count
            data = self._unwanted
            if data is None or not count or self._over:
                return
            self._wanted -= 1
            self._unwanted = None
        self._link.workers.execute(partial(self._read, data))

    def isReady(self) -> bool:
        if self._headers is None or self._half_closed or self._over:
            return False
        return self._outbox is None or self._outbox.is_ready()

    def _check_open(self, if_half_closed: str) -> None:
        checks.state(self._listener is not None, "Not started")
        checks.state(not self._cancelled, "call was cancelled")
        checks.state(not self._half_closed, if_half_closed)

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
        elif self._outbox is not None:
            self._outbox.put(data)
        elif self._request is None:
            self._request = data
        else:
            self.abort(Status.INTERNAL.withDescription("Too many requests"))

    def _fail_to_send(self, cause: Exception) -> None:
        status = Status.CANCELLED.withDescription("Failed to stream message")
        self.abort(status.withCause(cause))

    def halfClose(self) -> None:
        self._check_open("call already half-closed")
        self._half_closed = True
        if self._outbox is not None:
            self._outbox.finish()
        self._launch()

    def cancel(self, message: str | None, cause: BaseException | None, /) -> None:
        description = "Call cancelled without message" if message is None else message
        status = Status.CANCELLED.withDescription(description).withCause(cause)
        self._cancelled = True
        if self._listener is not None:
            self.abort(status)

    def _launch(self) -> None:
        """Hand the call to grpcio, if all that it needs is there."""
        try:
            with self._lock:
                if self._rpc is not None or self._over or self._headers is None:
                    return
                if self._method._one_request and not self._half_closed:
                    return
                self._rpc, unary = self._invoke()
        except ValueError as error:
            self.abort(self._link.status_of_refusal(error))
            return
        self._responses = self._with_headers(_only_response if unary else iter)
        if unary:
            # No thread waits for it, so thousands of futures can be in flight.
            self._rpc.add_done_callback(self._unary_ended)
        else:
            self._rpc.add_done_callback(self._stream_ended)
            self._link.workers.execute(self._read)

    def _invoke(self) -> tuple[Any, bool]:
        method, options = self._method, self._options
        request: object = self._outbox or iter(())
        kind = "stream_stream"
        if self._request is not None:
            request = self._request
            kind = "unary_unary" if method._one_response else "unary_stream"
        invoke = self._link.callable(kind, method._name, options._max_inbound)
        unary = kind == "unary_unary"
        rpc = (invoke.future if unary else invoke)(
            request,
            timeout=self._seconds_left(),
            metadata=self._headers or None,
            wait_for_ready=options._wait_for_ready or None,
            compression=convert.COMPRESSORS.get(options._compressor or ""),
        )
        return rpc, unary

    def _unary_ended(self, rpc: Any) -> None:
        """Runs on the channel's one thread, where no code of the user's may run."""
        if isinstance(self._execute, CallerThread):
            self._read()
        elif not (
            self._execute is None
            and isinstance(self._method.getResponseMarshaller(), Codec)
            and self._listener._run_if_passive(self._read_for_future)
        ):
            self._link.workers.execute(self._read)

    def _read_for_future(self) -> None:
        """A future has no use for the headers and the trailers of a success."""
        responses = _only_response(self._rpc)
        if responses and self._options._max_inbound is None:
            self._pass_message(responses[0])
            self._end(Status.OK, Metadata(), from_worker=True)
        else:
            self._read()

    def _stream_ended(self, rpc: Any) -> None:
        if self._outbox is not None:
            self._outbox.abandon()
        if self._unwanted is not None:
            self._abort_if_late()

    def _abort_if_late(self) -> None:
        if self._deadline is not None and self._deadline.isExpired():
            self.abort(convert.LATE)

    def _read(self, data: bytes | None = None) -> None:
        """Pass on responses, starting with `data`, until one has not been asked for."""
        if data is not None:
            self._pass_message(data)
        for data in self._responses:
            limit = self._options._max_inbound
            if limit is not None and len(data) > limit:
                reason = f"gRPC message exceeds maximum size {limit}: {len(data)}"
                self.abort(Status.RESOURCE_EXHAUSTED.withDescription(reason))
                return
            with self._lock:
                wanted = self._wanted
                if wanted:
                    self._wanted -= 1
                else:
                    self._unwanted = data
            if not wanted:
                self._abort_if_late()
                return
            self._pass_message(data)
        trailers = from_pairs(self._rpc.trailing_metadata())
        self._end(
            self._link.status_of(self._rpc, self._deadline), trailers, from_worker=True
        )

    def _with_headers(
        self, responses: Callable[[Any], Iterable[bytes]]
    ) -> Iterator[bytes]:
        # grpcio shows a call that got no headers as one that got empty headers.
        headers = self._rpc.initial_metadata()
        headers_due = not headers
        if headers:
            self._pass_headers(headers)
        try:
            for data in responses(self._rpc):
                if headers_due:
                    headers_due = False
                    self._pass_headers(())
                yield data
        except grpc.RpcError:
            return

    def _pass_headers(self, pairs: Any) -> None:
        event = partial(self._listener.onHeaders, from_pairs(pairs))
        self._callbacks.post(partial(self._tell, event, _BAD_HEADERS), from_worker=True)

    def _pass_message(self, data: bytes) -> None:
        def event() -> None:
            self._listener.onMessage(self._method._responses._decode(data))

        self._callbacks.post(partial(self._tell, event, UNREADABLE), from_worker=True)

    def _post_ready(self) -> None:
        if not self._method._one_request:
            self._callbacks.post(
                partial(self._tell, self._listener.onReady, _BAD_READY)
            )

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
        self._end(status, Metadata(), from_worker=False)

    def _end(self, status: Status, trailers: Metadata, from_worker: bool) -> None:
        with self._lock:
            if self._over:
                return
            self._over = True
        # First, or the server would take the end of the requests for a half-close.
        if self._rpc is not None and status is not Status.OK:
            self._rpc.cancel()
        if self._outbox is not None:
            self._outbox.abandon()
        if self._timer is not None:
            self._timer.cancel()
        if self._context._cancellation is not None:
            self._context._cancellation.unwatch(self)
        self._link.release(self)
        close = partial(self._close_listener, status, trailers)
        self._callbacks.post(close, from_worker=from_worker)

    def _close_listener(self, status: Status, trailers: Metadata) -> None:
        # It refers to this call, which would then wait for the garbage collector.
        listener, self._listener = self._listener, _DEAF
        if self._listener_failure is not None:
            status, trailers = self._listener_failure, Metadata()
        self._context.call(partial(listener.onClose, status, trailers))


def _only_response(finished_call: Any) -> tuple[bytes, ...]:
    if finished_call.code() is not grpc.StatusCode.OK:
        return ()
    data = finished_call.result()
    return () if data is None else (data,)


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
