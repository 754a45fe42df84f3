"""`Server` and its builder."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import Any, Self, overload

import grpc
from jproto._grpc import checks
from jproto._grpc.api import interceptors
from jproto._grpc.api.calls import ServerInterceptor
from jproto._grpc.api.services import (
    BindableService,
    ServerServiceDefinition,
    definition_of,
)
from jproto._grpc.threads import Workers
from jproto._grpc.transport.channel import ManagedChannelBuilder, dns_target
from jproto._grpc.transport.convert import INT_MAX
from jproto._grpc.transport.credentials import (
    ChannelCredentials,
    Pem,
    ServerCredentials,
    TlsServerCredentials,
)
from jproto._grpc.transport.handlers import Router, rpc_handler
from jproto._grpc.transport.settings import Settings, host_and_port
from jproto._grpc.transport.termination import Termination
from jproto._java.lists import FrozenList, JavaList
from jproto._java.time_unit import TimeUnit
from jproto._lang import IOException

_ALL_INTERFACES = "::"
_ENDLESS_GRACE = threading.TIMEOUT_MAX / 2

# grpcio stops a server that nothing refers to. Java keeps it running.
_running: set[Server] = set()


class Server:
    """Serves calls between `start()` and `shutdown()`."""

    def __init__(self, builder: ServerBuilder, /) -> None:
        self._address = builder._address
        self._credentials = builder._credentials
        self._arguments = [
            *builder._arguments.items(),
            ("grpc.max_receive_message_length", builder._max_inbound),
        ]
        self._services = FrozenList(builder._services.values())
        self._workers = Workers()
        handlers = {}
        for service in self._services:
            bound = interceptors.ServerInterceptors.intercept(
                service, builder._interceptors
            )
            for name, method in bound._methods.items():
                handlers[name] = rpc_handler(
                    method, self._workers, builder._execute, self
                )
        self._router = Router(handlers)
        self._lock = threading.RLock()
        self._native: grpc.Server | None = None
        self._port = -1
        self._shut_down = False
        self._refusing = threading.Event()
        self._termination = Termination()

    def start(self) -> Self:
        """Bind the address and serve, on daemon threads."""
        with self._lock:
            checks.state(self._native is None, "Already started")
            checks.state(not self._shut_down, "Shutting down")
            native = grpc.server(self._workers, [self._router], options=self._arguments)  # type: ignore[arg-type]
            self._port = self._bind(native)
            native.start()
            self._native = native
            _running.add(self)
        return self

    def _bind(self, native: grpc.Server) -> int:
        secure = self._credentials._native if self._credentials else None
        try:
            if secure is None:
                return native.add_insecure_port(self._address)
            return native.add_secure_port(self._address, secure)
        except RuntimeError as error:
            causes = "it is in use or not this machine's"
            if secure is not None:
                causes += ", or the certificate and the key are invalid or do not match"
            message = f"Failed to bind to address {self._address}: {causes}"
            raise IOException(message, error) from error

    def getPort(self) -> int:
        checks.state(self._native is not None, "Not started")
        checks.state(not self.isTerminated(), "Already terminated")
        return self._port

    def getServices(self) -> JavaList[ServerServiceDefinition]:
        return self._services

    def shutdown(self) -> Self:
        """Refuse new calls, and stop once the running ones are over."""
        with self._lock:
            self._shut_down = True
            self._termination.begin(self._stop)
        self._refusing.wait()
        return self

    def _stop(self) -> None:
        # Called on a daemon thread, so that the timer that grpcio starts is one too.
        stopped = self._native.stop(_ENDLESS_GRACE) if self._native else None
        self._refusing.set()
        if stopped is not None:
            stopped.wait()
        self._workers.close()
        _running.discard(self)

    def shutdownNow(self) -> Self:
        """Also cancel the running calls."""
        self.shutdown()
        if self._native is not None:
            self._native.stop(None)
        return self

    def isShutdown(self) -> bool:
        return self._shut_down

    def isTerminated(self) -> bool:
        return self._termination.is_done()

    @overload
    def awaitTermination(self, /) -> None: ...
    @overload
    def awaitTermination(self, timeout: int, unit: TimeUnit, /) -> bool: ...
    def awaitTermination(self, timeout: Any = None, unit: Any = None, /) -> bool | None:
        """Wait until the server has stopped, or the time is up.

        Overloads:
            awaitTermination()
            awaitTermination(timeout, unit)
        """
        terminated = self._termination.wait(timeout, unit)
        return None if timeout is None else terminated


class ServerBuilder(Settings):
    """Builds a server, which is plaintext unless it is given a certificate."""

    def __init__(
        self, address: str, credentials: ServerCredentials | None = None, /
    ) -> None:
        super().__init__()
        self._address = address
        self._credentials = credentials
        self._has_own_credentials = credentials is not None
        self._services: dict[str, ServerServiceDefinition] = {}
        self._interceptors: list[ServerInterceptor] = []
        # Or a second server on the same port would silently get half of the calls.
        self._set("so_reuseport", 0)
        # Or grpcio cancels calls of a burst, where Java queues them.
        self._set("server.max_pending_requests", INT_MAX)
        self._set("server.max_pending_requests_hard_limit", INT_MAX)

    @staticmethod
    def forPort(port: int, /) -> ServerBuilder:
        """Listen on all interfaces. Port 0 picks a free one."""
        return ServerBuilder.forAddress(_ALL_INTERFACES, port)

    @staticmethod
    def forAddress(
        host: str, port: int, credentials: ServerCredentials | None = None, /
    ) -> ServerBuilder:
        """Listen on one interface. Java has this only in its Netty builder."""
        if credentials is not None:
            checks.instance(credentials, ServerCredentials, "The credentials")
        return ServerBuilder(host_and_port(host, port), credentials)

    def addService(self, service: BindableService | ServerServiceDefinition, /) -> Self:
        """Add a service, in place of an earlier one of the same name."""
        definition = definition_of(service)
        self._services[definition.getServiceDescriptor().getName()] = definition
        return self

    def addServices(self, services: Iterable[ServerServiceDefinition], /) -> Self:
        for service in services:
            self.addService(service)
        return self

    def intercept(self, interceptor: ServerInterceptor, /) -> Self:
        """Add an interceptor for all services. The last is called first."""
        self._interceptors += interceptors.checked((interceptor,))
        return self

    def useTransportSecurity(self, certChain: Pem, privateKey: Pem, /) -> Self:
        checks.state(
            not self._has_own_credentials,
            "Cannot change security when using ServerCredentials",
        )
        self._credentials = TlsServerCredentials.create(certChain, privateKey)
        return self

    def handshakeTimeout(self, duration: int, unit: TimeUnit, /) -> Self:
        return self._set_time("server_handshake_timeout_ms", duration, unit)

    def maxConnectionIdle(self, duration: int, unit: TimeUnit, /) -> Self:
        return self._set_time("max_connection_idle_ms", duration, unit)

    def maxConnectionAge(self, duration: int, unit: TimeUnit, /) -> Self:
        return self._set_time("max_connection_age_ms", duration, unit)

    def maxConnectionAgeGrace(self, duration: int, unit: TimeUnit, /) -> Self:
        return self._set_time("max_connection_age_grace_ms", duration, unit, minimum=0)

    def permitKeepAliveTime(self, duration: int, unit: TimeUnit, /) -> Self:
        argument = "http2.min_ping_interval_without_data_ms"
        return self._set_time(argument, duration, unit, minimum=0)

    def permitKeepAliveWithoutCalls(self, permit: bool, /) -> Self:
        return self._set("keepalive_permit_without_calls", int(permit))

    def build(self) -> Server:
        return Server(self)


class Grpc:
    """Makes builders from credentials."""

    @staticmethod
    def newChannelBuilder(
        target: str, credentials: ChannelCredentials, /
    ) -> ManagedChannelBuilder:
        checks.instance(credentials, ChannelCredentials, "The credentials")
        return ManagedChannelBuilder(target, credentials)

    @staticmethod
    def newChannelBuilderForAddress(
        host: str, port: int, credentials: ChannelCredentials, /
    ) -> ManagedChannelBuilder:
        return Grpc.newChannelBuilder(dns_target(host, port), credentials)

    @staticmethod
    def newServerBuilderForPort(
        port: int, credentials: ServerCredentials, /
    ) -> ServerBuilder:
        checks.instance(credentials, ServerCredentials, "The credentials")
        return ServerBuilder.forAddress(_ALL_INTERFACES, port, credentials)
