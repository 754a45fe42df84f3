"""Threads, futures, contexts and settings of calls, and what misuse gives."""

import asyncio
import pickle
import queue
import threading
from concurrent import futures
from datetime import timedelta

import pytest
from interop.relay import RelayGrpc
from relay_client import caller, text_header, thrown
from relay_server import TEXT, answer, relay
from rigs import HOST, PATIENCE, Inbox, eventually, failure, note, service

from io_.grpc import (
    CallOptions,
    Context,
    Deadline,
    ForwardingServerCall,
    ManagedChannelBuilder,
    Metadata,
    MethodDescriptor,
    ServerBuilder,
    ServerCall,
    Status,
)
from io_.grpc.stub import ClientCalls, MetadataUtils
from jproto import (
    AtomicReference,
    IllegalArgumentException,
    NullPointerException,
    TimeoutException,
    TimeUnit,
)
from jproto._grpc.transport.engines import Router

Code = Status.Code


def test_the_answer_leaves_before_the_handler_returns(rig):
    received, waited = threading.Event(), queue.SimpleQueue()

    def ask(request, out):
        answer(out, request)
        waited.put(received.wait(PATIENCE))

    RelayGrpc.newBlockingStub(rig.connect(service(ask=ask))).ask(note())
    received.set()
    assert waited.get()


def test_a_handler_may_make_calls_after_it_has_answered(rig):
    backend = RelayGrpc.newBlockingStub(rig.connect(relay()))
    received, outcomes = threading.Event(), queue.SimpleQueue()

    def ask(request, out):
        answer(out, request)
        received.wait(PATIENCE)
        outcomes.put((backend.ask(request), Context.current()))

    RelayGrpc.newBlockingStub(rig.connect(service(ask=ask))).ask(note("a"))
    received.set()
    response, context = outcomes.get(timeout=PATIENCE)
    assert response == note("a")
    eventually(context.isCancelled)


def test_unanswered_calls_hold_no_threads(rig):
    pending = queue.SimpleQueue()
    served = service(ask=lambda request, out: pending.put((out, request)))
    stub = RelayGrpc.newFutureStub(rig.connect(served))
    before, calls, unanswered = threading.active_count(), [], []
    for i in range(300):
        calls.append(stub.ask(note(count=i)))
        unanswered.append(pending.get(timeout=PATIENCE))
    assert threading.active_count() < before + 50
    for out, request in reversed(unanswered):
        answer(out, request)
    assert [call.get().getCount() for call in calls] == list(range(300))


def test_a_burst_is_queued(rig, monkeypatch):
    """grpcio's defaults would cancel all that wait beyond 3000."""
    sent, route = threading.Event(), Router.service
    monkeypatch.setattr(Router, "service", lambda *a: sent.wait(PATIENCE) and route(*a))
    stub = RelayGrpc.newFutureStub(rig.connect(relay()))
    calls = [stub.ask(note()) for _ in range(3100)]
    sent.set()
    assert {call.exception() for call in calls} == {None}


def test_blocked_handlers_do_not_starve_others(rig):
    together = threading.Barrier(50, timeout=PATIENCE)
    served = service(ask=lambda _, out: answer(out, note(count=together.wait())))
    stub = RelayGrpc.newFutureStub(rig.connect(served))
    calls = [stub.ask(note()) for _ in range(50)]
    assert sorted(call.get().getCount() for call in calls) == list(range(50))


def test_executors_run_the_callbacks(rig):
    def thread_name():
        return threading.current_thread().name

    class Naming(Inbox):
        def onNext(self, value):
            super().onNext((value.getText(), thread_name()))

    serving = rig.enter_context(futures.ThreadPoolExecutor(1, "serving"))
    calling = rig.enter_context(futures.ThreadPoolExecutor(1, "calling"))
    served = service(ask=lambda _, out: answer(out, note(thread_name())))
    server = rig.server(served, lambda builder: builder.executor(serving))
    channel = rig.channel(server.getPort(), lambda builder: builder.executor(calling))
    inbox = Naming()
    RelayGrpc.newStub(channel).ask(note(), inbox)
    assert inbox.take() == ("serving_0", "calling_0")


