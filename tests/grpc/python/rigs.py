"""Servers and channels on loopback, which are shut down after a test."""

import queue
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from interop.relay import Note, RelayGrpc

import grpc
from com.google.protobuf import ByteString
from io_.grpc import ManagedChannelBuilder, ServerBuilder, StatusRuntimeException
from jproto import TimeUnit

HOST = "127.0.0.1"
PATIENCE = 30
"""Seconds after which something that must happen counts as not happening."""


def note(text="", count=0, size=0):
    builder = Note.newBuilder().setText(text).setCount(count)
    return builder.setPayload(ByteString.copyFrom(bytes(size))).build()


def failure(call):
    """The status that `call` fails with."""
    with pytest.raises(StatusRuntimeException) as caught:
        call()
    return caught.value.getStatus()


def eventually(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.005)


def service(**methods):
    """A Relay with these functions for methods."""
    members = {name: staticmethod(method) for name, method in methods.items()}
    return type("Relay", (RelayGrpc.RelayImplBase,), members)()


class Inbox:
    """An observer that queues what it gets."""

    def __init__(self):
        self.items = queue.SimpleQueue()

    def onNext(self, value):
        self.items.put(value)

    def onError(self, error):
        self.items.put(error)

    def onCompleted(self):
        self.items.put("completed")

    def take(self):
        return self.items.get(timeout=PATIENCE)


def _stop(channel_or_server):
    assert channel_or_server.shutdownNow().awaitTermination(PATIENCE, TimeUnit.SECONDS)


class Rig(ExitStack):
    def build(self, builder):
        built = builder.build()
        self.callback(_stop, built)
        return built

    def server(self, served, configure=lambda builder: builder):
        builder = ServerBuilder.forAddress(HOST, 0).addService(served)
        return self.build(configure(builder)).start()

    def channel(self, port, configure=lambda builder: builder):
        builder = ManagedChannelBuilder.forAddress(HOST, port).usePlaintext()
        return self.build(configure(builder))

    def connect(self, served):
        return self.channel(self.server(served).getPort())

    def plain_server(self, handler, **settings):
        """The port of a server that is grpcio's own."""
        pool = self.enter_context(ThreadPoolExecutor(8))
        server = grpc.server(pool, **settings)
        server.add_generic_rpc_handlers([handler])
        port = server.add_insecure_port(f"{HOST}:0")
        server.start()
        self.callback(server.stop, None)
        return port

    def plain_channel(self, port):
        return self.enter_context(grpc.insecure_channel(f"{HOST}:{port}"))
