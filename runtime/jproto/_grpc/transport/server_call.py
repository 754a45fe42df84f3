"""A `ServerCall` on grpcio."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

import grpc
from jproto._grpc import checks
from jproto._grpc.api import context
from jproto._grpc.api.calls import ServerCall
from jproto._grpc.api.deadline import from_now
from jproto._grpc.api.metadata import Metadata, from_pairs, to_pairs
from jproto._grpc.api.methods import MethodDescriptor
from jproto._grpc.api.services import SERVER, ServerMethodDefinition
from jproto._grpc.api.status import Status
from jproto._grpc.threads import Callbacks, Execute, Workers, log
from jproto._grpc.transport import convert
from jproto._grpc.transport.flow import Demand, Outbox
from jproto._java.concurrent import TimeoutException
from jproto._lang import IllegalArgumentException, IllegalStateException

ReqT = TypeVar("ReqT")
RespT = TypeVar("RespT")

Send = Callable[[bytes | None], object]
"""Sends a message and waits until it is on its way, or with None sends the status."""

_FAILED = Status.UNKNOWN.withDescription("Application error processing RPC")
_DEAF: ServerCall.Listener[Any] = ServerCall.Listener()
# grpcio reports the lack of a deadline as billions of years.
_NO_DEADLINE_SECONDS = 1e12


class IncomingCall(ServerCall[ReqT, RespT]):
    """The thread that grpcio gives a call reads its requests. Any thread may answer."""

    def __init__(
        self,
        definition: ServerMethodDefinition[ReqT, RespT],
        workers: Workers,
        execute: Execute | None,
        rpc: Any,
        send: Send,
        send_last: Callable[[bytes], object],
        server: object,
    ) -> None:
        self._method = definition._method
        self._handler = definition._handler
        self._workers = workers
        self._rpc = rpc
        self._send = send
        self._send_last = send_last
        left = rpc.time_remaining()
        deadline = None
        if left is not None and left < _NO_DEADLINE_SECONDS:
            deadline = from_now(int(left * 1e9))
        self._context = context.for_incoming_call(deadline)
        self._context._values[SERVER] = server
        self._callbacks = Callbacks(workers, execute)
        # A single request is held until it is asked for.
        self._request: bytes | None = None
        self._demand = None if self._method._one_request else Demand()
        self._listener: ServerCall.Listener[ReqT] = _DEAF
        # A single response is held, and leaves together with the status.
        self._response: bytes | None = None
        self._outbox = None if self._method._one_response else Outbox(self._post_ready)
        self._headers_sent = self._close_called = False
        self._status_sent = self._cancelled = self._over = False
        # Guards these two.
        self._lock = threading.Lock()
        self._outcome: tuple[Status, Metadata] | None = None
        self._writing = False

    def serve(self, requests: Any) -> None:
        """Start the handler, and pass it the request or the stream of them."""
        if self._demand is None:
            self._request = requests
        if not self._rpc.add_callback(self._ended):
            return  # Cancelled before the handler could hear of it.
        self._post(self._start)
        if self._demand is not None:
            self._post(self._ready)
            self._read(requests, self._demand)

    def _read(self, requests: Iterator[bytes], demand: Demand) -> None:
        try:
            for data in requests:
                if not demand.take():
                    return
                self._post(partial(self._message, data))
            # A cancellation first looks like the end of the stream. By the time that
            # another read has been through grpcio's queue, it is known for what it is.
            next(requests, None)
        except grpc.RpcError:
            return
        if self._rpc.is_active():
            self._post(self._half_close)

    def _post(self, event: Callable[[], None], from_worker: bool = True) -> None:
        self._callbacks.post(partial(self._tell, event), from_worker=from_worker)

    def _tell(self, event: Callable[[], None]) -> None:
        token = context.current.set(self._context)
        try:
            event()
        except BaseException:
            log.exception("Exception while serving %s", self._method._name)
            self._finish(_FAILED, Metadata())
        finally:
            context.current.reset(token)

    def _start(self) -> None:
        if self._over:
            return
        headers = from_pairs(self._rpc.invocation_metadata())
        listener = self._handler.startCall(self, headers)
        self._listener = checks.instance(
            listener,
            ServerCall.Listener,
            "The result of startCall() or interceptCall()",
        )

    def _message(self, data: bytes) -> None:
        if self._outcome is None and not self._over:
            self._listener.onMessage(self._method._requests._decode(data))

    def _half_close(self) -> None:
        if self._outcome is None and not self._over:
            self._listener.onHalfClose()

    def _only_message(self) -> None:
        data, self._request = self._request, None
        if data is not None:
            self._message(data)
            self._half_close()
            self._ready()

    def _ready(self) -> None:
        if self.isReady():
            self._listener.onReady()

    def _post_ready(self) -> None:
        self._post(self._ready, from_worker=False)

    def _ended(self) -> None:
        """Runs on grpcio's one serving thread, where no code of the user's may run."""
        self._cancelled = not self._status_sent
        self._over = True
        if self._demand is not None:
            self._demand.abandon()
        if self._outbox is not None:
            self._outbox.abandon()
        if self._cancelled:
            self._workers.execute(self._announce_cancellation)
        elif (
            self._callbacks.is_idle()
            and self._listener._ignores_completion()
            and not self._context._cancellation.watchers
        ):
            self._complete()
        else:
            self._post(self._complete, from_worker=False)

    def _announce_cancellation(self) -> None:
        # Not in turn with the callbacks: a busy handler may be polling its context.
        self._context.cancel(self._cancellation_cause())
        self._post(lambda: self._release_listener().onCancel())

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

    def request(self, count: int, /) -> None:
        if not checks.at_least(0, count, "The number of messages"):
            return
        if self._demand is not None:
            self._demand.grant(count)
        else:
            self._post(self._only_message, from_worker=False)

    def isCancelled(self) -> bool:
        return self._cancelled

    def isReady(self) -> bool:
        if self._outcome is not None or self._over:
            return False
        return self._outbox is None or self._outbox.is_ready()

    def setOnReadyThreshold(self, size: int, /) -> None:
        checks.at_least(1, size, "The threshold")
        if self._outbox is not None:
            self._outbox.threshold = size

    def setCompression(self, compressor: str, /) -> None:
        checks.state(not self._headers_sent, "sendHeaders has been called")
        if compressor not in convert.COMPRESSORS:
            raise IllegalArgumentException(convert.no_compressor(compressor))
        self._rpc.set_compression(convert.COMPRESSORS[compressor])

    def sendHeaders(self, headers: Metadata, /) -> None:
        if self._headers_sent or self._close_called or type(headers) is not Metadata:
            checks.state(not self._headers_sent, "sendHeaders has already been called")
            checks.state(not self._close_called, "call is closed")
            checks.instance(headers, Metadata, "The headers")
        self._headers_sent = True
        # Empty ones can wait for the response, which saves a write.
        if (headers._pairs or self._outbox is not None) and self._outcome is None:
            try:
                self._rpc.send_initial_metadata(to_pairs(headers))
            except grpc.RpcError:
                pass  # Cancelled, as the listener is about to hear.

    def sendMessage(self, message: RespT, /) -> None:
        if not self._headers_sent:
            raise IllegalStateException("sendHeaders has not been called")
        if self._close_called:
            raise IllegalStateException("call is closed")
        data = self._method._responses._encode(message)
        if self._outcome is not None:
            return
        if self._outbox is not None:
            self._outbox.put(data)
            self._start_writing()
        elif self._response is None:
            self._response = data
        else:
            self._break_off("Too many responses")

    def close(self, status: Status, trailers: Metadata, /) -> None:
        if self._close_called:
            raise IllegalStateException("call already closed")
        if type(status) is not Status or type(trailers) is not Metadata:
            checks.instance(status, Status, "The status")
            checks.instance(trailers, Metadata, "The trailers")
        self._close_called = True
        if self._response is None and self._outbox is None and status.isOk():
            self._break_off("Completed without a response")
        else:
            self._finish(status, trailers)

    def _break_off(self, reason: str) -> None:
        with self._lock:
            if self._outcome is not None or self._over:
                return
            self._outcome = Status.CANCELLED, Metadata()
        log.warning("Cancelling a call of %s: %s", self._method._name, reason)
        self._rpc.cancel()

    def _finish(self, status: Status, trailers: Metadata) -> None:
        with self._lock:
            if self._outcome is not None:
                return
            self._outcome = status, trailers
            if self._writing:
                return
        self._send_status(status, trailers)

    def _start_writing(self) -> None:
        with self._lock:
            if self._writing or self._outcome is not None:
                return
            self._writing = True
        self._workers.execute(self._write)

    def _write(self) -> None:
        """Empty the outbox, so that only this thread waits for a slow client."""
        assert self._outbox is not None
        while True:
            with self._lock:
                if not self._outbox.has_next():
                    self._writing = False
                    outcome = self._outcome
                    break
            if (data := next(self._outbox, None)) is not None:
                self._send(data)
        if outcome is not None:
            self._send_status(*outcome)

    def _send_status(self, status: Status, trailers: Metadata) -> None:
        rpc = self._rpc
        if not rpc.is_active():
            return
        if status is not Status.OK:
            rpc.set_code(convert.CODES[status._code])
            rpc.set_details((status._description or "").encode(errors="replace"))
        if trailers._pairs:
            rpc.set_trailing_metadata(to_pairs(trailers))
        self._status_sent = True
        if self._response is None:
            self._send(None)
        else:
            self._send_last(self._response)
