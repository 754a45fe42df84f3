"""What the command says beside its report: errors, warnings and progress."""

from __future__ import annotations

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


class Console:
    def __init__(self) -> None:
        self.status = ""
        """What the progress line shows."""
        self._shown = 0
        self._lock = threading.Lock()

    def say(self, text: str) -> None:
        with self._lock:
            self._erase()
            print(text, flush=True)

    def complain(self, text: str) -> None:
        with self._lock:
            self._erase()
            print(text, file=sys.stderr, flush=True)

    def warn(self, text: str) -> None:
        self.complain(f"jproto: warning: {text}")

    def error(self, error: Exception) -> None:
        if isinstance(error, OSError) and error.filename:
            self.complain(f"jproto: error: {error.filename}: {error.strerror}.")
        else:
            self.complain(f"jproto: error: {error}")

    @contextmanager
    def progress(self) -> Iterator[None]:
        """Show `status` while the block runs, if it is slow and a person is looking."""
        if not sys.stderr.isatty():
            yield
            return
        done = threading.Event()
        painter = threading.Thread(target=self._paint, args=(done,), daemon=True)
        painter.start()
        try:
            yield
        finally:
            done.set()
            painter.join()
            self._erase()

    def _paint(self, done: threading.Event) -> None:
        start = time.monotonic()
        pause = _QUIET_SECONDS
        while not done.wait(pause):
            pause = _REDRAW_SECONDS
            line = f"[{time.monotonic() - start:.0f}s] {self.status}"
            line = line[: shutil.get_terminal_size().columns - 1]
            with self._lock:
                print(f"\r{line:{self._shown}}", end="", file=sys.stderr, flush=True)
                self._shown = max(self._shown, len(line))

    def _erase(self) -> None:
        if self._shown:
            print(f"\r{'':{self._shown}}\r", end="", file=sys.stderr, flush=True)
            self._shown = 0


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
