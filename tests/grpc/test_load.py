"""Threads stay few, and one bad call harms no other."""

import gc
import queue
import threading
import time
import weakref
from concurrent import futures

import pytest
from interop.relay import RelayGrpc
from relay_server import answer, relay
from rigs import PATIENCE, Inbox, eventually, failure, note, service

from io_.grpc import Context, Status
from jproto import TimeUnit
from jproto._grpc.transport import server_call

CHUNK = note(size=256 * 1024)
EXHAUSTED = Status.Code.RESOURCE_EXHAUSTED
WAIT = PATIENCE, TimeUnit.SECONDS


def stalling_after(milliseconds):
    return lambda builder: builder.maxWriteStall(milliseconds, TimeUnit.MILLISECONDS)


def test_idle_streams_hold_no_threads(rig):
    before = set(threading.enumerate())
    channel, inbox = rig.connect(relay()), Inbox()
    streams = [RelayGrpc.newStub(channel).chat(inbox) for _ in range(500)]
    for stream in streams:
        stream.onNext(note("a"))
        assert inbox.take() == note("a")
    assert len(set(threading.enumerate()) - before) < 64
    assert RelayGrpc.newBlockingStub(channel).ask(note("b")) == note("b")


def test_a_burst_of_calls_is_answered(rig):
    stub = RelayGrpc.newFutureStub(rig.connect(relay()))
    calls = [stub.ask(note(count=i)) for i in range(3500)]
    assert [call.get(*WAIT).getCount() for call in calls] == list(range(3500))


def test_handlers_that_block_all_run(rig):
    together = threading.Barrier(100, timeout=PATIENCE)
    served = service(ask=lambda request, out: (together.wait(), answer(out, request)))
    stub = RelayGrpc.newFutureStub(rig.connect(served))
    calls = [stub.ask(note("a")) for _ in range(100)]
    assert {call.get(*WAIT) for call in calls} == {note("a")}


def test_handlers_may_call_their_own_server(rig):
    def ask(request, out):
        if depth := request.getCount():
            request = RelayGrpc.newBlockingStub(channel).ask(note(count=depth - 1))
        answer(out, note(request.getText() + "a"))

    channel = rig.connect(service(ask=ask))
    calls = [RelayGrpc.newFutureStub(channel).ask(note(count=3)) for _ in range(40)]
    assert {call.get(*WAIT) for call in calls} == {note("aaaa")}


class Blocker:
    """A handler that holds its thread when it is told to."""

    def __init__(self, rig):
        self.entered, self.release = threading.Semaphore(0), threading.Event()
        self.rig = rig

    def ask(self, request, out):
        if request.getText() == "block":
            self.entered.release()
            self.release.wait(PATIENCE)
        answer(out, request)

    def connect(self, configure=lambda builder: builder):
        port = self.rig.server(service(ask=self.ask), configure).getPort()
        self.rig.callback(self.release.set)
        return RelayGrpc.newFutureStub(self.rig.channel(port))

    def block(self, stub):
        call = stub.ask(note("block"))
        assert self.entered.acquire(timeout=PATIENCE)
        return call


def test_calls_past_the_executors_limit_are_refused(rig):
    blocker = Blocker(rig)
    stub = blocker.connect(lambda builder: builder.maxExecutorThreads(3))
    blocked = [blocker.block(stub) for _ in range(3)]
    assert failure(stub.ask(note()).result).getCode() is EXHAUSTED
    blocker.release.set()
    assert [call.get(*WAIT) for call in blocked] == [note("block")] * 3
    assert stub.ask(note("a")).get(*WAIT) == note("a")


def test_a_server_recovers_when_threads_can_be_started_again(rig, monkeypatch):
    def fail(thread):
        raise RuntimeError("can't start new thread")

    blocker = Blocker(rig)
    stub = blocker.connect()
    calls = [blocker.block(stub)]
    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", fail)
        calls += [stub.ask(note("block")) for _ in range(10)]
        (refused, *_), _ = futures.wait(calls, PATIENCE, futures.FIRST_COMPLETED)
        assert failure(refused.result).getCode() is EXHAUSTED
    blocker.release.set()
    assert not futures.wait(calls, PATIENCE).not_done
    assert stub.ask(note("a")).get(*WAIT) == note("a")


