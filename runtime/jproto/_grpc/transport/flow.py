"""Flow control: what bounds the memory of a call whose other end is slow."""

from __future__ import annotations

import threading
from collections import deque
from queue import SimpleQueue
from typing import Self

from jproto._grpc.threads import Runnable

READY_BYTES = 32 * 1024
"""With this much unsent, `isReady()` is false. The figure is Java's."""

BLOCKING_BYTES = 4 * 1024 * 1024
"""With this much unsent, sending waits. Java has no such limit."""

# Roughly what a queued message costs beside its content, so that empty ones count.
_OVERHEAD = 48


def _nothing() -> None:
    pass


class Outbox:
    """Messages that wait for the transport, which takes them by iterating."""

    def __init__(self, on_ready: Runnable = _nothing) -> None:
        self.threshold = READY_BYTES
        self._on_ready = on_ready
        self._changed = threading.Condition(threading.Lock())
        self._messages: deque[bytes] = deque()
        self._size = 0
        self._ended = False

    def is_ready(self) -> bool:
        return self._size < self.threshold and not self._ended

    def put(self, message: bytes) -> None:
        with self._changed:
            while self._size >= max(BLOCKING_BYTES, self.threshold):
                self._changed.wait()
            if not self._ended:
                self._messages.append(message)
                self._size += len(message) + _OVERHEAD
                self._changed.notify_all()

    def finish(self) -> None:
        """End the iteration after the messages that are queued."""
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    def abandon(self) -> None:
        """End the iteration now, and release whoever waits to send."""
        with self._changed:
            self._ended = True
            self._messages.clear()
            self._size = 0
            # It refers to the call, which refers to this.
            self._on_ready = _nothing
            self._changed.notify_all()

    def has_next(self) -> bool:
        """Whether `next` has a message without waiting."""
        return bool(self._messages)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> bytes:
        with self._changed:
            while not self._messages:
                if self._ended:
                    raise StopIteration
                self._changed.wait()
            was_ready = self.is_ready()
            message = self._messages.popleft()
            self._size -= len(message) + _OVERHEAD
            became_ready = self.is_ready() and not was_ready
            self._changed.notify_all()
        if became_ready:
            self._on_ready()
        return message


class Demand:
    """How many messages a listener has asked for. One thread takes from it."""

    __slots__ = ("_grants", "_left")

    def __init__(self) -> None:
        self._grants: SimpleQueue[int] = SimpleQueue()
        self._left = 0

    def grant(self, count: int) -> None:
        """Allow `count` more, which must be positive."""
        self._grants.put(count)

    def abandon(self) -> None:
        self._grants.put(0)

    def take(self) -> bool:
        """Wait until a message may be delivered. False if it never may."""
        if not self._left:
            self._left = self._grants.get()
            if not self._left:
                return False
        self._left -= 1
        return True
