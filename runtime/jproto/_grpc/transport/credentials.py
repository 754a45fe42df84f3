"""How channels and servers secure their connections."""

from __future__ import annotations

import os
import re
from typing import BinaryIO, ClassVar, Self, TypeAlias

import grpc
from jproto._grpc import checks
from jproto._grpc.api.call_options import CallCredentials
from jproto._grpc.api.composite import CompositeCallCredentials
from jproto._java.enums import JavaEnum, new_constant
from jproto._java.objects import not_none
from jproto._lang import IllegalArgumentException, IOException
from jproto._wire.io import read_all

Pem: TypeAlias = str | os.PathLike[str] | BinaryIO
"""Java's `File` or `InputStream`."""

_CERTIFICATE = "CERTIFICATE"
_KEY = "PRIVATE KEY"


def _read_pem(source: Pem, label: str) -> bytes:
    """Checked here, as grpcio would only report a failure to connect or to bind."""
    if isinstance(source, str | os.PathLike):
        name = os.fspath(source)
        try:
            with open(name, "rb") as file:
                data = file.read()
        except OSError as error:
            raise IOException(f"{name} ({error.strerror})", error) from error
    else:
        name = "The stream"
        data = read_all(not_none(source, "The PEM file"))
    if label == _KEY and re.search(b"BEGIN ENCRYPTED |Proc-Type: 4,ENCRYPTED", data):
        raise IllegalArgumentException(f"{name} is encrypted, which grpcio cannot read")
    if not re.search(f"-----BEGIN [A-Z0-9 ]*{label}-----".encode(), data):
        raise IllegalArgumentException(f"{name} holds no {label.lower()} in PEM format")
    return data


class _TlsBuilder:
    _chain: bytes | None = None
    _key: bytes | None = None
    _roots: bytes | None = None

    def keyManager(self, certChain: Pem, privateKey: Pem, /) -> Self:
        """Set what this side proves its identity with."""
        chain, key = _read_pem(certChain, _CERTIFICATE), _read_pem(privateKey, _KEY)
        self._chain, self._key = chain, key
        return self

    def trustManager(self, rootCerts: Pem, /) -> Self:
        """Set the authorities that may vouch for the other side."""
        self._roots = _read_pem(rootCerts, _CERTIFICATE)
        return self


class ChannelCredentials:
    """The security of a channel."""

    _for_calls: CallCredentials | None = None

    def __init__(self, native: grpc.ChannelCredentials | None, /) -> None:
        self._native = native

    def withoutBearerTokens(self) -> ChannelCredentials:
        """The same, without call credentials."""
        return self


class CompositeChannelCredentials(ChannelCredentials):
    """The security of a channel, and credentials for each of its calls."""

    def __init__(self, channel: ChannelCredentials, call: CallCredentials, /) -> None:
        checks.instance(channel, ChannelCredentials, "The channel credentials")
        checks.implements(call, "The call credentials", "applyRequestMetadata")
        super().__init__(channel._native)
        self._channel, self._call = channel, call
        inner = channel._for_calls
        self._for_calls = (
            call if inner is None else CompositeCallCredentials(inner, call)
        )

    @staticmethod
    def create(
        channelCreds: ChannelCredentials, callCreds: CallCredentials, /
    ) -> ChannelCredentials:
        return CompositeChannelCredentials(channelCreds, callCreds)

    def getChannelCredentials(self) -> ChannelCredentials:
        return self._channel

    def getCallCredentials(self) -> CallCredentials:
        return self._call

    def withoutBearerTokens(self) -> ChannelCredentials:
        return self._channel.withoutBearerTokens()


class InsecureChannelCredentials(ChannelCredentials):
    """Plaintext."""

    @staticmethod
    def create() -> ChannelCredentials:
        return InsecureChannelCredentials(None)


class TlsChannelCredentials(ChannelCredentials):
    """TLS, by default with grpcio's root certificates."""

    class Builder(_TlsBuilder):
        def build(self) -> ChannelCredentials:
            native = grpc.ssl_channel_credentials(self._roots, self._key, self._chain)
            return TlsChannelCredentials(native)

    @staticmethod
    def create() -> ChannelCredentials:
        return TlsChannelCredentials.newBuilder().build()

    @staticmethod
    def newBuilder() -> TlsChannelCredentials.Builder:
        return TlsChannelCredentials.Builder()


class ServerCredentials:
    """The security of a server."""

    def __init__(self, native: grpc.ServerCredentials | None, /) -> None:
        self._native = native


class InsecureServerCredentials(ServerCredentials):
    """Plaintext."""

    @staticmethod
    def create() -> ServerCredentials:
        return InsecureServerCredentials(None)


class _ClientAuth(JavaEnum):
    """Whether clients must show a certificate. grpcio cannot make that optional."""

    NONE: ClassVar[_ClientAuth]
    REQUIRE: ClassVar[_ClientAuth]


_ClientAuth.NONE = new_constant(_ClientAuth, "NONE")
_ClientAuth.REQUIRE = new_constant(_ClientAuth, "REQUIRE")


class TlsServerCredentials(ServerCredentials):
    """TLS."""

    ClientAuth: TypeAlias = _ClientAuth

    class Builder(_TlsBuilder):
        _mutual = False

        def clientAuth(self, level: _ClientAuth, /) -> Self:
            checks.instance(level, _ClientAuth, "The level")
            self._mutual = level is _ClientAuth.REQUIRE
            return self

        def build(self) -> ServerCredentials:
            checks.state(self._key, "A key manager is required")
            checks.state(
                self._roots or not self._mutual,
                "ClientAuth.REQUIRE needs a trust manager",
            )
            assert self._key is not None and self._chain is not None
            native = grpc.ssl_server_credentials(
                [(self._key, self._chain)], self._roots, self._mutual
            )
            return TlsServerCredentials(native)

    @staticmethod
    def create(certChain: Pem, privateKey: Pem, /) -> ServerCredentials:
        builder = TlsServerCredentials.newBuilder()
        return builder.keyManager(certChain, privateKey).build()

    @staticmethod
    def newBuilder() -> TlsServerCredentials.Builder:
        return TlsServerCredentials.Builder()
