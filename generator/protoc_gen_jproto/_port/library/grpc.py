"""gRPC's classes that are others in Python, and what a call says of its peer."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import nullable, ours
from protoc_gen_jproto._port.rows import Class

_GRPC = "@io_.grpc:Grpc"
_CHANNEL, _SERVER = "@io_.grpc:ManagedChannelBuilder", "@io_.grpc:ServerBuilder"

# grpcio is the one transport. Settings that only another has stay to be ported.
_CHANNEL_BUILDER = Class(
    _CHANNEL,
    members={
        "forAddress(String,int,ChannelCredentials)": (
            f"{_GRPC}.newChannelBuilderForAddress($args)"
        ),
        "forTarget/2": f"{_GRPC}.newChannelBuilder($args)",
    },
    same="forAddress(String,int) forTarget/1",
)
_SERVER_BUILDER = Class(
    _SERVER,
    members={"forPort/2": f"{_GRPC}.newServerBuilderForPort($args)"},
    same="""
        forPort/1 maxConnectionIdle maxConnectionAge maxConnectionAgeGrace
        permitKeepAliveTime permitKeepAliveWithoutCalls
        """,
)
_NETTY = "io.grpc.netty", "io.grpc.netty.shaded.io.grpc.netty"

CLASSES: dict[str, Class] = {
    **{f"{package}.NettyChannelBuilder": _CHANNEL_BUILDER for package in _NETTY},
    **{f"{package}.NettyServerBuilder": _SERVER_BUILDER for package in _NETTY},
    "io.grpc.okhttp.OkHttpChannelBuilder": _CHANNEL_BUILDER,
    "io.grpc.internal.testing.StreamRecorder": Class(
        "@io_.grpc.testing:StreamRecorder",
        members=nullable("getError"),
        same="create onNext onError onCompleted awaitCompletion getValues firstValue",
    ),
    "java.net.SocketAddress": ours("SocketAddress"),
    "java.net.InetSocketAddress": ours(
        "InetSocketAddress", "getAddress getHostString getPort"
    ),
    "java.net.InetAddress": ours(
        "InetAddress", "getAddress getHostAddress isLoopbackAddress"
    ),
    "javax.net.ssl.SSLSession": ours(
        "SSLSession", "getPeerCertificates getPeerPrincipal"
    ),
    "java.security.Principal": ours("X500Principal", "getName"),
    "javax.security.auth.x500.X500Principal": ours("X500Principal", "getName/0"),
    "java.security.cert.Certificate": ours("X509Certificate", "getEncoded"),
    "java.security.cert.X509Certificate": ours(
        "X509Certificate",
        "getSubjectX500Principal",
        nullable("getSubjectAlternativeNames"),
    ),
}
