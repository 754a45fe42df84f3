"""What the builders of channels and of servers have in common."""

from __future__ import annotations

import operator
from typing import Self

from jproto._grpc import checks
from jproto._grpc.threads import Execute, Executor, execute_with
from jproto._grpc.transport import convert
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

    def _set(self, argument: str, value: int | str) -> Self:
        """Set one of grpcio's channel arguments."""
        if isinstance(value, int):
            value = min(value, convert.INT_MAX)
        self._arguments[f"grpc.{argument}"] = value
        return self

    def _set_time(
        self, argument: str, duration: int, unit: TimeUnit, minimum: int = 1
    ) -> Self:
        nanos = exact_nanos(duration, unit)
        checks.at_least(minimum, duration, "The duration")
        return self._set(argument, -(-nanos // 10**6))

    def executor(self, executor: Executor | None, /) -> Self:
        """Run callbacks on `executor`, which the caller shuts down."""
        self._execute = None if executor is None else execute_with(executor)
        return self

    def directExecutor(self) -> Self:
        """Run callbacks on the thread that reads the call, which is the default."""
        return self.executor(None)

    def maxInboundMessageSize(self, size: int, /) -> Self:
        self._max_inbound = min(checks.at_least(0, size, "The size"), convert.INT_MAX)
        return self

    def maxInboundMetadataSize(self, size: int, /) -> Self:
        self._set("max_metadata_size", checks.at_least(1, size, "The size"))
        return self._set("absolute_max_metadata_size", size)

    def keepAliveTime(self, duration: int, unit: TimeUnit, /) -> Self:
        self._set_time("keepalive_time_ms", duration, unit)
        # Or grpcio stops pinging a quiet connection after two pings.
        return self._set("http2.max_pings_without_data", 0)

    def keepAliveTimeout(self, duration: int, unit: TimeUnit, /) -> Self:
        self._set_time("keepalive_timeout_ms", duration, unit)
        return self._set_time("http2.ping_timeout_ms", duration, unit)
