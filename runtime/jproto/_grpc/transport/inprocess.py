"""Servers and channels for tests, which find each other by name.

They talk through a Unix socket in a private temporary folder, so no port is opened.
"""

from __future__ import annotations

import atexit
import hashlib
import os
import shutil
import tempfile
import threading
import uuid
from typing import NoReturn, Self

from jproto._grpc import checks
from jproto._grpc.api.call_options import CallOptions
from jproto._grpc.api.status import Status
from jproto._grpc.transport import convert
from jproto._grpc.transport.channel import ManagedChannelBuilder
from jproto._grpc.transport.credentials import ChannelCredentials
from jproto._grpc.transport.engines import Engine
from jproto._grpc.transport.server import Server, ServerBuilder
from jproto._lang import IOException, UnsupportedOperationException

_lock = threading.Lock()
_folders: dict[int, str] = {}
# The servers that have started and are not shut down.
_servers: dict[str, Server] = {}


def _address(name: str) -> str:
    checks.instance(name, str, "The name")
    with _lock:
        if os.getpid() not in _folders:
            _folders[os.getpid()] = tempfile.mkdtemp(prefix="jproto-")
    # Short, since the whole path may have about a hundred bytes.
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:16]
    return f"unix:{os.path.join(_folders[os.getpid()], digest)}"


@atexit.register
def _remove_folder() -> None:
    if os.getpid() in _folders:
        shutil.rmtree(_folders[os.getpid()], ignore_errors=True)


class _NamedServer(Server):
    def __init__(self, builder: InProcessServerBuilder) -> None:
        super().__init__(builder)
        self._name = builder._name

    def _start_engine(self) -> Engine:
        with _lock:
            if self._name in _servers:
                raise IOException(f"name already registered: {self._name}")
            engine = super()._start_engine()
            _servers[self._name] = self
        engine.port = -1
        return engine

    def shutdown(self) -> Self:
        super().shutdown()
        with _lock:
            if _servers.get(self._name) is self:
                del _servers[self._name]
        return self


class InProcessServerBuilder(ServerBuilder):
    """Builds a server that only this process's `InProcessChannelBuilder` reaches."""

    def __init__(self, name: str, /) -> None:
        super().__init__(_address(name))
        self._name = name
        self._max_inbound = convert.INT_MAX
        self.maxInboundMetadataSize(convert.INT_MAX)

    @staticmethod
    def forName(name: str, /) -> InProcessServerBuilder:
        return InProcessServerBuilder(name)

    @staticmethod
    def generateName() -> str:
        return str(uuid.uuid4())

    @staticmethod
    def forPort(*_: object) -> NoReturn:
        raise UnsupportedOperationException("call forName() instead")

    forAddress = forPort

    def useTransportSecurity(self, *_: object) -> NoReturn:
        raise UnsupportedOperationException("TLS not supported in InProcessServer")

    def build(self) -> Server:
        return _NamedServer(self)


class InProcessChannelBuilder(ManagedChannelBuilder):
    """Builds a channel to the server of that name, which may start later."""

    def __init__(self, name: str, /) -> None:
        super().__init__(_address(name), ChannelCredentials(None))
        self._name = name
        self._max_inbound = convert.INT_MAX
        self.maxInboundMetadataSize(convert.INT_MAX)
        self.overrideAuthority("localhost")
        self._set("initial_reconnect_backoff_ms", 100)
        self._set("max_reconnect_backoff_ms", 100)

    @staticmethod
    def forName(name: str, /) -> InProcessChannelBuilder:
        return InProcessChannelBuilder(name)

    @staticmethod
    def forAddress(*_: object) -> NoReturn:
        raise UnsupportedOperationException("call forName() instead")

    forTarget = forAddress

    def _secure_with(self, credentials: ChannelCredentials) -> Self:
        return self

    def _precheck(self, options: CallOptions) -> Status | None:
        if self._name in _servers or options.isWaitForReady():
            return None
        return Status.UNAVAILABLE.withDescription(
            f"Could not find server: {self._name}"
        )