def test_a_subscriber_that_stops_reading_does_not_block_the_others(rig):
    subscribers = queue.SimpleQueue()

    def subscribe(request, out):
        out.setOnCancelHandler(lambda: None)
        subscribers.put(out)

    port = rig.server(service(download=subscribe), stalling_after(1000)).getPort()
    stuck = RelayGrpc.newBlockingStub(rig.channel(port)).download(note())
    outs, reader = [subscribers.get(timeout=PATIENCE)], Inbox()
    RelayGrpc.newStub(rig.channel(port)).download(note(), reader)
    outs.append(subscribers.get(timeout=PATIENCE))
    while not outs[0].isCancelled():
        for out in outs:
            out.onNext(CHUNK)
        assert reader.take() == CHUNK
    outs[1].onCompleted()
    assert reader.take() == "completed"
    status = failure(lambda: sum(1 for _ in stuck))
    assert status.getCode() is EXHAUSTED
    assert status.getDescription() == "The client read nothing for 1 s"


def test_a_slow_reader_gets_everything(rig):
    def download(request, out):
        for _ in range(200):
            out.onNext(CHUNK)
        out.onCompleted()

    port = rig.server(service(download=download), stalling_after(1500)).getPort()
    count = 0
    for _ in RelayGrpc.newBlockingStub(rig.channel(port)).download(note()):
        time.sleep(0.01)
        count += 1
    assert count == 200


@pytest.mark.parametrize(
    ("writer", "words"), [("handler", "0.4 s"), ("other", "0.2 s")]
)
def test_a_downloads_own_handler_waits_longer(rig, monkeypatch, writer, words):
    monkeypatch.setattr(server_call, "_STALL_SECONDS", 0.2)
    monkeypatch.setattr(server_call, "_PATIENT_STALL_SECONDS", 0.4)
    done = threading.Event()

    def flood(out):
        while not out.isCancelled():
            out.onNext(CHUNK)
        done.set()

    def download(request, out):
        out.setOnCancelHandler(lambda: None)
        if writer == "handler":
            flood(out)
        else:
            threading.Thread(target=Context.ROOT.wrap(lambda: flood(out))).start()

    channel = rig.connect(service(download=download))
    unread = RelayGrpc.newBlockingStub(channel).download(note())
    assert done.wait(PATIENCE)
    assert failure(lambda: sum(1 for _ in unread)).getDescription().endswith(words)


@pytest.mark.parametrize("stub", ["newBlockingStub", "newBlockingV2Stub"])
def test_an_abandoned_stream_does_not_delay_shutdown(rig, stub):
    server = rig.server(relay())
    channel = rig.channel(server.getPort())
    assert getattr(RelayGrpc, stub)(channel).download(note("hang", 5)).hasNext()
    gc.collect()
    assert channel.shutdown().awaitTermination(*WAIT)
    assert server.shutdown().awaitTermination(*WAIT)


def test_a_client_that_stopped_reading_does_not_delay_shutdown(rig):
    written = threading.Event()

    def download(request, out):
        out.setOnCancelHandler(lambda: None)
        out.setOnReadyHandler(lambda: fill(out))

    def fill(out):
        while out.isReady():
            out.onNext(CHUNK)
        written.set()

    server = rig.server(service(download=download), stalling_after(300))
    unread = RelayGrpc.newBlockingStub(rig.channel(server.getPort())).download(note())
    assert written.wait(PATIENCE)
    assert server.shutdown().awaitTermination(*WAIT)
    assert not failure(lambda: sum(1 for _ in unread)).isOk()


def test_a_status_that_comes_during_an_upload_is_heard(rig):
    def upload(out):
        out.onError(Status.ABORTED.asException())
        return Inbox()

    stub = RelayGrpc.newStub(rig.connect(service(upload=upload)))
    for _ in range(50):
        inbox = Inbox()
        requests = stub.upload(inbox)
        for _ in range(20):
            requests.onNext(note(size=10_000))
        assert inbox.take().getStatus().getCode() is Status.Code.ABORTED


def test_calls_are_freed_however_they_end(rig):
    alive, started = weakref.WeakSet(), threading.Semaphore(0)

    def ask(request, out):
        alive.add(out)
        started.release()
        if request.getText():
            answer(out, request)

    stub = RelayGrpc.newFutureStub(rig.connect(service(ask=ask)))
    for _ in range(10):
        cancelled = stub.ask(note())
        assert started.acquire(timeout=PATIENCE)
        assert cancelled.cancel(True)
        stub.ask(note("a")).get(*WAIT)
        assert started.acquire(timeout=PATIENCE)
    assert stub.withDeadlineAfter(50, TimeUnit.MILLISECONDS).ask(note()).exception()
    # An idle worker may still refer to its last task.
    eventually(lambda: gc.collect() >= 0 and len(alive) < 8)
