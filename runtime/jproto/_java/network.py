"""What `java.net` and `javax.net.ssl` say of the other end of a connection."""

from __future__ import annotations

import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass

from jproto._java.lists import FrozenList, JavaList
from jproto._lang import IOException


class SSLPeerUnverifiedException(IOException):
    """The other end showed no certificate."""

    __module__ = "jproto"


class _Value:
    """Java's methods for a frozen dataclass that has `toString`."""

    def toString(self) -> str:
        raise NotImplementedError

    def equals(self, other: object, /) -> bool:
        return self == other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def __repr__(self) -> str:
        return self.toString()


@dataclass(frozen=True, repr=False)
class InetAddress(_Value):
    """An IP address. Its name is never looked up."""

    _address: ipaddress.IPv4Address | ipaddress.IPv6Address

    def getHostAddress(self) -> str:
        if self._address.version == 4:
            return str(self._address)
        groups = self._address.packed.hex(":", 2).split(":")
        return ":".join(f"{int(group, 16):x}" for group in groups)

    def getAddress(self) -> bytes:
        return self._address.packed

    def isLoopbackAddress(self) -> bool:
        return self._address.is_loopback

    def toString(self) -> str:
        return f"/{self.getHostAddress()}"


@dataclass(frozen=True, repr=False)
class SocketAddress(_Value):
    """One end of a connection."""

    _name: str

    def toString(self) -> str:
        return self._name


@dataclass(frozen=True, repr=False)
class InetSocketAddress(SocketAddress):
    """An IP address, given as text, and a port."""

    _port: int

    def getAddress(self) -> InetAddress:
        return InetAddress(ipaddress.ip_address(self._name))

    def getHostString(self) -> str:
        return self.getAddress().getHostAddress()

    def getPort(self) -> int:
        return self._port

    def toString(self) -> str:
        host = self.getHostString()
        return f"/[{host}]:{self._port}" if ":" in host else f"/{host}:{self._port}"


@dataclass(frozen=True, repr=False)
class X500Principal(_Value):
    """The subject of a certificate."""

    _name: str

    def getName(self) -> str:
        """In the form of RFC 2253, such as `CN=ada,O=Example`."""
        return self._name

    toString = getName


class X509Certificate:
    """A certificate that the transport has verified."""

    def __init__(
        self, encoded: bytes, subject: str, names: Sequence[tuple[int, str]], /
    ) -> None:
        self._encoded, self._subject, self._names = encoded, subject, names

    def getEncoded(self) -> bytes:
        """Its DER, for a library that reads the rest."""
        return self._encoded

    def getSubjectX500Principal(self) -> X500Principal:
        return X500Principal(self._subject)

    def getSubjectAlternativeNames(self) -> JavaList[JavaList[int | str]] | None:
        """Pairs of a tag and a name: 1 for email, 2 DNS, 6 URI, 7 IP."""
        pairs: list[JavaList[int | str]] = [FrozenList(pair) for pair in self._names]
        return FrozenList(pairs) if pairs else None


class SSLSession:
    """A TLS connection."""

    def __init__(self, certificate: X509Certificate | None, /) -> None:
        self._certificate = certificate

    def getPeerCertificates(self) -> list[X509Certificate]:
        """The other end's own certificate, without the rest of its chain."""
        if self._certificate is None:
            raise SSLPeerUnverifiedException("peer not authenticated")
        return [self._certificate]

    def getPeerPrincipal(self) -> X500Principal:
        return self.getPeerCertificates()[0].getSubjectX500Principal()
