"""The lock that every Java object has."""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from jproto._language.values import not_null

F = TypeVar("F", bound=Callable[..., Any])


class _Monitor(threading.Condition):
    def __init__(self, owner: object) -> None:
        super().__init__()
        self.owner = owner  # Keeps its id from being reused.


# By id, since a list can hold no attribute. A monitor lives while a thread uses it.
_MONITORS: WeakValueDictionary[int, _Monitor] = WeakValueDictionary()
_LOCK = threading.RLock()


def monitor(owner: object, /) -> threading.Condition:
    """`synchronized (owner)` is `with monitor(owner):`."""
    with _LOCK:
        found = _MONITORS.get(id(owner))
        if found is None:
            found = _MONITORS[id(owner)] = _Monitor(not_null(owner))
        return found


def synchronized(method: F, /) -> F:
    """A method that runs with the monitor of its object."""

    @functools.wraps(method)
    def locked(self: object, /, *arguments: Any, **keywords: Any) -> Any:
        with monitor(self):
            return method(self, *arguments, **keywords)

    return cast(F, locked)