def test_a_future_is_also_pythons(rig):
    stub = RelayGrpc.newFutureStub(rig.connect(relay()))
    done, failed, hanging = (stub.ask(note(t)) for t in ("a", "fail bare", "hang"))

    async def awaited():
        return await asyncio.wrap_future(done)

    assert asyncio.run(awaited()) == note("a")
    assert failed.exception().getStatus().getCode() is Code.NOT_FOUND
    with pytest.raises(TimeoutException):
        hanging.get(1, TimeUnit.MILLISECONDS)
    heard = []
    hanging.addListener(lambda: heard.append(hanging.isDone()), lambda task: task())
    assert [hanging.cancel(), hanging.cancel(), done.cancel()] == [True, False, False]
    assert heard == [True]
    assert not futures.wait([done, failed, hanging], PATIENCE).not_done


def test_a_futures_callback_may_wait_for_another_call(rig):
    pending, results = queue.SimpleQueue(), queue.SimpleQueue()
    served = service(
        ask=lambda _, out: pending.put(out), missing=lambda r, o: answer(o, r)
    )
    stub = RelayGrpc.newFutureStub(rig.connect(served))
    first = stub.ask(note())
    first.add_done_callback(lambda _: results.put(stub.missing(note("b")).get()))
    answer(pending.get(timeout=PATIENCE), note())
    assert results.get(timeout=PATIENCE) == note("b")


def test_a_handlers_calls_inherit_its_deadline_and_cancellation(rig):
    backend = RelayGrpc.newBlockingStub(rig.connect(relay()))
    proxy = rig.connect(service(ask=lambda r, out: answer(out, backend.ask(r))))
    stub = RelayGrpc.newFutureStub(proxy).withDeadlineAfter(timedelta(minutes=150))
    assert stub.ask(note("deadline")).get() == note("2")
    call = stub.ask(note("await cancel"))
    assert backend.nextEvent(note()) == note("waiting")
    call.cancel(True)
    assert backend.nextEvent(note()) == note("cancelled true true")


def test_a_busy_handler_sees_the_cancellation(rig):
    events = queue.SimpleQueue()

    def poll(request, out):
        events.put("polling")
        eventually(lambda: Context.current().isCancelled() and out.isCancelled())
        events.put("cancelled")

    call = RelayGrpc.newFutureStub(rig.connect(service(ask=poll))).ask(note())
    assert events.get(timeout=PATIENCE) == "polling"
    call.cancel(True)
    assert events.get(timeout=PATIENCE) == "cancelled"


def test_a_context_with_a_deadline_cancels_itself():
    with Context.current().withDeadlineAfter(10, TimeUnit.MILLISECONDS) as context:
        eventually(context.isCancelled)
        assert isinstance(context.cancellationCause(), TimeoutException)


def test_interceptors_of_builders_and_lambdas(rig):
    order = []

    def named(name):
        return lambda call, headers, next: order.append(name) or next.startCall(
            call, headers
        )

    def configure(builder):
        attach = MetadataUtils.newAttachMetadataServerInterceptor(text_header("server"))
        return builder.intercept(attach).intercept(named("a")).intercept(named("b"))

    port = rig.server(relay(), configure).getPort()
    stub = RelayGrpc.newBlockingStub(
        rig.channel(port, lambda b: b.intercept(caller("me")))
    )
    assert stub.ask(note("caller")) == note("me")
    assert order == ["b", "a"]
    assert thrown(lambda: stub.missing(note())).getTrailers().get(TEXT) == "server"


def test_empty_headers_are_reported_with_the_first_message(rig):
    class Greeter:
        def interceptCall(self, call, headers, next):
            call.sendHeaders(Metadata())
            return next.startCall(call, headers)

    headers = AtomicReference()
    capture = MetadataUtils.newCaptureMetadataInterceptor(headers, AtomicReference())
    stub = RelayGrpc.newBlockingStub(rig.connect(relay())).withInterceptors(capture)
    stub.ask(note())
    assert headers.get().keys().isEmpty()
    port = rig.server(service(), lambda builder: builder.intercept(Greeter())).getPort()
    failure(
        lambda: stub.withChannel(rig.channel(port))
        .withInterceptors(capture)
        .ask(note())
    )
    assert headers.get() is None


