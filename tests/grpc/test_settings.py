"""Channels and servers treat their settings as grpc-java's do.

transport_transcripts.json holds that, and `test_the_transcripts_are_javas` keeps it true.
"""

import json
import socket
from pathlib import Path

import pytest
import service_sides
from interop.relay import RelayGrpc
from relay_client import credentials, text_header
from relay_server import TEXT, relay
from rigs import HOST, PATIENCE, failure, note
from transport_scenarios import SCENARIOS, policy

import grpc
from io_.grpc import (
    CompositeCallCredentials,
    CompositeChannelCredentials,
    Grpc,
    InsecureChannelCredentials,
    ManagedChannelBuilder,
    ServerBuilder,
    ServerServiceDefinition,
    Status,
)
from jproto import IllegalStateException

JAVA = json.loads((Path(__file__).parent / "transport_transcripts.json").read_text())
OURS = JAVA | {
    "hedging": ["IllegalStateException"],
    "an_unknown_balancing_policy": ["IllegalStateException"],
    "a_clients_message_compression": ["compressed: 1"] * 2,
    "a_weak_certificate": ["OK"],
}


@pytest.fixture
def proxy(monkeypatch):
    """The usual variables name a proxy that never answers, so no call may take it."""
    with socket.create_server((HOST, 0)) as listener:
        for name in ("no_proxy", "NO_PROXY", "no_grpc_proxy", "grpc_proxy"):
            monkeypatch.delenv(name, raising=False)
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, f"http://{HOST}:{listener.getsockname()[1]}")
        yield listener


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(proxy, scenario):
    assert list(SCENARIOS[scenario](service_sides.Ours())) == OURS[scenario]


@pytest.mark.toolchain
def test_the_transcripts_are_javas(request):
    service_sides.fetch_java()
    request.getfixturevalue("proxy")
    assert service_sides.javas_transcripts("transport_scenarios") == JAVA


def test_the_proxy_that_is_meant_for_grpc_is_taken(rig, proxy, monkeypatch):
    monkeypatch.setenv("grpc_proxy", f"http://{HOST}:{proxy.getsockname()[1]}")
    port = rig.server(relay()).getPort()
    RelayGrpc.newFutureStub(rig.channel(port)).ask(note())
    proxy.settimeout(PATIENCE)
    with proxy.accept()[0] as client:
        assert client.recv(100).startswith(f"CONNECT {HOST}:{port} ".encode())


@pytest.mark.parametrize(
    ("config", "words"),
    [
        (policy(initialBackoff="soon"), "initialBackoff"),
        (policy(retryableStatusCodes=[17]), "Status code 17 is not valid"),
        ({"methodConfig": [{"name": [{}], "hedgingPolicy": {}}]}, "cannot hedge"),
        ({"loadBalancingConfig": [{"other": {}}]}, "other"),
    ],
)
def test_a_bad_config_names_its_fault(config, words):
    builder = ManagedChannelBuilder.forAddress(HOST, 1).defaultServiceConfig(config)
    with pytest.raises(IllegalStateException, match=words):
        builder.build()


def test_composite_credentials_send_the_headers_of_each(rig):
    seen = []

    def look(call, headers, next):
        seen.append(list(headers.getAll(TEXT)))
        return next.startCall(call, headers)

    def giving(text):
        return credentials(lambda info, _, applier: applier.apply(text_header(text)))

    port = rig.server(relay(), lambda builder: builder.intercept(look)).getPort()
    both = CompositeCallCredentials(giving("a"), giving("b"))
    whole = CompositeChannelCredentials.create(
        InsecureChannelCredentials.create(), both
    )
    channel = rig.build(Grpc.newChannelBuilderForAddress(HOST, port, whole))
    stub = RelayGrpc.newBlockingStub(channel)
    stub.ask(note())
    stub.withCallCredentials(giving("c")).ask(note())
    refusing = credentials(lambda info, _, applier: applier.fail(Status.ABORTED))
    status = failure(lambda: stub.withCallCredentials(refusing).ask(note()))
    assert status.getCode() is Status.Code.ABORTED
    assert seen == [["a", "b"], ["a", "b", "c"]]


PLAIN_HANDLER = grpc.unary_unary_rpc_method_handler(print)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (
            lambda: ServerServiceDefinition.builder("interop.Relay").addMethod(
                RelayGrpc.getAskMethod(), PLAIN_HANDLER
            ),
            r"needs a method startCall\(\), which grpcio's RpcMethodHandler lacks",
        ),
        (
            lambda: ServerBuilder.forAddress(HOST, 0).addService(
                grpc.method_handlers_generic_handler("a", {})
            ),
            r"bindService\(\), which grpcio's \w+ lacks",
        ),
        (
            lambda: ServerBuilder.forAddress(HOST, 0).addService(
                RelayGrpc.RelayImplBase
            ),
            "an instance, not the class RelayImplBase",
        ),
        (
            lambda: RelayGrpc.newStub(ManagedChannelBuilder.forAddress(HOST, 1)),
            "must be of type Channel, not ManagedChannelBuilder",
        ),
        (
            lambda: RelayGrpc.newStub(f"{HOST}:1"),
            "must be of type Channel, not str",
        ),
        (
            lambda: Grpc.newChannelBuilder(f"{HOST}:1", grpc.ssl_channel_credentials()),
            "io_.grpc's ChannelCredentials, not grpcio's ChannelCredentials",
        ),
    ],
)
def test_an_object_of_the_wrong_kind_is_refused_at_once(mistake, words):
    with pytest.raises(TypeError, match=words):
        mistake()
