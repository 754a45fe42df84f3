"""Drives a client's calls with grpcio's synchronous API, as a plain `grpc.Channel` needs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import grpc
from jproto._grpc.transport.client_call import HALF_CLOSE, OutgoingCall
from jproto._grpc.transport.connections import Connections
from jproto._grpc.transport.flow import Outbox
from jproto._grpc.workers import shared_workers


def launch(call: OutgoingCall[Any, Any], connections: Connections) -> None:
    requests = None if call.outbox is None else _requests(call.outbox)
    rpc = call.invoke(connections, requests, "future")
    call.cancel_with(rpc.cancel)
    if call.is_unary():
        # No thread waits for it, so thousands of futures can be in flight.
        rpc.add_done_callback(partial(_pass_response, call))
    else:
        rpc.add_done_callback(lambda _: call.transport_ended())
        call.inbox.on_room = partial(shared_workers.execute, partial(_read, call, rpc))
        shared_workers.execute(partial(_read_headers, call, rpc))


def _requests(outbox: Outbox) -> Iterator[bytes]:
    for item in outbox.blocking_items():
        if item is HALF_CLOSE:
            return
        yield item


def _pass_response(call: OutgoingCall[Any, Any], rpc: Any) -> None:
    """Runs on the channel's one thread, where no code of the user's may run."""
    data = rpc.result() if rpc.code() is grpc.StatusCode.OK else None
    if not (call.is_over or call.settle_future(data)):
        call.got_headers(rpc.initial_metadata())
        if data is not None:
            call.got_message(data)
        call.got_status(rpc.code(), rpc.details(), rpc.trailing_metadata(), False)


def _read_headers(call: OutgoingCall[Any, Any], rpc: Any) -> None:
    call.got_headers(rpc.initial_metadata(), inline=True)
    _read(call, rpc)


def _read(call: OutgoingCall[Any, Any], rpc: Any) -> None:
    try:
        for data in rpc:
            if not call.got_message(data, inline=True):
                return  # Until there is room. No thread waits for that.
    except grpc.RpcError:
        pass
    call.got_status(rpc.code(), rpc.details(), rpc.trailing_metadata(), inline=True)