def test_the_headers_of_a_unary_call_come_at_its_end(rig):
    pending, headers = queue.SimpleQueue(), AtomicReference()

    def early(call, *_):
        call.sendHeaders(text_header("early"))
        pending.put(call)
        return ServerCall.Listener()

    port = rig.server(service(), lambda builder: builder.intercept(early)).getPort()
    capture = MetadataUtils.newCaptureMetadataInterceptor(headers, AtomicReference())
    stub = RelayGrpc.newFutureStub(rig.channel(port)).withInterceptors(capture)
    future = stub.ask(note())
    call = pending.get(timeout=PATIENCE)
    assert futures.wait([future], 0.1).not_done and headers.get() is None
    call.close(Status.ABORTED, Metadata())
    assert failure(future.result).getCode() is Code.ABORTED
    assert headers.get().get(TEXT) == "early"


def test_an_interceptor_may_ask_for_the_request_later(rig):
    pending = queue.SimpleQueue()

    class Deferring(ForwardingServerCall.SimpleForwardingServerCall):
        def request(self, count):
            pending.put(lambda: self.delegate().request(count))

    def defer(call, headers, next):
        return next.startCall(Deferring(call), headers)

    port = rig.server(relay(), lambda builder: builder.intercept(defer)).getPort()
    future = RelayGrpc.newFutureStub(rig.channel(port)).ask(note("a"))
    ask_for_it = pending.get(timeout=PATIENCE)
    assert futures.wait([future], 0.1).not_done
    ask_for_it()
    assert future.get() == note("a")


def test_a_second_response_to_a_unary_call_stalls_it(rig):
    builder = RelayGrpc.getDownloadMethod().toBuilder()
    as_unary = builder.setType(MethodDescriptor.MethodType.UNARY).build()
    options = CallOptions.DEFAULT.withDeadlineAfter(200, TimeUnit.MILLISECONDS)
    arguments = rig.connect(relay()), as_unary, options, note("a", 1)
    status = failure(lambda: ClientCalls.blockingUnaryCall(*arguments))
    assert status.getCode() is Code.DEADLINE_EXCEEDED


def test_limits_of_builders(rig):
    def limited(size):
        return lambda b: b.maxInboundMessageSize(size).maxInboundMetadataSize(1000)

    port = rig.server(relay(), limited(6_000_000)).getPort()
    stub = RelayGrpc.newBlockingStub(rig.channel(port, limited(5_000_000)))
    assert stub.ask(note(size=4_500_000)).getPayload().size() == 4_500_000
    for call in (
        lambda: stub.ask(note(size=5_500_000)),
        lambda: stub.ask(note("fail bare", size=6_500_000)),
        lambda: stub.withInterceptors(caller("x" * 1500)).ask(note("fail bare")),
    ):
        assert failure(call).getCode() is Code.RESOURCE_EXHAUSTED


def test_an_oversized_request_fails_an_upload(rig):
    received, inbox = Inbox(), Inbox()
    out = RelayGrpc.newStub(rig.connect(service(upload=lambda _: received))).upload(
        inbox
    )
    out.onNext(note(size=4_200_000))
    out.onCompleted()
    assert inbox.take().getStatus().getCode() is Code.RESOURCE_EXHAUSTED
    assert str(received.take()) == "CANCELLED: client cancelled"


def test_a_service_config_in_javas_form_gives_retries(rig):
    failures = [Status.ABORTED, Status.ABORTED]

    def flaky(request, out):
        out.onError(failures.pop().asException()) if failures else answer(out, request)

    policy = {
        "maxAttempts": 3.0,
        "initialBackoff": "0.01s",
        "maxBackoff": "0.01s",
        "backoffMultiplier": 1.0,
        "retryableStatusCodes": ["ABORTED"],
    }
    config = {"methodConfig": [{"name": [{}], "retryPolicy": policy}]}
    port = rig.server(service(ask=flaky)).getPort()
    channel = rig.channel(port, lambda b: b.defaultServiceConfig(config).enableRetry())
    assert RelayGrpc.newBlockingStub(channel).ask(note("a")) == note("a")


