"""The grpcio server behind a `Server`, and the handlers for grpcio's own servers."""

from __future__ import annotations

import asyncio
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import grpc
from jproto._grpc.api.services import ServerMethodDefinition
from jproto._grpc.api.status import Status
from jproto._grpc.loops import Loop, claim_aio, private_loop, running_loop
from jproto._grpc.transport import aio_serving, sync_serving
from jproto._grpc.transport.server_call import Host, IncomingCall
from jproto._grpc.workers import shared_workers

Definition: TypeAlias = ServerMethodDefinition[Any, Any]
Handler: TypeAlias = "grpc.RpcMethodHandler[bytes, bytes]"
Bind: TypeAlias = Callable[[Any], int]
Arguments: TypeAlias = Sequence[tuple[str, Any]]

_ENDLESS_GRACE = threading.TIMEOUT_MAX / 2
_CHECK_SECONDS = 0.1

_PLAIN_HOST = Host()


def handler_for_plain_server(definition: Definition) -> Handler:
    """grpcio asks on the loop of a `grpc.aio.Server`, or on a thread that has none."""
    if (loop := running_loop()) is None:
        return sync_serving.rpc_handler(definition, _PLAIN_HOST)
    return aio_serving.rpc_handler(definition, _PLAIN_HOST, Loop(loop), set())


class Router(grpc.GenericRpcHandler):
    """All the methods of a server."""

    def __init__(
        self, handlers: Mapping[str, Handler], refusal: Callable[[Status], Handler]
    ) -> None:
        self._handlers = {f"/{name}": handler for name, handler in handlers.items()}
        self._refusal = refusal

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> Handler:
        path = handler_call_details.method
        if handler := self._handlers.get(path):
            return handler
        reason = f"Method not found: {path[1:]}"
        if not path.startswith("/"):
            reason = f"Expected path to start with /: {path}"
        return self._refusal(Status.UNIMPLEMENTED.withDescription(reason))


class Engine(ABC):
    """A running grpcio server."""

    port: int

    @abstractmethod
    def refuse_calls(self) -> None: ...
    @abstractmethod
    def cancel_calls(self) -> None: ...

    @abstractmethod
    def wait(self) -> None:
        """After `refuse_calls`: until the last call is over."""


def start_engine(
    methods: Mapping[str, Definition], host: Host, arguments: Arguments, bind: Bind
) -> Engine:
    engine = _AioEngine if claim_aio() else _ThreadedEngine
    return engine(methods, host, arguments, bind)


class _AioEngine(Engine):
    def __init__(
        self, methods: Mapping[str, Definition], host: Host, args: Arguments, bind: Bind
    ) -> None:
        self._loop = loop = private_loop()
        self._open_calls: set[IncomingCall[Any, Any]] = set()
        self._cancelling = asyncio.Event()
        self._stopped = threading.Event()
        handlers = {
            name: aio_serving.rpc_handler(method, host, loop, self._open_calls)
            for name, method in methods.items()
        }
        router = Router(handlers, aio_serving.refusal)

        async def start() -> None:
            native = grpc.aio.server(handlers=[router], options=args)
            try:
                self.port = bind(native)
                await native.start()
                self._native = native
            finally:
                del native  # An exception's frames would keep grpcio's thread alive.

        loop.hold()
        try:
            loop.submit(start).result()
        except BaseException:
            loop.release()
            raise

    def refuse_calls(self) -> None:
        async def begin() -> None:
            self._loop.spawn(self._stop(self._loop.spawn(self._stop_gracefully())))
            await asyncio.sleep(0)

        self._loop.submit(begin).result()

    async def _stop_gracefully(self) -> None:
        await self._native.stop(_ENDLESS_GRACE)

    async def _stop(self, graceful: asyncio.Task[None]) -> None:
        cancelling = self._loop.spawn(self._cancelling.wait())
        try:
            while not (graceful.done() or cancelling.done() or self._only_stalled()):
                await asyncio.wait(
                    [graceful, cancelling],
                    timeout=_CHECK_SECONDS,
                    return_when=asyncio.FIRST_COMPLETED,
                )
            await self._native.stop(None)
            await graceful
        finally:
            cancelling.cancel()
            del self._native
            self._stopped.set()
            self._loop.release()

    def _only_stalled(self) -> bool:
        """Whether all that is left are calls whose clients have stopped reading."""
        calls = list(self._open_calls)
        return bool(calls) and all([call.give_up_if_stalled() for call in calls])

    def cancel_calls(self) -> None:
        if not self._stopped.is_set():
            self._loop.soon(self._cancelling.set)

    def wait(self) -> None:
        self._stopped.wait()


class _ThreadedEngine(Engine):
    """For a forked child, where grpc.aio is of no use."""

    def __init__(
        self, methods: Mapping[str, Definition], host: Host, args: Arguments, bind: Bind
    ) -> None:
        handlers = {
            name: sync_serving.rpc_handler(method, host)
            for name, method in methods.items()
        }
        router = Router(handlers, sync_serving.refusal)
        self._native = grpc.server(shared_workers, [router], options=args)  # type: ignore[arg-type]
        self.port = bind(self._native)
        self._native.start()

    def refuse_calls(self) -> None:
        # On a daemon thread, so that the timer that grpcio starts is one too.
        self._stopped = shared_workers.submit(
            self._native.stop, _ENDLESS_GRACE
        ).result()

    def cancel_calls(self) -> None:
        self._native.stop(None)

    def wait(self) -> None:
        self._stopped.wait()
