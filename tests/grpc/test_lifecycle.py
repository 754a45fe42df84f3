"""Starting and shutting down channels and servers."""

import gc
import queue
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from interop.relay import RelayGrpc
from relay_client import RelayClient
from relay_server import answer, relay
from rigs import HOST, PATIENCE, Inbox, Rig, eventually, failure, note, service

import grpc
from io_.grpc import Grpc, InsecureServerCredentials, ServerBuilder, Status
from io_.grpc.inprocess import InProcessChannelBuilder, InProcessServerBuilder
from jproto import IllegalStateException, IOException, TimeUnit
from support.sides import raises

WAIT = PATIENCE, TimeUnit.SECONDS
UNAVAILABLE = Status.Code.UNAVAILABLE


@pytest.fixture
def pending():
    """The response observers of the calls that `held` has left unanswered."""
    return queue.SimpleQueue()


@pytest.fixture
def held(pending):
    def hold(request, out):
        pending.put(out)

    return service(ask=hold, download=hold)


def test_a_dead_server_is_unavailable(rig):
    server = rig.server(relay())
    channel = rig.channel(server.getPort())
    stub, inbox = RelayGrpc.newBlockingStub(channel), Inbox()
    stub.ask(note())
    assert server.shutdown().awaitTermination(*WAIT)
    assert failure(lambda: stub.ask(note())).getCode() is UNAVAILABLE
    assert failure(stub.download(note()).hasNext).getCode() is UNAVAILABLE
    RelayGrpc.newStub(channel).chat(inbox)
    assert inbox.take().getStatus().getCode() is UNAVAILABLE


@pytest.mark.parametrize("side", ["channel", "server"])
def test_shutdown_lets_running_calls_finish(rig, held, pending, side):
    server = rig.server(held)
    channel = rig.channel(server.getPort())
    stub = RelayGrpc.newFutureStub(channel)
    running = stub.ask(note())
    out = pending.get(timeout=PATIENCE)
    closing = {"channel": channel, "server": server}[side]
    assert not closing.isShutdown()
    assert closing.shutdown().isShutdown()
    assert not closing.awaitTermination(50, TimeUnit.MILLISECONDS)
    assert not closing.isTerminated()
    eventually(lambda: failure(stub.ask(note()).result).getCode() is UNAVAILABLE)
    answer(out, note("late"))
    assert running.get() == note("late")
    assert closing.awaitTermination(*WAIT)
    assert closing.isTerminated()


def test_shutdown_now_of_a_channel_ends_every_kind_of_call(rig, held, pending):
    channel = rig.connect(held)
    stub = RelayGrpc.newBlockingStub(channel)
    blocking = rig.enter_context(ThreadPoolExecutor(1)).submit(stub.ask, note())
    future = RelayGrpc.newFutureStub(channel).ask(note())
    stream = stub.download(note())
    observers = [pending.get(timeout=PATIENCE) for _ in range(3)]
    assert channel.shutdownNow().awaitTermination(*WAIT)
    for call in (blocking.result, future.result, stream.hasNext):
        message = failure(call).asException().getMessage()
        assert message == "UNAVAILABLE: Channel shutdownNow invoked"
    eventually(lambda: all(out.isCancelled() for out in observers))
    refusal = failure(lambda: stub.ask(note()))
    assert refusal.getDescription() == "Channel shutdown invoked"


