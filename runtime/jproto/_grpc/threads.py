"""Java's executors, runnables and timeouts, as Python has them."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from concurrent import futures
from datetime import timedelta
from typing import Any, Protocol, TypeAlias

from jproto._java.objects import not_none
from jproto._java.time_unit import TimeUnit, exact_nanos

log = logging.getLogger("io_.grpc")

Runnable: TypeAlias = Callable[[], object]
Execute: TypeAlias = Callable[[Runnable], object]


class _JavaExecutor(Protocol):
    def execute(self, task: Runnable, /) -> object: ...


Executor: TypeAlias = futures.Executor | _JavaExecutor | Execute


def execute_with(executor: Any) -> Execute:
    """The function that hands a task to an `Executor`."""
    not_none(executor, "The executor")
    for name in ("execute", "submit"):
        if hasattr(executor, name):
            return getattr(executor, name)  # type: ignore[no-any-return]
    if callable(executor):
        return executor  # type: ignore[no-any-return]
    raise TypeError(f"Expected an executor, not {type(executor).__qualname__}")


def runnable(task: Any, what: str) -> Runnable:
    """A function, from one or from an object that has Java's `run`."""
    run: Runnable = task if callable(task) else getattr(task, "run", task)
    if not callable(not_none(run, what)):
        raise TypeError(f"{what} must be a function, not {type(task).__qualname__}")
    return run


def seconds(timeout: int | timedelta | None, unit: TimeUnit | None) -> float | None:
    """A timeout in the range that locks accept. None is for ever."""
    if timeout is None and unit is None:
        return None
    nanos = exact_nanos(not_none(timeout, "The timeout"), unit)
    return min(max(nanos, 0) / 1e9, threading.TIMEOUT_MAX / 2)


def run_logged(task: Runnable) -> None:
    try:
        task()
    except BaseException:
        log.exception("Exception while running %r", task)
