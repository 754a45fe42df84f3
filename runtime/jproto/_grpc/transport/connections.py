"""The grpcio channels behind one of ours."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

from jproto._grpc.transport import convert


class Connections:
    """grpcio's limit on a message is its channel's, so a higher one takes another."""

    def __init__(self, connect: Callable[[int], Any], max_inbound: int) -> None:
        self._connect = connect
        self._max_inbound = max_inbound
        self._lock = threading.Lock()
        self._channels: dict[int, Any] = {}
        self._callables: dict[tuple[str, str, int], Any] = {}
        self._closed = False

    def was_used(self) -> bool:
        return bool(self._channels)

    def channel(self, limit: int | None = None) -> Any:
        """Raises ValueError after `give_up`, as a closed channel of grpcio's does."""
        limit = self._max_inbound if limit is None else limit
        with self._lock:
            if self._closed:
                raise ValueError("The channel is closed")
            if limit not in self._channels:
                self._channels[limit] = self._connect(limit)
            return self._channels[limit]

    def callable(self, kind: str, name: str, max_inbound: int | None = None) -> Any:
        """grpcio's function for a method, which takes and gives bytes."""
        limit = self._max_inbound
        if max_inbound is not None and max_inbound > limit:
            # Rounding keeps the channels few.
            limit = min(1 << max_inbound.bit_length(), convert.INT_MAX)
        found = self._callables.get((kind, name, limit))
        if found is None:
            found = getattr(self.channel(limit), kind)(f"/{name}")
            self._callables[kind, name, limit] = found
        return found

    def give_up(self) -> list[Any]:
        """The channels, for the caller to close."""
        with self._lock:
            self._closed = True
            channels, self._channels, self._callables = self._channels, {}, {}
        return list(channels.values())
