"""Every pairing of client and server must see what a Java client sees of a Java server.

transcripts.json holds that, and `test_java_with_java` keeps it true.
"""

import asyncio
import json
import re
from pathlib import Path

import grpc_java
import pytest
from relay_client import RelayClient
from relay_server import relay
from rigs import HOST, Rig
from values import Values

import grpc
from io_.grpc.inprocess import InProcessChannelBuilder, InProcessServerBuilder

JAVA = json.loads((Path(__file__).parent / "transcripts.json").read_text())
CALLS, VALUES = JAVA["calls"], JAVA["values"]
# grpcio drops the response of a unary call that fails.
OUR_CLIENT = CALLS | {"answer_before_error": ["StatusRuntimeException: ABORTED"]}
# grpcio sends an empty description where there is none, and Java's messages show it.
OUR_SERVER = CALLS | {
    "errors": [re.sub(r"Exception: [A-Z_]+$", r"\g<0>: ", s) for s in CALLS["errors"]]
}


def but(*left_out):
    return [scenario for scenario in CALLS if scenario not in left_out]


@pytest.mark.parametrize("scenario", VALUES)
def test_values(scenario):
    assert Values().run(scenario) == VALUES[scenario]


@pytest.mark.parametrize("scenario", CALLS)
def test_ours_with_ours(rig, scenario):
    assert RelayClient(rig.connect(relay())).run(scenario) == OUR_CLIENT[scenario]


@pytest.mark.parametrize("scenario", but("size_limits"))
def test_in_process(rig, scenario):
    name = InProcessServerBuilder.generateName()
    rig.build(InProcessServerBuilder.forName(name).addService(relay())).start()
    channel = rig.build(InProcessChannelBuilder.forName(name).directExecutor())
    assert RelayClient(channel).run(scenario) == OUR_CLIENT[scenario]


class Wrapping(grpc.ServerInterceptor):
    """Calls handlers with two arguments and iterates over the result, as tracers do."""

    def intercept_service(self, continuation, details):
        handler = continuation(details)

        def wrapped(request, context):
            yield from (handler.unary_stream or handler.stream_stream)(request, context)

        if handler.request_streaming:
            return grpc.stream_stream_rpc_method_handler(wrapped)
        return grpc.unary_stream_rpc_method_handler(wrapped)


# These two depend on settings that belong to the plain channel and server.
@pytest.mark.parametrize("scenario", but("unknown_method", "raised_size_limit"))
@pytest.mark.parametrize("interceptors", [[], [Wrapping()]], ids=["bare", "wrapped"])
def test_on_a_plain_channel_and_server(rig, scenario, interceptors):
    channel = rig.plain_channel(rig.plain_server(relay(), interceptors=interceptors))
    assert RelayClient(channel).run(scenario) == OUR_CLIENT[scenario]


@pytest.mark.parametrize("scenario", but("unknown_method", "raised_size_limit"))
def test_on_a_server_of_grpc_aio(rig, scenario):
    async def serve():
        server = grpc.aio.server(handlers=[relay()])
        client = RelayClient(rig.channel(server.add_insecure_port(f"{HOST}:0")))
        await server.start()
        try:
            return await asyncio.to_thread(client.run, scenario)
        finally:
            await server.stop(None)

    assert asyncio.run(serve()) == OUR_CLIENT[scenario]


@pytest.fixture(scope="module")
def java_port():
    with grpc_java.server() as port:
        yield port


@pytest.fixture(scope="module")
def java_to_java(java_port):
    with grpc_java.client(java_port) as run:
        yield run


@pytest.fixture(scope="module")
def java_to_ours():
    with Rig() as rig, grpc_java.client(rig.server(relay()).getPort()) as run:
        yield run


@pytest.mark.toolchain
@pytest.mark.parametrize("scenario", CALLS | VALUES)
def test_java_with_java(java_to_java, scenario):
    assert java_to_java(scenario) == (CALLS | VALUES)[scenario]


@pytest.mark.toolchain
@pytest.mark.parametrize("scenario", CALLS)
def test_our_client_with_javas_server(rig, java_port, scenario):
    assert RelayClient(rig.channel(java_port)).run(scenario) == OUR_CLIENT[scenario]


@pytest.mark.toolchain
@pytest.mark.parametrize("scenario", CALLS)
def test_javas_client_with_our_server(java_to_ours, scenario):
    assert java_to_ours(scenario) == OUR_SERVER[scenario]