def test_a_failure_survives_pickling():
    error = Status.ABORTED.withDescription("a").asRuntimeException(text_header("b"))
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy)) == (type(error), "ABORTED: a")
    assert copy.getStatus().getCode() is Code.ABORTED
    assert copy.getTrailers().get(TEXT) == "b"


@pytest.mark.parametrize(
    "stub",
    [RelayGrpc.newBlockingStub, RelayGrpc.newFutureStub, RelayGrpc.newBlockingV2Stub],
)
def test_a_wrong_request_is_refused_and_leaves_no_call(rig, stub):
    channel = rig.connect(relay())
    with pytest.raises(NullPointerException, match="The request of Ask is None"):
        stub(channel).ask(None)
    with pytest.raises(TypeError, match="must be of type Note, not Note.Builder"):
        stub(channel).ask(note().toBuilder())
    assert channel.shutdown().awaitTermination(PATIENCE, TimeUnit.SECONDS)


async def coroutine(request, out):
    answer(out, request)


def generator(request, out):
    yield request


@pytest.mark.parametrize(
    ("method", "logged"),
    [
        (lambda request, out: request, "returned a Note. It must be a plain function"),
        (generator, "returned a generator"),
        (coroutine, "returned a coroutine"),
        (lambda request, out: out.onNext("text"), "must be of type Note, not str"),
    ],
)
def test_a_method_in_the_wrong_style_fails_its_call(rig, caplog, method, logged):
    stub = RelayGrpc.newBlockingStub(rig.connect(service(ask=method)))
    assert failure(lambda: stub.ask(note())).getCode() is Code.UNKNOWN
    assert logged in caplog.text


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda: RelayGrpc.newStub("host:1"), TypeError, "of type Channel, not str"),
        (lambda: RelayGrpc.newStub(None), NullPointerException, "The channel is None"),
        (
            lambda: ManagedChannelBuilder.forAddress(HOST, 65536),
            IllegalArgumentException,
            "Invalid host or port",
        ),
        (
            lambda: ServerBuilder.forAddress(HOST, 0).addService(
                RelayGrpc.RelayImplBase
            ),
            TypeError,
            "must be an instance, not the class RelayImplBase",
        ),
        (
            lambda: ServerBuilder.forAddress(HOST, 0).maxInboundMessageSize(-1),
            IllegalArgumentException,
            "at least 0",
        ),
        (lambda: CallOptions.DEFAULT.withDeadlineAfter(5), TypeError, "and a TimeUnit"),
        (
            lambda: CallOptions.DEFAULT.withExecutor(5),
            TypeError,
            "Expected an executor",
        ),
        (lambda: text_header(b"bytes"), TypeError, "x-text must be of type str"),
        (lambda: text_header("a").get("x-text"), TypeError, "of type Metadata.Key"),
    ],
)
def test_bad_arguments(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse()


@pytest.mark.parametrize(
    "call",
    [lambda stub: stub.ask(note()), lambda stub: stub.download(note()).next()],
    ids=["unary", "streaming"],
)
def test_a_server_that_cancels_at_the_deadline_beats_our_timer(rig, monkeypatch, call):
    def cancel_when_late(request, out):
        eventually(deadline.isExpired)
        out.onError(Status.CANCELLED.asRuntimeException())

    channel = rig.connect(service(ask=cancel_when_late, download=cancel_when_late))
    monkeypatch.setattr(Deadline, "_seconds_left", lambda self: PATIENCE)
    deadline = Deadline.after(200, TimeUnit.MILLISECONDS)
    stub = RelayGrpc.newBlockingStub(channel).withDeadline(deadline)
    assert failure(lambda: call(stub)).getCode() is Code.DEADLINE_EXCEEDED
