"""What the builders of channels and of servers have in common."""

from __future__ import annotations

import operator
from typing import Self

from jproto._grpc import checks
from jproto._grpc.threads import Execute, Executor, execute_with
from jproto._grpc.transport import convert
from jproto._grpc.workers import DEFAULT_THREADS
from jproto._java.time_unit import TimeUnit, exact_nanos
from jproto._lang import IllegalArgumentException


def host_and_port(host: str, port: int) -> str:
    checks.instance(host, str, "The host")
    if not host or not 0 <= operator.index(port) <= 0xFFFF:
        raise IllegalArgumentException(f"Invalid host or port: {host} {port}")
    if ":" in host and not host.startswith("["):
        host = f"[{host}]"
    return f"{host}:{port}"


class Settings:
    def __init__(self) -> None:
        self._arguments: dict[str, int | str] = {}
        self._max_inbound = convert.DEFAULT_MAX_MESSAGE
        self._execute: Execute | None = None
        self._max_threads = DEFAULT_THREADS
        # grpcio's own limit is soft: it refuses 8 to 16 KiB at random.
        self.maxInboundMetadataSize(convert.DEFAULT_MAX_METADATA)

    def _set(self, argument: str, value: int | str) -> Self:
        """Set one of grpcio's channel arguments."""
        if isinstance(value, int):
            value = min(value, convert.INT_MAX)
        self._arguments[f"grpc.{argument}"] = value
        return self

    def _set_time(
        self,
        argument: str,
        duration: int,
        unit: TimeUnit,
        minimum: int = 1,
        floor: int = 0,
    ) -> Self:
        """Less than `minimum` units is an error. Less than `floor` ms is raised to it."""
        nanos = exact_nanos(duration, unit)
        checks.at_least(minimum, duration, "The duration")
        return self._set(argument, max(-(-nanos // 10**6), floor))

    def executor(self, executor: Executor | None, /) -> Self:
        """Run callbacks on `executor`, which the caller shuts down."""
        self._execute = None if executor is None else execute_with(executor)
        return self

    def directExecutor(self) -> Self:
        """Run callbacks on the default executor: none may run on the transport's thread."""
        return self.executor(None)

    def maxExecutorThreads(self, count: int, /) -> Self:
        """Bound the default executor, which otherwise has at most 512. Not in Java."""
        self._max_threads = checks.at_least(1, count, "The number of threads")
        return self

    def maxInboundMessageSize(self, size: int, /) -> Self:
        self._max_inbound = min(checks.at_least(0, size, "The size"), convert.INT_MAX)
        return self

    def maxInboundMetadataSize(self, size: int, /) -> Self:
        self._max_metadata = checks.at_least(1, size, "The size")
        self._set("max_metadata_size", size)
        return self._set("absolute_max_metadata_size", size)

    def keepAliveTime(self, duration: int, unit: TimeUnit, /) -> Self:
        """Ping a quiet connection after this long, but at least 10 s."""
        self._set_time("keepalive_time_ms", duration, unit, floor=10_000)
        # Or grpcio stops pinging a quiet connection after two pings.
        return self._set("http2.max_pings_without_data", 0)

    def keepAliveTimeout(self, duration: int, unit: TimeUnit, /) -> Self:
        self._set_time("keepalive_timeout_ms", duration, unit, floor=10)
        return self._set_time("http2.ping_timeout_ms", duration, unit, floor=10)
