"""`Context`: values, a deadline and cancellation that follow a call through the code."""

from __future__ import annotations

import threading
from abc import abstractmethod
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from jproto._grpc import checks
from jproto._grpc.api.deadline import Deadline, earliest
from jproto._grpc.threads import Executor, Runnable, execute_with, log, run_logged
from jproto._grpc.workers import Timer
from jproto._java.concurrent import TimeoutException
from jproto._java.objects import not_none
from jproto._java.time_unit import TimeUnit

T = TypeVar("T")


class Cancellation:
    """The signal that a cancellable context shares with those derived from it."""

    __slots__ = ("_lock", "cancelled", "cause", "watchers")

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.cancelled = False
        self.cause: BaseException | None = None
        self.watchers: dict[object, Runnable] = {}

    def watch(self, key: object, watcher: Runnable) -> None:
        with self._lock:
            if not self.cancelled:
                self.watchers[key] = watcher
                return
        run_logged(watcher)

    def unwatch(self, key: object) -> None:
        with self._lock:
            self.watchers.pop(key, None)

    def cancel(self, cause: BaseException | None) -> bool:
        with self._lock:
            if self.cancelled:
                return False
            self.cause = cause
            self.cancelled = True
            watchers, self.watchers = self.watchers, {}
        for watcher in watchers.values():
            run_logged(watcher)
        return True


class Context:
    """An immutable scope. Calls that start in it get its deadline and cancellation."""

    __slots__ = ("_cancellation", "_deadline", "_values")

    ROOT: ClassVar[Context]
    CancellableContext: TypeAlias = "_CancellableContext"

    class Key(Generic[T]):
        """Names a value in contexts. Keys compare by identity."""

        def __init__(self, name: str, default: Any, /) -> None:
            self._name = checks.instance(name, str, "The name")
            self._default = default

        def get(self, context: Context | None = None, /) -> T:
            """The value in `context`, or else in the current one."""
            value = (context or current.get())._values.get(self)
            return self._default if value is None else value  # type: ignore[no-any-return]

        def toString(self) -> str:
            return self._name

        __repr__ = toString

    class CancellationListener(Protocol):
        """Hears of a cancellation. A function of the context will do as well."""

        @abstractmethod
        def cancelled(self, context: Context, /) -> None: ...

    def __init__(
        self,
        values: dict[Context.Key[Any], Any],
        deadline: Deadline | None,
        cancellation: Cancellation | None,
        /,
    ) -> None:
        self._values = values
        self._deadline = deadline
        self._cancellation = cancellation

    @staticmethod
    def current() -> Context:
        return current.get()

    @staticmethod
    def key(name: str, /) -> Context.Key[Any]:
        return Context.Key(name, None)

    @staticmethod
    def keyWithDefault(name: str, default: T, /) -> Context.Key[T]:
        return Context.Key(name, default)

    def withValue(self, key: Context.Key[T], value: T, /) -> Context:
        return self.withValues(key, value)

    def withValues(self, /, *keys_and_values: Any) -> Context:
        if len(keys_and_values) % 2:
            raise TypeError("Each key needs a value")
        values = dict(self._values)
        for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
            values[checks.instance(key, Context.Key, "The key")] = value
        return Context(values, self._deadline, self._cancellation)

    def fork(self) -> Context:
        """The same values, without the deadline and the cancellation."""
        return Context(self._values, None, None)

    def withCancellation(self) -> _CancellableContext:
        return self._cancellable(self._deadline)

    def withDeadline(
        self, deadline: Deadline, scheduler: object = None, /
    ) -> _CancellableContext:
        """A context that cancels itself at `deadline`. It needs no scheduler."""
        checks.instance(deadline, Deadline, "The deadline")
        child = self._cancellable(earliest(deadline, self._deadline))
        expire = partial(child.cancel, TimeoutException("context timed out"))
        if deadline.isExpired():
            expire()
        else:
            timer = Timer(deadline._seconds_left(), expire)
            child._cancellation.watch(timer, timer.cancel)
        return child

    def withDeadlineAfter(
        self, duration: int, unit: TimeUnit, scheduler: object = None, /
    ) -> _CancellableContext:
        return self.withDeadline(Deadline.after(duration, unit))

    def _cancellable(self, deadline: Deadline | None) -> _CancellableContext:
        own, inherited = Cancellation(), self._cancellation
        if inherited is not None:
            own.watch(inherited, partial(inherited.unwatch, own))
            inherited.watch(own, lambda: own.cancel(inherited.cause))
        return _CancellableContext(self._values, deadline, own)

    def getDeadline(self) -> Deadline | None:
        return self._deadline

    def isCancelled(self) -> bool:
        return self._cancellation is not None and self._cancellation.cancelled

    def cancellationCause(self) -> BaseException | None:
        return self._cancellation.cause if self._cancellation else None

    def addListener(
        self,
        listener: Context.CancellationListener | Callable[[Context], object],
        executor: Executor,
        /,
    ) -> None:
        notify: Any = getattr(not_none(listener, "The listener"), "cancelled", listener)
        watcher = partial(execute_with(executor), partial(notify, self))
        if self._cancellation is not None:
            self._cancellation.watch((self, listener), watcher)

    def removeListener(
        self, listener: Context.CancellationListener | Callable[[Context], object], /
    ) -> None:
        if self._cancellation is not None:
            self._cancellation.unwatch((self, listener))

    def attach(self) -> Context:
        """Make this the current context, and return the one to give to `detach`."""
        previous = current.get()
        current.set(self)
        return previous

    def detach(self, previous: Context, /) -> None:
        checks.instance(previous, Context, "The previous context")
        if current.get() is not self:
            log.error("Context was not attached when detaching")
        current.set(previous)

    def call(self, task: Callable[[], T], /) -> T:
        """Run `task` with this as the current context."""
        token = current.set(self)
        try:
            return task()
        finally:
            current.reset(token)

    def run(self, task: Runnable, /) -> None:
        self.call(task)

    def wrap(self, task: Callable[[], T], /) -> Callable[[], T]:
        """`task`, made to run in this context on whichever thread."""
        return partial(self.call, task)


class _CancellableContext(Context):
    """A context with a cancellation of its own. Leaving a `with` block closes it."""

    __slots__ = ()

    _cancellation: Cancellation

    def cancel(self, cause: BaseException | None, /) -> bool:
        """Whether this call was the one that cancelled it."""
        if cause is not None:
            checks.instance(cause, BaseException, "The cause")
        return self._cancellation.cancel(cause)

    def detachAndCancel(
        self, previous: Context, cause: BaseException | None, /
    ) -> None:
        self.detach(previous)
        self.cancel(cause)

    def close(self) -> None:
        self.cancel(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


Context.CancellableContext = _CancellableContext
Context.ROOT = Context({}, None, None)

current = ContextVar("io_.grpc.Context", default=Context.ROOT)


def for_incoming_call(base: Context, deadline: Deadline | None) -> _CancellableContext:
    return _CancellableContext(base._values, deadline, Cancellation())
