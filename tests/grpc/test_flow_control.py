"""A slow reader holds up its writer, and nothing else."""

import queue
import threading
import time

import pytest
from interop.relay import RelayGrpc
from relay_server import answer
from rigs import PATIENCE, Inbox, eventually, failure, note, service

from io_.grpc import Status
from io_.grpc.stub import StreamObservers
from jproto import TimeUnit

CHUNK = note(size=256 * 1024)
# 1 GiB, of which the outbox and HTTP/2's windows may take a small part.
CHUNKS = 4096


class Producer:
    """Counts the chunks that are taken from it."""

    def __init__(self):
        self.count = 0
        self.done = threading.Event()

    def __iter__(self):
        for self.count in range(1, CHUNKS + 1):  # noqa: B020
            yield CHUNK

    def write_blindly(self, out):
        for chunk in self:
            out.onNext(chunk)
        self.done.set()

    def count_when_stalled(self):
        eventually(lambda: self.count)
        before = 0
        while before != self.count:
            before = self.count
            time.sleep(0.2)
        return before


@pytest.mark.parametrize("checks_readiness", [False, True])
def test_a_slow_client_stalls_the_server(rig, checks_readiness):
    producer = Producer()

    def download(request, out):
        if checks_readiness:
            StreamObservers.copyWithFlowControl(producer, out)
            producer.done.set()
        else:
            producer.write_blindly(out)

    channel = rig.connect(service(download=download, ask=lambda r, out: answer(out, r)))
    stub = RelayGrpc.newBlockingV2Stub(channel)
    call = stub.download(note())
    stalled = producer.count_when_stalled()
    assert stalled < CHUNKS / 8
    assert stub.ask(note("others go on")) == note("others go on")
    for _ in range(stalled + 1):
        assert call.read() == CHUNK
    call.cancel("enough", None)
    assert producer.done.wait(PATIENCE)


def test_a_slow_server_stalls_the_client(rig):
    def upload(out):
        out.disableAutoRequest()
        return Inbox()

    producer = Producer()
    out = RelayGrpc.newStub(rig.connect(service(upload=upload))).upload(Inbox())

    def write():
        with pytest.raises(RuntimeError, match="call was cancelled"):
            producer.write_blindly(out)
        producer.done.set()

    threading.Thread(target=write).start()
    assert producer.count_when_stalled() < CHUNKS / 8
    assert not out.isReady()
    out.cancel("enough", None)
    assert producer.done.wait(PATIENCE)


def test_a_client_writes_when_ready(rig):
    received = Inbox()
    sent = [note(count=i, size=10_000) for i in range(300)]

    class Writer(Inbox):
        def beforeStart(self, requests):
            StreamObservers.copyWithFlowControl(sent, requests)

    RelayGrpc.newStub(rig.connect(service(upload=lambda out: received))).upload(
        Writer()
    )
    assert list(iter(received.take, "completed")) == sent


class Manual(Inbox):
    def beforeStart(self, requests):
        self.requests = requests
        requests.disableAutoRequestWithInitial(1)


def count_to_three(request, out):
    StreamObservers.copyWithFlowControl([note(count=i) for i in range(3)], out)


def test_messages_wait_until_they_are_requested(rig):
    inbox = Manual()
    RelayGrpc.newStub(rig.connect(service(download=count_to_three))).download(
        note(), inbox
    )
    assert inbox.take().getCount() == 0
    with pytest.raises(queue.Empty):
        inbox.items.get(timeout=0.1)
    inbox.requests.request(2)
    assert [n.getCount() for n in iter(inbox.take, "completed")] == [1, 2]


def test_a_deadline_ends_a_call_that_is_not_read(rig):
    inbox = Manual()
    stub = RelayGrpc.newStub(rig.connect(service(download=count_to_three)))
    stub.withDeadlineAfter(200, TimeUnit.MILLISECONDS).download(note(), inbox)
    last = inbox.take()
    last = last if isinstance(last, Exception) else inbox.take()
    assert last.getStatus().getCode() is Status.Code.DEADLINE_EXCEEDED


def test_a_cancelled_upload_never_looks_complete(rig):
    received = Inbox()
    stub = RelayGrpc.newStub(rig.connect(service(upload=lambda out: received)))
    for _ in range(200):
        out = stub.upload(Inbox())
        out.onNext(note("part"))
        assert received.take() == note("part")
        out.cancel("enough", None)
        assert str(received.take()) == "CANCELLED: client cancelled"


def test_a_blocking_reader_sees_the_failure_again(rig):
    responses = RelayGrpc.newBlockingStub(rig.connect(service())).download(note())
    assert failure(responses.hasNext) is failure(responses.next)
