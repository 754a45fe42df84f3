"""TLS, with certificates that are made for the run."""

from io import BytesIO

import pytest
import trustme
from interop.relay import RelayGrpc
from relay_server import relay
from rigs import HOST, failure, note

from io_.grpc import (
    Grpc,
    ManagedChannelBuilder,
    ServerBuilder,
    Status,
    TlsChannelCredentials,
    TlsServerCredentials,
)
from jproto import IllegalArgumentException, IllegalStateException, IOException

AUTHORITY = trustme.CA()


def roots():
    return BytesIO(AUTHORITY.cert_pem.bytes())


def identity(name):
    issued = AUTHORITY.issue_cert(name)
    chain, key = issued.cert_chain_pems[0], issued.private_key_pem
    return BytesIO(chain.bytes()), BytesIO(key.bytes())


def trusting():
    return TlsChannelCredentials.newBuilder().trustManager(roots())


def secure(port, credentials):
    return Grpc.newChannelBuilderForAddress(HOST, port, credentials.build())


def connects(rig, builder):
    stub = RelayGrpc.newFutureStub(rig.build(builder))
    call = stub.ask(note("a"))
    if call.exception() is None:
        return call.get() == note("a")
    assert failure(call.result).getCode() is Status.Code.UNAVAILABLE
    return False


def test_a_channel_uses_tls_unless_told_otherwise(rig):
    port = rig.server(relay()).getPort()
    assert not connects(rig, ManagedChannelBuilder.forAddress(HOST, port))
    assert connects(
        rig, ManagedChannelBuilder.forTarget(f"{HOST}:{port}").usePlaintext()
    )


def test_the_server_must_be_trusted(rig, tmp_path):
    files = [tmp_path / "chain.pem", tmp_path / "key.pem"]
    for file, content in zip(files, identity(HOST), strict=True):
        file.write_bytes(content.read())
    port = rig.server(relay(), lambda b: b.useTransportSecurity(*files)).getPort()
    assert connects(rig, secure(port, trusting()))
    assert not connects(rig, ManagedChannelBuilder.forAddress(HOST, port))
    assert not connects(
        rig, ManagedChannelBuilder.forAddress(HOST, port).usePlaintext()
    )


def test_the_certificate_must_name_the_authority(rig):
    pair = identity("relay.test")
    port = rig.server(relay(), lambda b: b.useTransportSecurity(*pair)).getPort()
    assert not connects(rig, secure(port, trusting()))
    assert connects(rig, secure(port, trusting()).overrideAuthority("relay.test"))


def test_mutual_tls(rig):
    credentials = (
        TlsServerCredentials.newBuilder()
        .keyManager(*identity(HOST))
        .trustManager(roots())
        .clientAuth(TlsServerCredentials.ClientAuth.REQUIRE)
        .build()
    )
    builder = ServerBuilder.forAddress(HOST, 0, credentials).addService(relay())
    port = rig.build(builder).start().getPort()
    assert not connects(rig, secure(port, trusting()))
    assert connects(rig, secure(port, trusting().keyManager(*identity("client.test"))))


def test_bad_credentials_are_named(rig, tmp_path):
    with pytest.raises(IOException, match="missing.pem"):
        trusting().trustManager(tmp_path / "missing.pem")
    with pytest.raises(IllegalArgumentException, match="holds no certificate"):
        TlsServerCredentials.create(*reversed(identity(HOST)))
    with pytest.raises(IllegalStateException, match="A key manager is required"):
        TlsServerCredentials.newBuilder().build()
    with pytest.raises(IllegalStateException, match="Cannot change security"):
        secure(1, trusting()).usePlaintext()
    mismatched = identity(HOST)[0], identity(HOST)[1]
    with pytest.raises(IOException, match="do not match"):
        rig.server(relay(), lambda b: b.useTransportSecurity(*mismatched))
