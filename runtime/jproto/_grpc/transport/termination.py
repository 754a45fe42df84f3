"""The end of a channel's or a server's life, which `shutdown()` does not wait for."""

from __future__ import annotations

import threading
import time

from jproto._grpc.threads import Runnable, seconds
from jproto._java.time_unit import TimeUnit


class Termination:
    """Cleans up on a thread of its own, and is done when that thread is gone."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._begun = threading.Event()
        self._thread: threading.Thread | None = None

    def begin(self, clean_up: Runnable) -> None:
        """Only the first call counts."""
        with self._lock:
            if self._thread is None:
                thread = threading.Thread(
                    target=clean_up, name="grpc-shutdown", daemon=True
                )
                thread.start()
                self._thread = thread
                self._begun.set()

    def is_done(self) -> bool:
        if not self._begun.is_set():
            return False
        return self._thread is not None and not self._thread.is_alive()

    def wait(self, timeout: int | None, unit: TimeUnit | None) -> bool:
        limit = seconds(timeout, unit)
        start = time.monotonic()
        if self._begun.wait(limit) and self._thread is not None:
            spent = time.monotonic() - start
            self._thread.join(None if limit is None else max(limit - spent, 0))
        return self.is_done()
