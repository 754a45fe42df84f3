"""`GrpcCleanupRule`: shuts down the channels and servers of a test."""

from __future__ import annotations

import operator
import time
from typing import Self, TypeVar

from io_.grpc import ManagedChannel, Server
from jproto._grpc import checks
from jproto._java.time_unit import TimeUnit
from jproto._lang import IllegalArgumentException

R = TypeVar("R", bound=ManagedChannel | Server)


class GrpcCleanupRule:
    """A context manager, whose block stands for JUnit's test.

    After a block that succeeds, what does not end in time is an AssertionError.
    After one that raises, all is stopped at once.
    """

    def __init__(self) -> None:
        self._resources: list[ManagedChannel | Server] = []
        self._nanos = TimeUnit.SECONDS.toNanos(10)

    def setTimeout(self, timeout: int, unit: TimeUnit, /) -> Self:
        """Set the time for all resources together. The default is 10 seconds."""
        if operator.index(timeout) <= 0:
            raise IllegalArgumentException("timeout should be positive")
        self._nanos = checks.instance(unit, TimeUnit, "The unit").toNanos(timeout)
        return self

    def register(self, resource: R, /) -> R:
        """Have a channel or a server shut down, before those registered earlier."""
        methods = "shutdown", "shutdownNow", "awaitTermination"
        checks.implements(resource, "The channel or server", *methods)
        self._resources.append(resource)
        return resource

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        running, self._resources = self._resources[::-1], []
        try:
            if failure is None:
                running = self._still_running(running)
        finally:
            for resource in running:
                resource.shutdownNow()
        if running and failure is None:
            raise AssertionError(
                "Resources could not be released in time at the end of test: "
                f"{running[::-1]}"
            )

    def _still_running(self, resources: list[R]) -> list[R]:
        end = time.monotonic_ns() + self._nanos
        for resource in resources:
            resource.shutdown()
        return [
            resource
            for resource in resources
            if not resource.awaitTermination(
                max(0, end - time.monotonic_ns()), TimeUnit.NANOSECONDS
            )
        ]
