"""The twin of RelayClient.java. Each scenario is a method, and records what it saw."""

from io import BytesIO

from interop.relay import Note, RelayGrpc
from relay_server import DATA, TEXT
from rigs import Inbox, note

from io_.grpc import (
    CallCredentials,
    CallOptions,
    Context,
    Metadata,
    MethodDescriptor,
    Status,
    StatusRuntimeException,
)
from io_.grpc.stub import ClientCalls, MetadataUtils
from jproto import AtomicReference, ExecutionException, IllegalStateException, TimeUnit


def show(value):
    if isinstance(value, Note):
        return value.getText()
    if isinstance(value, ExecutionException):
        return f"ExecutionException of {show(value.getCause())}"
    if isinstance(value, Exception):
        return f"{type(value).__name__}: {show(value.getMessage())}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value)


def thrown(action):
    try:
        action()
    except StatusRuntimeException as e:
        return e
    raise AssertionError("The call succeeded")


def text_header(name):
    headers = Metadata()
    headers.put(TEXT, name)
    return headers


def caller(name):
    return MetadataUtils.newAttachHeadersInterceptor(text_header(name))


def credentials(action):
    class Credentials(CallCredentials):
        def applyRequestMetadata(self, info, executor, applier):
            action(info, executor, applier)

    return Credentials()


class Raw(MethodDescriptor.Marshaller):
    def stream(self, value):
        return BytesIO(value)

    def parse(self, stream):
        return stream.read()


class Recorder:
    def __init__(self):
        self.seen = []

    def see(self, step):
        try:
            self.seen.append(show(step()))
        except Exception as e:
            if not hasattr(e, "getMessage"):
                raise
            self.seen.append(show(e))

    def attempt(self, action):
        def step():
            action()
            return "no error"

        self.see(step)


