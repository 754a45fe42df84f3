"""Imports the modules that generated files need.

A thread that imports a module holds its lock, and from Python 3.15 on may hold those
of its packages. Java packages need each other, so two threads that both went on to
other packages could wait for each other, and Python would fail one of them. Only one
thread at a time therefore goes on. The files of the others load theirs on first use.
"""

from __future__ import annotations

import importlib
import threading
from collections.abc import Sequence
from contextlib import suppress


class _ThisThread(threading.local):
    queue: list[str] | None = None
    """What an outer call of `import_in_turn` goes through."""


_this_thread = _ThisThread()
_TURN = threading.Lock()
_OUTSTANDING: set[str] = set()
"""Needed by an imported file, and perhaps not imported yet."""


def import_in_turn(modules: Sequence[str]) -> None:
    """Import these and what they need, in a loop: a chain may be long."""
    _OUTSTANDING.update(modules)
    if _this_thread.queue is not None:
        _this_thread.queue += modules
    elif _TURN.acquire(blocking=False):
        try:
            _this_thread.queue = queue = list(modules)
            for module in queue:
                importlib.import_module(module)
                _OUTSTANDING.discard(module)
        finally:
            _this_thread.queue = None
            _TURN.release()


def import_outstanding() -> None:
    """For a search of all bindings, whose result must not depend on whose turn it was."""
    while modules := _OUTSTANDING.copy():
        for module in modules:
            # The file that needs a missing module reports it when it is used.
            with suppress(ImportError):
                importlib.import_module(module)
            _OUTSTANDING.discard(module)
