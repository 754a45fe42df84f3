"""Our client with a server, and our server with a client, of grpcio and `_pb2` alone."""

import importlib.util
import queue
import threading
from pathlib import Path

import pytest
from interop.relay import RelayGrpc
from relay_client import caller, thrown
from relay_server import DATA, TEXT, relay
from rigs import PATIENCE, Inbox, failure, note

import grpc
from io_.grpc import Status
from io_.grpc.stub import MetadataUtils
from jproto import AtomicReference, TimeUnit
from support import generate


@pytest.fixture(scope="module")
def Note(tmp_path_factory):
    out = tmp_path_factory.mktemp("pb2")
    schemas = Path(__file__).parent / "schemas"
    generate.protoc(
        f"-I{schemas}", f"--python_out={out}", "relay.proto"
    ).check_returncode()
    spec = importlib.util.spec_from_file_location("relay_pb2", out / "relay_pb2.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.Note


KINDS = {
    "Ask": "unary_unary",
    "Download": "unary_stream",
    "Upload": "stream_unary",
    "Chat": "stream_stream",
}


class PlainRelay:
    def __init__(self, Note):
        self.Note = Note
        self.events = queue.SimpleQueue()

    def Ask(self, request, context):
        if request.text == "fail":
            context.set_trailing_metadata([("x-data-bin", b"\0\xff")])
            context.abort(list(grpc.StatusCode)[request.count], "naïve")
        if request.text == "hang":
            over = threading.Event()
            if context.add_callback(over.set):
                self.events.put("waiting")
                over.wait(PATIENCE)
            self.events.put(f"active: {context.is_active()}")
        text = dict(context.invocation_metadata()).get("x-text", "")
        context.send_initial_metadata([("x-text", text.upper())])
        return request

    def Download(self, request, context):
        return (self.Note(count=i) for i in range(request.count))

    def Upload(self, requests, context):
        return self.Note(text="+".join(request.text for request in requests))

    def Chat(self, requests, context):
        return requests

    def handler(self):
        handlers = {
            name: getattr(grpc, f"{kind}_rpc_method_handler")(
                getattr(self, name), self.Note.FromString, self.Note.SerializeToString
            )
            for name, kind in KINDS.items()
        }
        return grpc.method_handlers_generic_handler("interop.Relay", handlers)


class TestOurClient:
    @pytest.fixture(autouse=True)
    def connect(self, rig, Note):
        self.server = PlainRelay(Note)
        self.channel = rig.channel(rig.plain_server(self.server.handler()))
        self.stub = RelayGrpc.newBlockingStub(self.channel)

    def test_four_kinds(self):
        assert self.stub.ask(note("a")) == note("a")
        assert [n.getCount() for n in self.stub.download(note(count=3))] == [0, 1, 2]
        stub = RelayGrpc.newStub(self.channel)
        for method, expected in ((stub.upload, ["a+b"]), (stub.chat, ["a", "b"])):
            inbox = Inbox()
            requests = method(inbox)
            requests.onNext(note("a"))
            requests.onNext(note("b"))
            requests.onCompleted()
            assert [n.getText() for n in iter(inbox.take, "completed")] == expected

    @pytest.mark.parametrize("code", range(1, 17))
    def test_statuses(self, code):
        error = thrown(lambda: self.stub.ask(note("fail", code)))
        assert error.getStatus().getCode().value() == code
        assert error.getStatus().getDescription() == "naïve"
        assert error.getTrailers().get(DATA) == b"\0\xff"

    def test_unimplemented(self):
        status = failure(lambda: self.stub.missing(note()))
        assert status.getCode() is Status.Code.UNIMPLEMENTED

    def test_headers(self):
        headers = AtomicReference()
        capture = MetadataUtils.newCaptureMetadataInterceptor(
            headers, AtomicReference()
        )
        self.stub.withInterceptors(caller("me"), capture).ask(note())
        assert headers.get().get(TEXT) == "ME"

    def test_deadline(self):
        stub = self.stub.withDeadlineAfter(50, TimeUnit.MILLISECONDS)
        status = failure(lambda: stub.ask(note("hang")))
        assert status.getCode() is Status.Code.DEADLINE_EXCEEDED

    def test_cancellation(self):
        future = RelayGrpc.newFutureStub(self.channel).ask(note("hang"))
        assert self.server.events.get(timeout=PATIENCE) == "waiting"
        future.cancel(True)
        assert self.server.events.get(timeout=PATIENCE) == "active: False"


class TestOurServer:
    @pytest.fixture(autouse=True)
    def connect(self, rig, Note):
        channel = rig.plain_channel(rig.server(relay()).getPort())
        kinds = KINDS | dict.fromkeys(["NextEvent", "Missing"], "unary_unary")
        for name, kind in kinds.items():
            method = getattr(channel, kind)(
                f"/interop.Relay/{name}", Note.SerializeToString, Note.FromString
            )
            setattr(self, name, method)

    def test_four_kinds(self, Note):
        notes = [Note(text="a"), Note(text="b")]
        assert self.Ask(notes[0]) == notes[0]
        downloaded = self.Download(Note(text="end", count=2))
        assert [n.text for n in downloaded] == ["0", "1", "end"]
        assert self.Upload(iter(notes)).text == "a+b"
        assert list(self.Chat(iter(notes))) == notes

    @pytest.mark.parametrize("code", range(1, 17))
    def test_statuses(self, Note, code):
        call = self.Ask.future(Note(text="fail", count=code))
        assert (call.code().value[0], call.details()) == (code, "naïve 100%\n")
        assert dict(call.trailing_metadata()) == {"x-text": "why"}

    def test_unimplemented(self, Note):
        assert self.Missing.future(Note()).code() is grpc.StatusCode.UNIMPLEMENTED

    def test_an_exception_is_logged_and_not_sent(self, Note, caplog):
        call = self.Ask.future(Note(text="throw"))
        assert call.code() is grpc.StatusCode.UNKNOWN
        assert call.details() == "Application error processing RPC"
        (record,) = caplog.records
        assert (record.name, str(record.exc_info[1])) == ("io_.grpc", "secret")

    def test_headers(self, Note):
        metadata = [("x-text", "me"), ("x-data-bin", b"\0\xff")]
        answer, call = self.Ask.with_call(Note(text="caller"), metadata=metadata)
        assert answer.text == "me"
        assert dict(call.initial_metadata()) == {"x-text": "me"}
        assert dict(call.trailing_metadata()) == {"x-data-bin": b"\0\xff"}

    def test_deadline(self, Note):
        assert self.Ask(Note(text="deadline"), timeout=9000).text == "2"
        call = self.Ask.future(Note(text="hang"), timeout=0.05)
        assert call.code() is grpc.StatusCode.DEADLINE_EXCEEDED

    def test_cancellation(self, Note):
        call = self.Ask.future(Note(text="await cancel"))
        assert self.NextEvent(Note()).text == "waiting"
        call.cancel()
        assert self.NextEvent(Note()).text == "cancelled true true"