class RelayClient(Recorder):
    def __init__(self, channel):
        super().__init__()
        self.blocking = RelayGrpc.newBlockingStub(channel)
        self.async_ = RelayGrpc.newStub(channel)
        self.futures = RelayGrpc.newFutureStub(channel)
        self.v2 = RelayGrpc.newBlockingV2Stub(channel)
        self.channel = self.blocking.getChannel()
        self.inbox = Inbox()

    def run(self, scenario):
        getattr(self, scenario)()
        return self.seen

    def see_code(self, action):
        self.see(lambda: thrown(action).getStatus().getCode())

    def see_events(self, count):
        for _ in range(count):
            self.see(lambda: self.blocking.nextEvent(note()))

    def see_inbox(self, count):
        for _ in range(count):
            self.see(self.inbox.take)

    def see_all(self, notes):
        self.attempt(
            lambda: notes.forEachRemaining(lambda n: self.seen.append(show(n)))
        )

    def ask(self, text, count=0):
        return self.blocking.ask(note(text, count))

    def call(self, method, request):
        return ClientCalls.blockingUnaryCall(
            self.channel, method, CallOptions.DEFAULT, request
        )

    def unary(self):
        self.see(lambda: self.ask("a"))
        self.see(lambda: self.v2.ask(note("b")))
        self.see(lambda: self.futures.ask(note("c")).get())
        self.async_.ask(note("d"), self.inbox)
        self.see_inbox(2)
        self.see(lambda: self.ask("later"))
        self.see(lambda: self.blocking.withCompression("gzip").ask(note("gzip")))
        self.see(lambda: self.blocking.withCompression("lz").ask(note("lz")))

    def server_streaming(self):
        notes = self.blocking.download(note("end", 2))
        self.see_all(notes)
        self.see(notes.next)
        self.async_.download(note("nothing", 1), self.inbox)
        self.see_inbox(2)
        call = self.v2.download(note("end"))
        for step in (call.hasNext, call.read, call.hasNext, call.read):
            self.see(step)

    def client_streaming(self):
        out = self.async_.upload(self.inbox)
        out.onNext(note("a"))
        out.onNext(note("b"))
        out.onCompleted()
        self.see_inbox(2)
        self.attempt(lambda: out.onNext(note("c")))
        self.attempt(out.onCompleted)
        call = self.v2.upload()
        self.see(lambda: call.write(note("c")))
        call.halfClose()
        self.see(call.read)
        self.see(call.read)
        self.see(lambda: call.write(note("d")))
        self.attempt(call.halfClose)

    def bidi_streaming(self):
        out = self.async_.chat(self.inbox)
        for text in ("a", "watch"):
            out.onNext(note(text))
            self.see_inbox(1)
        out.onCompleted()
        self.see_inbox(1)
        self.see_events(1)
        call = self.v2.chat()
        self.see(lambda: call.read(10, TimeUnit.MILLISECONDS))
        call.write(note("b"))
        self.see(call.read)
        call.write(note("stop"))
        self.see(call.read)
        self.see(lambda: call.write(note("c")))

    def statuses(self):
        for code in range(1, 17):
            self.see_code(lambda code=code: self.ask("fail", code))

    def errors(self):
        self.see(lambda: self.ask("fail", 3))
        self.see(lambda: thrown(lambda: self.ask("fail", 3)).getTrailers().get(TEXT))
        self.see(lambda: thrown(lambda: self.ask("fail", 3)).getCause())
        self.see(lambda: self.v2.ask(note("fail bare")))
        self.see(lambda: self.futures.ask(note("fail bare")).get())
        self.see(lambda: self.ask("fail plain"))
        self.see(lambda: self.ask("answer then fail"))
        self.see_all(self.blocking.download(note("fail bare", 3)))

    def answer_before_error(self):
        self.async_.ask(note("answer then fail"), self.inbox)
        self.see_inbox(1)

    def handler_throws(self):
        self.see(lambda: self.ask("throw"))
        self.see(lambda: self.ask("throw status"))
        self.see_all(self.blocking.download(note("throw", 1)))
        self.async_.upload(self.inbox).onNext(note("throw"))
        self.see_inbox(1)

    def unimplemented(self):
        self.see(lambda: self.blocking.missing(note()))
        self.async_.missingChat(self.inbox)
        self.see_inbox(1)

    def unknown_method(self):
        builder = RelayGrpc.getAskMethod().toBuilder()
        unknown = builder.setFullMethodName("no.Such/Method").build()
        self.see(lambda: self.call(unknown, note()))

    def wrong_number_of_answers(self):
        self.see_code(lambda: self.ask("nothing"))
        self.see_code(lambda: self.ask("twice"))
        builder = RelayGrpc.getDownloadMethod().toBuilder()
        as_unary = builder.setType(MethodDescriptor.MethodType.UNARY).build()
        self.see(lambda: self.call(as_unary, note("nothing")))
        call = self.channel.newCall(as_unary, CallOptions.DEFAULT)
        self.see(lambda: ClientCalls.futureUnaryCall(call, note("nothing")).get())

    def handler_misuse(self):
        self.see(lambda: self.ask("answer then misuse"))
        self.see_events(2)
        self.see_code(lambda: self.ask("fail then misuse"))
        self.see_events(1)

    def close_handler(self):
        self.see(lambda: self.ask("on close"))
        self.see_events(1)

    def malformed_request(self):
        raw = RelayGrpc.getAskMethod().toBuilder(Raw(), Raw()).build()
        self.see(lambda: self.call(raw, bytes([10, 5])))

    def malformed_response(self):
        class Failing(Raw):
            def parse(self, stream):
                raise IllegalStateException("unreadable")

        ask = RelayGrpc.getAskMethod()
        failing = ask.toBuilder(ask.getRequestMarshaller(), Failing()).build()
        e = thrown(lambda: self.call(failing, note("a")))
        self.see(lambda: e)
        self.see(e.getCause)

    def headers(self):
        sent = Metadata()
        sent.put(TEXT, "first")
        sent.put(TEXT, "not\nlegal")
        sent.put(TEXT, "second")
        sent.put(DATA, bytes([0, 255, 10]))
        headers, trailers = AtomicReference(), AtomicReference()
        stub = self.blocking.withInterceptors(
            MetadataUtils.newAttachHeadersInterceptor(sent),
            MetadataUtils.newCaptureMetadataInterceptor(headers, trailers),
        )
        for step in (
            lambda: stub.ask(note("caller")),
            lambda: self.see_all(stub.download(note("caller"))) or "streamed",
        ):
            self.see(step)
            self.see(lambda: ",".join(headers.get().getAll(TEXT)))
            self.see(lambda: trailers.get().get(DATA).hex())
        self.see(lambda: self.ask("caller"))
        self.see(
            lambda: self.blocking.withInterceptors(caller("stranger")).ask(note("a"))
        )
        both = self.blocking.withInterceptors(caller("inner"), caller("outer"))
        self.see(lambda: both.ask(note("caller")))

    def call_credentials(self):
        def later(info, executor, applier):
            name = info.getMethodDescriptor().getBareMethodName()
            executor.execute(lambda: applier.apply(text_header(name)))

        def refuse(info, executor, applier):
            applier.fail(Status.PERMISSION_DENIED.withDescription("no token"))

        def throw(info, executor, applier):
            raise IllegalStateException("mine")

        for action in (later, refuse, throw):
            stub = self.blocking.withCallCredentials(credentials(action))
            self.see(lambda stub=stub: stub.ask(note("caller")))
        silent = self.blocking.withCallCredentials(credentials(lambda *_: None))
        self.see_code(
            lambda: silent.withDeadlineAfter(50, TimeUnit.MILLISECONDS).ask(note())
        )

    def deadlines(self):
        after = self.blocking.withDeadlineAfter
        self.see(lambda: self.ask("deadline"))
        self.see(lambda: after(150, TimeUnit.MINUTES).ask(note("deadline")))
        self.see_code(lambda: after(50, TimeUnit.MILLISECONDS).ask(note("hang")))
        self.see_code(
            lambda: after(50, TimeUnit.MILLISECONDS).download(note("hang")).next()
        )
        self.see_code(lambda: after(-1, TimeUnit.SECONDS).ask(note("a")))

    def cancel_future(self):
        future = self.futures.ask(note("await cancel"))
        self.see_events(1)
        self.see(lambda: future.cancel(True))
        self.see(future.isCancelled)
        self.see(future.get)
        self.see_events(3)

    def cancel_chat(self, cancel):
        out = self.async_.chat(self.inbox)
        out.onNext(note("watch"))
        self.see_inbox(1)
        cancel(out)
        self.see_inbox(1)
        self.see_events(2)
        self.attempt(lambda: out.onNext(note("a")))

    def cancel_stream(self):
        self.cancel_chat(lambda out: out.cancel("enough", None))

    def cancel_by_error(self):
        self.cancel_chat(lambda out: out.onError(IllegalStateException("mine")))

    def cancel_context(self):
        context = Context.current().withCancellation()
        notes = context.call(lambda: self.blocking.download(note("await cancel")))
        self.see_events(1)
        context.cancel(None)
        self.see_all(notes)
        self.see_events(3)
        self.see(lambda: context.call(lambda: self.ask("a")))

    def observer_throws(self):
        class Throwing(Inbox):
            def onNext(self, message):
                raise IllegalStateException("mine")

        self.inbox = Throwing()
        self.async_.download(note("hang", 1), self.inbox)
        self.see_inbox(1)

    def size_limits(self):
        stub = self.blocking
        self.see(lambda: self.ask("large", 4_000_000).getPayload().size())
        self.see_code(lambda: self.ask("large", 4_200_000))
        self.see_code(lambda: stub.ask(note(size=4_200_000)))
        self.see(lambda: stub.withMaxInboundMessageSize(10).ask(note("large", 100)))
        self.see(lambda: stub.withMaxOutboundMessageSize(3).ask(note("abc")))

    def raised_size_limit(self):
        stub = self.blocking.withMaxInboundMessageSize(5_000_000)
        self.see(lambda: stub.ask(note("large", 4_200_000)).getPayload().size())
