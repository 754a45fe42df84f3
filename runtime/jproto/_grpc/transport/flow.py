"""Flow control: what bounds the memory of a call whose other end is slow."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

from jproto._grpc.callbacks import Callbacks
from jproto._grpc.threads import Runnable

READY_BYTES = 32 * 1024
"""With this much unsent, `isReady()` is false. The figure is Java's."""

BLOCKING_BYTES = 4 * 1024 * 1024
"""With this much unsent, sending waits. Java has no such limit."""

_READ_AHEAD_BYTES = 32 * 1024
# Roughly what a queued message costs beside its content, so that empty ones count.
_OVERHEAD = 48

ABANDONED = object()
"""What an outbox gives once its call is over."""


def nothing(*_: object) -> None:
    pass


class Outbox:
    """Messages, and marks such as the status, that wait for the transport."""

    __slots__ = (
        "_closed", "_has_room", "_idle", "_items", "_lock", "_moved", "_size",
        "on_ready", "threshold", "wake",
    )  # fmt: skip

    def __init__(self) -> None:
        self.threshold = READY_BYTES
        self.on_ready: Runnable = nothing
        self.wake: Runnable = nothing
        """Called when an item follows a `take` that found none."""
        self._lock = threading.Lock()
        self._has_room: threading.Condition | None = None
        self._items: deque[tuple[object, int]] = deque()
        self._size = 0
        self._idle = self._closed = False
        self._moved = time.monotonic()

    def is_ready(self) -> bool:
        return self._size < self.threshold and not self._closed

    def is_full(self) -> bool:
        return self._size >= BLOCKING_BYTES and self._size >= self.threshold

    def seconds_stalled(self) -> float:
        """For how long the transport has been busy with one item."""
        return 0 if self._idle else time.monotonic() - self._moved

    def wait_for_room(self, longest_stall: float | None) -> bool:
        with self._lock:
            self._has_room = self._has_room or threading.Condition(self._lock)
            while self.is_full():
                if longest_stall is None:
                    self._has_room.wait()
                elif (left := longest_stall - self.seconds_stalled()) > 0:
                    self._has_room.wait(left)
                else:
                    return False
        return True

    def put(self, item: object, size: int = 0) -> None:
        with self._lock:
            if self._closed:
                return
            self._items.append((item, size + _OVERHEAD))
            self._size += size + _OVERHEAD
            if not self._idle:
                return
            self._idle = False
            self._moved = time.monotonic()
            wake = self.wake
        wake()

    def abandon(self, last: object = ABANDONED) -> None:
        """Drop all that waits in favour of `last`, and release whoever waits to send."""
        with self._lock:
            if self._closed:
                return
            self._closed = True
            self._items.clear()
            self._items.append((last, 0))
            self._size = 0
            if self._has_room is not None:
                self._has_room.notify_all()
            wake = self.wake if self._idle else nothing
            # They refer to the call, which refers to this.
            self.on_ready = self.wake = nothing
        wake()

    def take(self) -> Any:
        """The next item, or None for now."""
        with self._lock:
            if not self._items:
                self._idle = not self._closed
                return ABANDONED if self._closed else None
            item, size = self._items.popleft()
            self._moved = time.monotonic()
            before = self._size
            self._size -= size
            if self._has_room is not None:
                self._has_room.notify_all()
        if self._size < self.threshold <= before:
            self.on_ready()
        return item

    def blocking_items(self) -> Iterator[Any]:
        """For a transport that has a thread to wait with."""
        wakes: SimpleQueue[None] = SimpleQueue()
        self.wake = lambda: wakes.put(None)
        while (item := self.take()) is not ABANDONED:
            if item is None:
                wakes.get()
            else:
                yield item


class Inbox:
    """Messages that were read ahead, and wait until the listener asks for them."""

    __slots__ = (
        "_callbacks", "_deliver", "_end", "_full", "_lock", "_messages", "_posted",
        "_size", "_wanted", "on_room",
    )  # fmt: skip

    def __init__(self, callbacks: Callbacks, deliver: Callable[[bytes], None]) -> None:
        self.on_room: Runnable = nothing
        """Called once after a `put` that returned False, when reading may go on."""
        self._callbacks = callbacks
        self._deliver = deliver
        self._lock = threading.Lock()
        self._messages: deque[bytes] = deque()
        self._end: Runnable | None = None
        self._size = self._wanted = 0
        self._full = self._posted = False

    def is_held_up(self) -> bool:
        """Whether it has messages that nobody has asked for."""
        return len(self._messages) > self._wanted

    def put(self, data: bytes, inline: bool = False) -> bool:
        """Whether there is room for more."""
        with self._lock:
            if self._deliver is nothing:
                return True
            self._messages.append(data)
            self._size += len(data) + _OVERHEAD
            self._full = full = self._size >= _READ_AHEAD_BYTES
            due = self._claim()
        if due:
            self._callbacks.post(self._deliver_next, inline)
        return not full

    def finish(self, end: Runnable, inline: bool = False) -> None:
        """Call `end` after the last message has been delivered."""
        with self._lock:
            if self._deliver is not nothing:
                self._end = end
            due = self._claim()
        if due:
            self._callbacks.post(self._deliver_next, inline)

    def request(self, count: int) -> None:
        with self._lock:
            self._wanted += count
            due = self._claim()
        if due:
            self._callbacks.post(self._deliver_next)

    def abandon(self) -> None:
        with self._lock:
            self._messages.clear()
            on_room = self.on_room if self._full else nothing
            self._full = False
            # They refer to the call, which refers to this.
            self._end, self._deliver, self.on_room = None, nothing, nothing
        on_room()

    def _claim(self) -> bool:
        """Whether there is something to deliver, and the caller is the one to post it."""
        if self._posted or not (self._wanted if self._messages else self._end):
            return False
        self._posted = True
        return True

    def _deliver_next(self) -> None:
        """One at a time, so that other callbacks get their turn."""
        end, on_room = None, None
        with self._lock:
            self._posted = False
            if self._messages:
                data, deliver = self._messages.popleft(), self._deliver
                self._wanted -= 1
                self._size -= len(data) + _OVERHEAD
                if self._full and self._size < _READ_AHEAD_BYTES // 2:
                    self._full, on_room = False, self.on_room
            elif self._end is None:
                return
            else:
                end, self._end = self._end, None
            due = self._claim()
        if due:
            self._callbacks.post(self._deliver_next)
        if on_room is not None:
            on_room()
        if end is None:
            deliver(data)
        else:
            end()
