"""Drives a client's calls with grpc.aio, so that an open call holds no thread."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import grpc
from jproto._grpc.loops import Gate, Loop
from jproto._grpc.transport.client_call import HALF_CLOSE, OutgoingCall
from jproto._grpc.transport.connections import Connections
from jproto._grpc.transport.flow import ABANDONED, Outbox

# When a write fails because the server has ended the call, grpc.aio puts this in place
# of the server's status, which comes just before or just after.
_FAILED_WRITE = (grpc.StatusCode.INTERNAL, "Internal error from Core")
_WAITS_FOR_STATUS = (0.001, 0.01, 0.1, 0.5, 2.0)

_Status = tuple[grpc.StatusCode, str, Any]


def launch(call: OutgoingCall[Any, Any], connections: Connections, loop: Loop) -> None:
    if loop.native.is_closed():
        raise ValueError("The event loop of the grpc.aio channel is closed")
    call.loop = loop
    loop.soon(partial(_begin, call, connections, loop))


def _begin(call: OutgoingCall[Any, Any], connections: Connections, loop: Loop) -> None:
    if call.is_over:
        return
    try:
        rpc = call.invoke(connections, None, "__call__")
    except Exception as error:
        call.refused(error)
        return
    call.cancel_with(partial(_cancel, rpc, loop))
    if call.is_unary():
        loop.spawn(_await_response(call, rpc))
        return
    loop.spawn(_read(call, rpc, loop))
    if call.outbox is not None:
        loop.spawn(_write(call.outbox, rpc, loop))


def _cancel(rpc: Any, loop: Loop) -> None:
    """grpcio leaks the buffers of a task that it cancels. Spared, that ends by itself."""
    if not loop.native.is_closed():
        loop.soon(partial(loop.sparing_tasks, rpc.cancel))


def _now(question: Coroutine[Any, Any, Any]) -> Any:
    """What a finished call answers, which it does without waiting."""
    try:
        question.send(None)
    except StopIteration as answer:
        return answer.value
    raise AssertionError("A finished call has no status")


def _status(rpc: Any) -> _Status:
    return _now(rpc.code()), _now(rpc.details()), _now(rpc.trailing_metadata())


async def _await_response(call: OutgoingCall[Any, Any], rpc: Any) -> None:
    try:
        data = await rpc
    except (grpc.RpcError, asyncio.CancelledError):
        data = None
    except Exception as error:
        call.refused(error)
        return
    if not (call.is_over or call.settle_future(data)):
        call.got_headers(_now(rpc.initial_metadata()))
        if data is not None:
            call.got_message(data)
        call.got_status(*_status(rpc), inline=False)


async def _read(call: OutgoingCall[Any, Any], rpc: Any, loop: Loop) -> None:
    room, first_status = Gate(loop), []

    def ended(rpc: Any) -> None:
        first_status.append(_status(rpc))
        call.transport_ended()

    call.inbox.on_room = room.open
    rpc.add_done_callback(ended)
    try:
        call.got_headers(await rpc.initial_metadata())
        async for data in rpc:
            if not call.got_message(data):
                await room.wait()
    except (grpc.RpcError, asyncio.CancelledError):
        rpc.cancel()  # Only if this task was cancelled, as when its loop ends.
    except Exception as error:
        call.refused(error)
    if call.is_over:
        return
    status = first_status[0]
    for seconds in _WAITS_FOR_STATUS:
        if status[:2] != _FAILED_WRITE:
            break
        await asyncio.sleep(seconds)
        status = _status(rpc)
    call.got_status(*status, inline=False)


async def _write(outbox: Outbox, rpc: Any, loop: Loop) -> None:
    gate = Gate(loop)
    outbox.wake = gate.open
    # Or the end of the requests could overtake the headers.
    connecting = loop.spawn(rpc.wait_for_connection())
    # That would never end for a call that is cancelled early.
    rpc.add_done_callback(lambda _: connecting.cancel())
    # Each says that the call is over, which the reader reports.
    with suppress(grpc.RpcError, grpc.aio.BaseError, asyncio.InvalidStateError):
        await connecting
        while (item := outbox.take()) is not ABANDONED:
            if item is None:
                await gate.wait()
            elif item is HALF_CLOSE:
                await rpc.done_writing()
                return
            else:
                await rpc.write(item)
