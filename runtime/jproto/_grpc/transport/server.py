"""`Server` and its builder."""

from __future__ import annotations

import errno
import os
import socket
import threading
from collections.abc import Iterable
from typing import Any, Self, overload

from jproto._grpc import checks
from jproto._grpc.api import attributes, interceptors
from jproto._grpc.api.calls import ServerInterceptor
from jproto._grpc.api.context import Context
from jproto._grpc.api.services import (
    SERVER,
    BindableService,
    ServerServiceDefinition,
    definition_of,
)
from jproto._grpc.loops import this_process
from jproto._grpc.transport.channel import ManagedChannelBuilder, dns_target
from jproto._grpc.transport.convert import INT_MAX
from jproto._grpc.transport.credentials import (
    ChannelCredentials,
    Pem,
    ServerCredentials,
    TlsServerCredentials,
)
from jproto._grpc.transport.engines import Engine, start_engine
from jproto._grpc.transport.server_call import Host
from jproto._grpc.transport.settings import Settings, host_and_port
from jproto._grpc.transport.termination import Termination
from jproto._grpc.workers import Workers
from jproto._java.lists import FrozenList, JavaList
from jproto._java.time_unit import TimeUnit, exact_nanos
from jproto._lang import IOException

_ALL_INTERFACES = "::"

# grpcio stops a server that nothing refers to. Java keeps it running.
_running: set[Server] = set()


class Server:
    """Serves calls between `start()` and `shutdown()`."""

    def __init__(self, builder: ServerBuilder, /) -> None:
        self._address = builder._address
        self._arguments = [
            *builder._arguments.items(),
            ("grpc.max_receive_message_length", builder._max_inbound),
        ]
        self._services = FrozenList(builder._services.values())
        self._methods = {
            name: method
            for service in self._services
            for name, method in interceptors.ServerInterceptors.intercept(
                service, builder._interceptors
            )._methods.items()
        }
        self._secure = builder._credentials._native if builder._credentials else None
        self._host = Host(
            Workers(builder._max_threads),
            builder._execute,
            builder._longest_stall,
            Context.ROOT.withValue(SERVER, self),
            may_be_secure=self._secure is not None,
            max_metadata=builder._max_metadata,
        )
        self._lock = threading.RLock()
        self._engine: Engine | None = None
        self._process = this_process()
        self._shut_down = False
        self._termination = Termination()

    def start(self) -> Self:
        """Bind the address and serve, on daemon threads."""
        with self._lock:
            checks.state(self._engine is None, "Already started")
            checks.state(not self._shut_down, "Shutting down")
            self._process = this_process()
            self._engine = self._start_engine()
            _running.add(self)
        return self

    def _start_engine(self) -> Engine:
        if _is_taken(self._address):
            raise IOException(
                f"Failed to bind to address {self._address}: it is in use"
            )
        try:
            return start_engine(self._methods, self._host, self._arguments, self._bind)
        except RuntimeError as error:
            raise IOException(f"Failed to start the server: {error}", error) from error

    def _bind(self, native: Any) -> int:
        try:
            if self._secure is None:
                port = native.add_insecure_port(self._address)
            else:
                port = native.add_secure_port(self._address, self._secure)
            return int(port)
        except RuntimeError:
            del native  # An exception's frames would keep grpcio's thread alive.
        causes = "it is in use or not this machine's"
        if self._secure is not None:
            causes += ", or the certificate and the key are invalid or do not match"
        raise IOException(f"Failed to bind to address {self._address}: {causes}")

    def getPort(self) -> int:
        checks.state(self._engine is not None, "Not started")
        checks.state(not self.isTerminated(), "Already terminated")
        assert self._engine is not None
        return self._engine.port

    def getServices(self) -> JavaList[ServerServiceDefinition]:
        return self._services

    def _own_engine(self) -> Engine | None:
        """A forked child has only a copy of a server, whose calls go on in the parent."""
        return self._engine if self._process is this_process() else None

    def shutdown(self) -> Self:
        """Refuse new calls, and stop once the running ones are over."""
        with self._lock:
            if not self._shut_down and (engine := self._own_engine()):
                engine.refuse_calls()
            self._shut_down = True
            self._termination.begin(self._stop)
        return self

    def _stop(self) -> None:
        if engine := self._own_engine():
            engine.wait()
            _running.discard(self)
        self._host.workers.close()

    def shutdownNow(self) -> Self:
        """Also cancel the running calls."""
        self.shutdown()
        if engine := self._own_engine():
            engine.cancel_calls()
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


def _is_taken(address: str) -> bool:
    """grpcio is content to bind one of a name's addresses, and to share the port."""
    host, _, port = address.rpartition(":")
    if not port.isdigit() or port == "0":
        return False
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return False  # Binding will say so.
    for family, kind, _, _, resolved in found:
        try:
            with socket.socket(family, kind) as probe:
                # A port whose last connections linger is free. On Windows it is anyway.
                probe.setsockopt(
                    socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix"
                )
                probe.bind(resolved)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
    return False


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
        self._longest_stall: float | None = None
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

    def maxWriteStall(self, duration: int, unit: TimeUnit, /) -> Self:
        """Fail a call whose buffer is full and that reads nothing for this long.

        The default is 30 s, or 10 minutes while the writer is the call's own handler.
        Java, which buffers without limit, has no such setting.
        """
        nanos = exact_nanos(duration, unit)
        checks.at_least(1, duration, "The duration")
        self._longest_stall = min(nanos / 1e9, threading.TIMEOUT_MAX / 2)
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
    """Makes builders from credentials, and has the keys of a call's attributes."""

    TRANSPORT_ATTR_REMOTE_ADDR = attributes.REMOTE_ADDR
    TRANSPORT_ATTR_SSL_SESSION = attributes.SSL_SESSION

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
