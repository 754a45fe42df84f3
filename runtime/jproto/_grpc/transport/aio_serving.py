"""Drives a server's calls with grpc.aio, so that an open call holds no thread."""

from __future__ import annotations

import asyncio
from typing import Any

import grpc
from jproto._grpc.api.services import ServerMethodDefinition
from jproto._grpc.api.status import Status
from jproto._grpc.loops import Gate, Loop
from jproto._grpc.transport import convert
from jproto._grpc.transport.flow import ABANDONED
from jproto._grpc.transport.server_call import (
    Headers,
    Host,
    IncomingCall,
    Outcome,
    Uncompressed,
)

# A single request nearly always arrives at once, and starting its handler only then
# saves a switch of threads. After this long the handler starts without it.
_REQUEST_SECONDS = 0.02


def rpc_handler(
    definition: ServerMethodDefinition[Any, Any],
    host: Host,
    loop: Loop,
    open_calls: set[IncomingCall[Any, Any]],
) -> grpc.RpcMethodHandler[bytes, bytes]:
    """To grpcio all requests are streams, or a missing or a second one would not show."""

    async def serve(_: object, rpc: Any) -> bytes | None:
        exchange = _Exchange(IncomingCall(definition, host, rpc), rpc, loop, open_calls)
        del rpc  # It keeps the exception that ends a failed call, and so this frame.
        return await exchange.respond()

    if definition._method._one_response:
        return grpc.stream_unary_rpc_method_handler(serve)
    return grpc.stream_stream_rpc_method_handler(serve)


def refusal(status: Status) -> grpc.RpcMethodHandler[bytes, bytes]:
    async def refuse(_: object, rpc: Any) -> None:
        await rpc.abort(convert.CODES[status._code], convert.details(status))

    return grpc.stream_stream_rpc_method_handler(refuse)


class _Exchange:
    """One call. The task that grpcio gives it writes, and another reads."""

    __slots__ = ("_call", "_loop", "_open_calls", "_rpc", "_status_sent")

    def __init__(
        self,
        call: IncomingCall[Any, Any],
        rpc: Any,
        loop: Loop,
        open_calls: set[IncomingCall[Any, Any]],
    ) -> None:
        self._call = call
        self._rpc = rpc
        self._loop = loop
        self._open_calls = open_calls
        self._status_sent = False
        open_calls.add(call)
        rpc.add_done_callback(self._ended)

    async def respond(self) -> bytes | None:
        outbox, gate = self._call.outbox, Gate(self._loop)
        outbox.wake = gate.open
        self._loop.spawn(self._read(asyncio.current_task()))
        try:
            while (item := outbox.take()) is not ABANDONED:
                if item is None:
                    await gate.wait()
                elif type(item) is Outcome:
                    return await self._conclude(item)
                elif type(item) is Headers:
                    if item.compression:
                        self._rpc.set_compression(item.compression)
                    await self._rpc.send_initial_metadata(item.pairs)
                else:
                    await self._rpc.write(self._bytes_of(item))
        except grpc.aio.InternalError:
            self._status_sent = False  # The client has gone.
        finally:
            # grpcio frees the call after this task, and a read would then crash.
            self._rpc = None
        raise asyncio.CancelledError

    def _bytes_of(self, message: bytes | Uncompressed) -> bytes:
        if isinstance(message, bytes):
            return message
        self._rpc.disable_next_message_compression()
        return message.data

    async def _conclude(self, outcome: Outcome) -> bytes | None:
        status, trailers, response = outcome
        if status.isOk():
            if trailers:
                self._rpc.set_trailing_metadata(trailers)
            if status._description:
                self._rpc.set_details(convert.details(status))
            self._status_sent = True
            return None if response is None else self._bytes_of(response)
        if response is not None:
            await self._rpc.write(self._bytes_of(response))
        self._status_sent = True
        code = convert.CODES[status._code]
        await self._rpc.abort(code, convert.details(status), trailers)
        return None

    def _ended(self, _: object) -> None:
        self._open_calls.discard(self._call)
        self._call.ended(self._status_sent)

    async def _read(self, writer: Any) -> None:
        call, gate, timer = self._call, Gate(self._loop), None
        call.inbox.on_room = gate.open
        if call._method._one_request:
            timer = self._loop.native.call_later(_REQUEST_SECONDS, call.start)
        else:
            call.start()
        count = 0
        try:
            while self._rpc and (data := await self._rpc.read()) is not grpc.aio.EOF:
                count += 1
                if not call.inbox.put(data):
                    call.start()
                    await gate.wait()
            if self._rpc and not (count == 1 and timer):
                # A cancellation first looks like the end of the stream. By the time that
                # another read has been through grpcio's queue, it is known for what it is.
                await self._rpc.read()
            if self._rpc and not writer.cancelling():
                call.start(complete=True)
        except grpc.aio.BaseError as error:
            error.__traceback__ = None  # The status has been sent.
        finally:
            if timer is not None:
                timer.cancel()
