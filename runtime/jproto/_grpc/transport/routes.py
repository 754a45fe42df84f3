"""Which of grpcio's two APIs a channel's calls take."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import grpc
from jproto._grpc import checks
from jproto._grpc.api.connectivity import ConnectivityState
from jproto._grpc.loops import (
    Loop,
    PrivateLoop,
    claim_aio,
    private_loop,
    running_loop,
    this_process,
)
from jproto._grpc.threads import Runnable
from jproto._grpc.transport import aio_calling, sync_calling
from jproto._grpc.transport.client_call import OutgoingCall
from jproto._grpc.transport.connections import Connections
from jproto._grpc.transport.convert import INT_MAX
from jproto._grpc.workers import when_freed

Connect = Callable[[Any, int], Any]
"""Opens a channel of `grpc` or of `grpc.aio`, with a limit on the size of a message."""

_STATES = {
    theirs: ConnectivityState.valueOf(theirs.name)
    for theirs in grpc.ChannelConnectivity
}
_UNSETTLED = grpc.ChannelConnectivity.IDLE, grpc.ChannelConnectivity.CONNECTING
_TAKEOVER_SECONDS = 1.0

# A forked child must neither use nor free these.
_inherited: list[object] = []


class Route(Protocol):
    @property
    def blocking(self) -> Connections | None:
        """For unary calls that take only the caller's thread, which is fastest."""

    def launch(self, call: OutgoingCall[Any, Any]) -> None:
        """Raises ValueError if the channel is closed, RuntimeError for want of a thread."""


class PlainRoute:
    """A `grpc.Channel` of the user's."""

    def __init__(self, channel: grpc.Channel) -> None:
        self._connections = Connections(lambda _: channel, INT_MAX)
        self.blocking: Connections | None = self._connections

    def launch(self, call: OutgoingCall[Any, Any]) -> None:
        sync_calling.launch(call, self._connections)


class PlainAioRoute:
    """A `grpc.aio.Channel` of the user's, which does not say what its loop is."""

    blocking: Connections | None = None

    def __init__(self, channel: grpc.aio.Channel) -> None:
        self._connections = Connections(lambda _: channel, INT_MAX)
        self._loop: Loop | None = None
        self._find_loop()

    def _find_loop(self) -> Loop | None:
        if self._loop is None and (native := running_loop()) is not None:
            self._loop = Loop(native)
        return self._loop

    def launch(self, call: OutgoingCall[Any, Any]) -> None:
        if (loop := self._find_loop()) is None:
            raise ValueError(
                "A stub on a grpc.aio channel must be made, or first used, "
                "in the event loop of that channel"
            )
        aio_calling.launch(call, self._connections, loop)


class OwnRoute:
    """A `ManagedChannel`'s: a channel of each API, opened when it is first needed."""

    def __init__(self, connect: Connect, max_inbound: int) -> None:
        self._connect = connect
        self._max_inbound = max_inbound
        self._sync = Connections(partial(connect, grpc), max_inbound)
        self._is_watched = False
        self._lock = threading.Lock()
        self._process = this_process()
        self._aio: tuple[Connections, PrivateLoop] | None = None
        self._closed = False

    @property
    def blocking(self) -> Connections | None:
        self._leave_parents()
        return None if self._is_watched else self._sync

    def _leave_parents(self) -> None:
        """In a child grpcio closes the parent's connections, but not at once."""
        if self._process is not this_process():
            _inherited.extend((self._sync, self._aio))
            self._lock, self._aio = threading.Lock(), None
            self._sync = Connections(partial(self._connect, grpc), self._max_inbound)
            if self._closed:
                self._sync.give_up()
            self._process = this_process()

    def _open_aio(self) -> tuple[Connections, PrivateLoop] | None:
        self._leave_parents()
        if self._aio is None and claim_aio():
            with self._lock:
                if self._closed:
                    raise ValueError("The channel is closed")
                if self._aio is None:
                    connect, loop = partial(self._connect, grpc.aio), private_loop()
                    loop.hold()
                    self._aio = Connections(connect, self._max_inbound), loop
        return self._aio

    def launch(self, call: OutgoingCall[Any, Any]) -> None:
        if aio := self._open_aio():
            aio_calling.launch(call, *aio)
        else:
            sync_calling.launch(call, self._sync)

    def _watched(self) -> tuple[Connections, PrivateLoop]:
        """From now on all calls take the one channel whose state can be watched."""
        aio = self._open_aio()
        checks.state(
            aio,
            "A channel's state cannot be read in a process that was forked from one "
            "that had used gRPC. Start it with multiprocessing's method 'spawn'",
        )
        assert aio is not None
        connections, loop = aio

        async def take_over() -> None:
            channel = connections.channel()
            with suppress(TimeoutError):
                async with asyncio.timeout(_TAKEOVER_SECONDS):
                    while (state := channel.get_state(True)) in _UNSETTLED:
                        await channel.wait_for_state_change(state)

        if not self._is_watched and self._sync.was_used():
            loop.submit(take_over).result()
        self._is_watched = True
        return aio

    def state(self, connect: bool) -> ConnectivityState:
        connections, loop = self._watched()

        async def ask() -> ConnectivityState:
            return _STATES[connections.channel().get_state(connect)]

        return loop.submit(ask).result()

    def watch(self, source: ConnectivityState, changed: Runnable) -> None:
        """`changed` runs on the loop, at the latest when the channel closes."""
        connections, loop = self._watched()

        async def wait() -> None:
            with suppress(ValueError, grpc.aio.UsageError):
                theirs = grpc.ChannelConnectivity[source.name()]
                await connections.channel().wait_for_state_change(theirs)
            changed()

        loop.submit(wait)

    def close_with(self, owner: object) -> None:
        self._owner_freed = when_freed(owner, self.close)

    def close(self) -> None:
        self._owner_freed.detach()
        self._leave_parents()
        with self._lock:
            self._closed = True
            aio, self._aio = self._aio, None
        for channel in self._sync.give_up():
            channel.close()
        if aio is not None:
            connections, loop = aio

            async def close() -> None:
                for channel in connections.give_up():
                    await channel.close()

            try:
                loop.submit(close).result()
            finally:
                loop.release()
