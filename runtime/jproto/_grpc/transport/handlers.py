"""Presents bound methods to a grpcio server."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import grpc
from jproto._grpc.api.services import ServerMethodDefinition
from jproto._grpc.threads import Execute, Workers
from jproto._grpc.transport.flow import Outbox
from jproto._grpc.transport.server_call import IncomingCall, Send


def _find_combined_send() -> Callable[[Any, bytes], object] | None:
    """grpcio's private way to send a last message and the status in one write.

    Sending them one by one gives the same result, but a round trip a quarter slower.
    """
    try:
        status = importlib.import_module("grpc._server")._status
        parameters = status.__code__.co_varnames[: status.__code__.co_argcount]
    except (ImportError, AttributeError):
        return None
    if parameters != ("rpc_event", "state", "serialized_response"):
        return None
    return lambda rpc, data: status(rpc._rpc_event, rpc._state, data)


_combined_send = _find_combined_send()


def _send_one_by_one(send: Send, data: bytes) -> None:
    send(data)
    send(None)


def rpc_handler(
    definition: ServerMethodDefinition[Any, Any],
    workers: Workers,
    execute: Execute | None,
    server: object = None,
) -> grpc.RpcMethodHandler[bytes, bytes]:
    """To grpcio every response is a stream: only those can outlive their handler."""

    def serve(requests: Any, rpc: Any, send: Send | None = None) -> Any:
        if send is None:
            return _as_iterator(serve, requests, rpc, workers)
        send_last: Callable[[bytes], object]
        if (
            _combined_send
            and hasattr(rpc, "_rpc_event")
            and not isinstance(send, _Pipe)
        ):
            send_last = partial(_combined_send, rpc)
        else:
            send_last = partial(_send_one_by_one, send)
        call = IncomingCall(definition, workers, execute, rpc, send, send_last, server)
        call.serve(requests)
        return None

    # Asks grpcio for `send`, in place of an iterator that would hold a thread.
    serve.experimental_non_blocking = True  # type: ignore[attr-defined]
    if definition._method._one_request:
        return grpc.unary_stream_rpc_method_handler(serve)
    return grpc.stream_stream_rpc_method_handler(serve)


class _Pipe(Outbox):
    def __call__(self, data: bytes | None) -> None:
        if data is None:
            self.finish()
        else:
            self.put(data)


def _as_iterator(
    serve: Callable[[Any, Any, Send], object], requests: Any, rpc: Any, workers: Workers
) -> Iterator[bytes]:
    """The responses, for a grpcio interceptor that has wrapped the handler."""
    pipe = _Pipe()
    if not rpc.add_callback(pipe.abandon):
        pipe.abandon()
    workers.execute(partial(serve, requests, rpc, pipe))
    return pipe


def _not_found(name: str) -> grpc.RpcMethodHandler[bytes, bytes]:
    def refuse(requests: Any, rpc: grpc.ServicerContext) -> Any:
        rpc.abort(grpc.StatusCode.UNIMPLEMENTED, f"Method not found: {name}")

    return grpc.stream_stream_rpc_method_handler(refuse)


class Router(grpc.GenericRpcHandler):
    """All the methods of a server."""

    def __init__(
        self, handlers: dict[str, grpc.RpcMethodHandler[bytes, bytes]]
    ) -> None:
        self._handlers = handlers

    def service(
        self, handler_call_details: grpc.HandlerCallDetails
    ) -> grpc.RpcMethodHandler[Any, Any]:
        name = handler_call_details.method[1:]
        return self._handlers.get(name) or _not_found(name)
