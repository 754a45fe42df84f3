"""Drives a server's calls with grpcio's synchronous API, as a plain `grpc.Server` needs."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import grpc
from jproto._grpc.api.services import ServerMethodDefinition
from jproto._grpc.api.status import Status
from jproto._grpc.transport import convert
from jproto._grpc.transport.flow import ABANDONED
from jproto._grpc.transport.server_call import (
    Headers,
    Host,
    IncomingCall,
    Outcome,
    Uncompressed,
)
from jproto._grpc.workers import shared_workers

Send = Callable[[bytes | None], object]
"""Sends a message and waits until it is on its way, or with None sends the status."""


def rpc_handler(
    definition: ServerMethodDefinition[Any, Any], host: Host
) -> grpc.RpcMethodHandler[bytes, bytes]:
    """To grpcio both sides are streams: only those can be counted, and outlive a handler."""

    def serve(requests: Iterator[bytes], rpc: Any, send: Send | None = None) -> Any:
        exchange = _Exchange(IncomingCall(definition, host, rpc), rpc)
        if send is None:
            # An interceptor of grpcio's has wrapped this handler, and wants an iterator.
            shared_workers.execute(partial(exchange.read, requests))
            return exchange.responses(exchange.call.outbox.blocking_items())
        exchange.write_with(send)
        exchange.read(requests)
        return None

    # Asks grpcio for `send`, in place of an iterator that would hold a thread.
    serve.experimental_non_blocking = True  # type: ignore[attr-defined]
    return grpc.stream_stream_rpc_method_handler(serve)


def refusal(status: Status) -> grpc.RpcMethodHandler[bytes, bytes]:
    def refuse(_: object, rpc: grpc.ServicerContext) -> Any:
        rpc.abort(convert.CODES[status._code], convert.details(status))

    return grpc.stream_stream_rpc_method_handler(refuse)


class _Exchange:
    """One call. The thread that grpcio gives it reads, and shared workers write."""

    def __init__(self, call: IncomingCall[Any, Any], rpc: Any) -> None:
        self.call = call
        self._rpc = rpc
        self._status_sent = False
        if not rpc.add_callback(self._ended):
            self._ended()

    def _ended(self) -> None:
        self.call.ended(self._status_sent)

    def read(self, requests: Iterator[bytes]) -> None:
        call, room = self.call, threading.Semaphore(0)
        call.inbox.on_room = room.release
        # A plain server's own pool runs the handler, as it does any other.
        inline = call._host.workers is shared_workers
        call.start(inline=inline)
        try:
            for data in requests:
                if not call.inbox.put(data, inline):
                    room.acquire()
            # A cancellation first looks like the end of the stream. By the time that
            # another read has been through grpcio's queue, it is known for what it is.
            next(requests, None)
        except grpc.RpcError:
            return
        if self._rpc.is_active():
            call.start(complete=True, inline=inline)

    def write_with(self, send: Send) -> None:
        write = partial(self._write_what_waits, send)
        self.call.outbox.wake = partial(shared_workers.execute, write)
        write()

    def _write_what_waits(self, send: Send) -> None:
        for data in self.responses(iter(self.call.outbox.take, None)):
            send(data)
        if self._status_sent:
            send(None)

    def responses(self, items: Iterable[Any]) -> Iterator[bytes]:
        """The messages among `items`. Everything else is handed to grpcio on the way."""
        rpc = self._rpc
        for item in items:
            if item is ABANDONED or not rpc.is_active():
                return
            if type(item) is Headers:
                self._send_headers(item)
            elif type(item) is not Outcome:
                yield self._bytes_of(item)
            else:
                if item.response is not None:
                    yield self._bytes_of(item.response)
                rpc.set_code(convert.CODES[item.status._code])
                rpc.set_details(convert.details(item.status))
                rpc.set_trailing_metadata(item.trailers)
                self._status_sent = True
                return

    def _send_headers(self, headers: Headers) -> None:
        if headers.compression:
            self._rpc.set_compression(headers.compression)
        try:
            self._rpc.send_initial_metadata(headers.pairs)
        except grpc.RpcError:
            pass  # Cancelled, as the listener is about to hear.

    def _bytes_of(self, message: bytes | Uncompressed) -> bytes:
        if isinstance(message, bytes):
            return message
        self._rpc.disable_next_message_compression()
        return message.data