def test_shutdown_now_of_a_server_does_not_wait_for_a_stuck_handler(rig):
    entered, release = threading.Event(), threading.Event()
    server = rig.server(service(ask=lambda *_: (entered.set(), release.wait(PATIENCE))))
    rig.callback(release.set)
    future = RelayGrpc.newFutureStub(rig.channel(server.getPort())).ask(note())
    assert entered.wait(PATIENCE)
    assert server.shutdownNow().awaitTermination(PATIENCE // 2, TimeUnit.SECONDS)
    assert failure(future.result).getCode() in (UNAVAILABLE, Status.Code.CANCELLED)


def test_a_handler_may_shut_its_server_down(rig):
    def stop(request, out):
        answer(out, request)
        server.shutdown()

    server = rig.server(service(ask=stop))
    stub = RelayGrpc.newBlockingStub(rig.channel(server.getPort()))
    assert stub.ask(note("bye")) == note("bye")
    assert server.awaitTermination() is None


@pytest.mark.parametrize("plain", [False, True])
def test_no_thread_is_left_behind(plain):
    before = set(threading.enumerate())
    with Rig() as rig:
        if plain:
            channel = rig.plain_channel(rig.plain_server(relay()))
        else:
            channel = rig.connect(relay())
        for scenario in "unary bidi_streaming deadlines call_credentials".split():
            RelayClient(channel).run(scenario)
        for _ in range(20):
            RelayGrpc.newStub(channel).chat(Inbox()).cancel("at once", None)
            RelayGrpc.newFutureStub(channel).ask(note("hang")).cancel(True)
        # Left open: one unread, and one waiting for requests.
        RelayGrpc.newBlockingStub(channel).download(note("hang", 5)).hasNext()
        RelayGrpc.newBlockingV2Stub(channel).chat().write(note())
        assert set(threading.enumerate()) - before

    def all_are_gone():
        gc.collect()  # grpcio's poller lasts as long as its calls, which are in cycles.
        return not set(threading.enumerate()) - before

    eventually(all_are_gone)


def test_a_server_that_nothing_refers_to_keeps_running(rig):
    from jproto._grpc.transport import server as servers

    port = (
        ServerBuilder.forAddress(HOST, 0).addService(relay()).build().start().getPort()
    )
    gc.collect()
    (server,) = [each for each in servers._running if each.getPort() == port]
    rig.callback(server.shutdownNow)
    assert RelayGrpc.newBlockingStub(rig.channel(port)).ask(note("a")) == note("a")


def test_the_states_of_a_server(rig):
    server = rig.build(ServerBuilder.forAddress(HOST, 0).addService(relay()))
    (served,) = server.getServices()
    assert served.getServiceDescriptor() is RelayGrpc.getServiceDescriptor()
    with raises(IllegalStateException, "Not started"):
        server.getPort()
    server.start()
    with raises(IllegalStateException, "Already started"):
        server.start()
    assert server.shutdown().awaitTermination(*WAIT)
    with raises(IllegalStateException, "Already terminated"):
        server.getPort()
    unstarted = ServerBuilder.forAddress(HOST, 0).build().shutdown()
    assert unstarted.awaitTermination(*WAIT)
    with raises(IllegalStateException, "Shutting down"):
        unstarted.start()


def test_a_port_has_one_server(rig):
    port = rig.server(relay()).getPort()
    with pytest.raises(IOException, match=f"Failed to bind to address {HOST}:{port}"):
        rig.build(ServerBuilder.forAddress(HOST, port)).start()


def test_shutdown_frees_the_port(rig):
    server = rig.server(relay())
    port = server.getPort()
    assert server.shutdown().awaitTermination(*WAIT)
    with socket.create_server((HOST, port)) as listener:
        assert listener.getsockname()[1] == port


@pytest.mark.parametrize(
    ("builder", "address"),
    [
        (ServerBuilder.forPort(80), "[::]:80"),
        (
            Grpc.newServerBuilderForPort(80, InsecureServerCredentials.create()),
            "[::]:80",
        ),
        (ServerBuilder.forAddress("::1", 80), "[::1]:80"),
    ],
)
def test_the_address_that_is_bound(builder, address):
    native = mock.MagicMock(start=mock.AsyncMock(), stop=mock.AsyncMock())
    with mock.patch.object(grpc.aio, "server", return_value=native):
        with mock.patch("socket.getaddrinfo", return_value=[]):
            assert builder.build().start().shutdown().awaitTermination(*WAIT)
    native.add_insecure_port.assert_called_once_with(address)


class TestInProcess:
    def serve(self, rig, name):
        return rig.build(
            InProcessServerBuilder.forName(name).addService(relay())
        ).start()

    def stub(self, rig, name):
        channel = rig.build(InProcessChannelBuilder.forName(name).usePlaintext())
        return RelayGrpc.newBlockingStub(channel)

    def test_a_server_may_come_later_and_be_replaced(self, rig):
        stub = self.stub(rig, "../any name")
        for _ in range(2):
            message = failure(lambda: stub.ask(note())).asException().getMessage()
            assert message == "UNAVAILABLE: Could not find server: ../any name"
            server = self.serve(rig, "../any name")
            assert server.getPort() == -1
            assert stub.ask(note("a")) == note("a")
            assert server.shutdown().awaitTermination(*WAIT)

    def test_wait_for_ready(self, rig):
        responses = self.stub(rig, "later").withWaitForReady().download(note("a"))
        self.serve(rig, "later")
        assert list(responses) == [note("a")]

    def test_a_name_has_one_server(self, rig):
        self.serve(rig, "taken")
        with raises(IOException, "name already registered: taken"):
            self.serve(rig, "taken")
        assert self.stub(rig, "taken").ask(note("a")) == note("a")

    def test_messages_have_no_limit(self, rig):
        self.serve(rig, "large")
        large = note(size=5_000_000)
        assert self.stub(rig, "large").ask(large) == large
