"""Turns what grpcio says of a client into `Attributes`."""

from __future__ import annotations

import ssl
from collections.abc import Mapping, Sequence
from urllib.parse import unquote

from jproto._grpc.api.attributes import (
    REMOTE_ADDR,
    SSL_SESSION,
    Attributes,
    SecurityLevel,
)
from jproto._java.network import (
    InetSocketAddress,
    SocketAddress,
    SSLSession,
    X509Certificate,
)

Identity = Mapping[str, Sequence[bytes]]
"""grpcio's authentication context."""

# The tags that X.509 gives to each kind of alternative name.
_NAME_TAGS = {"peer_email": 1, "peer_dns": 2, "peer_uri": 6, "peer_ip": 7}


def security_level(identity: Identity) -> SecurityLevel:
    name = _texts(identity, "security_level") or ["TSI_SECURITY_NONE"]
    return {
        "TSI_INTEGRITY_ONLY": SecurityLevel.INTEGRITY,
        "TSI_PRIVACY_AND_INTEGRITY": SecurityLevel.PRIVACY_AND_INTEGRITY,
    }.get(name[0], SecurityLevel.NONE)


def attributes(peer: str, identity: Identity) -> Attributes:
    found = Attributes.newBuilder().set(REMOTE_ADDR, _address(unquote(peer)))
    if _texts(identity, "transport_security_type") in (["ssl"], ["tls"]):
        found.set(SSL_SESSION, SSLSession(_certificate(identity)))
    return found.build()


def _texts(identity: Identity, name: str) -> list[str]:
    return [value.decode(errors="replace") for value in identity.get(name, ())]


def _address(peer: str) -> SocketAddress:
    scheme, _, rest = peer.partition(":")
    if scheme not in ("ipv4", "ipv6"):
        return SocketAddress(peer)
    host, _, port = rest.rpartition(":")
    return InetSocketAddress(host.strip("[]"), int(port))


def _certificate(identity: Identity) -> X509Certificate | None:
    if not (pem := _texts(identity, "x509_pem_cert")):
        return None
    names = [
        (tag, name) for key, tag in _NAME_TAGS.items() for name in _texts(identity, key)
    ]
    subject = "".join(_texts(identity, "x509_subject"))
    return X509Certificate(ssl.PEM_cert_to_DER_cert(pem[0]), subject, names)
