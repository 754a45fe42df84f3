"""`RpcUtil`, which adapts callbacks."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from jproto._lang import RuntimeException
from jproto._message.message import Message
from jproto._rpc.interfaces import Callback, RpcCallback, T

M = TypeVar("M", bound=Message)


class _Function(RpcCallback[T]):
    def __init__(self, function: Callable[[T], object]) -> None:
        self._function = function

    def run(self, parameter: T, /) -> None:
        self._function(parameter)


def as_callback(callback: Any) -> RpcCallback[Any]:
    """Give a plain function the method `run`."""
    is_function = callable(callback) and not hasattr(callback, "run")
    return _Function(callback) if is_function else callback


class AlreadyCalledException(RuntimeException):
    """A one-time callback ran again."""

    def __init__(
        self,
        message: str = "This RpcCallback was already called and cannot be called "
        "multiple times.",
    ) -> None:
        super().__init__(message)


class RpcUtil:
    """Adapters for callbacks."""

    AlreadyCalledException = AlreadyCalledException

    @staticmethod
    def specializeCallback(callback: Callback[Message], /) -> RpcCallback[M]:
        return as_callback(callback)

    @staticmethod
    def generalizeCallback(
        callback: Callback[M], kind: type[M], default: M, /
    ) -> RpcCallback[Message]:
        """A callback that first turns a message of another class into a `kind`."""

        def run(message: Message | None) -> None:
            if message is not None and not isinstance(message, kind):
                message = default.newBuilderForType().mergeFrom(message).build()
            as_callback(callback).run(message)

        return _Function(run)

    @staticmethod
    def newOneTimeCallback(callback: Callback[T], /) -> RpcCallback[T]:
        """A callback that refuses to run twice."""
        first_call = threading.Lock()

        def run(parameter: T) -> None:
            if not first_call.acquire(blocking=False):
                raise AlreadyCalledException()
            as_callback(callback).run(parameter)

        return _Function(run)
