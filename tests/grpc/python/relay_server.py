"""The twin of RelayServer.java."""

import queue
import threading

from interop.relay import RelayGrpc
from rigs import PATIENCE, note

from io_.grpc import Context, Contexts, Metadata, ServerCall, ServerInterceptors, Status
from io_.grpc.ForwardingServerCall import SimpleForwardingServerCall
from io_.grpc.stub import StreamObserver
from jproto import IllegalStateException, RuntimeException, TimeUnit

TEXT = Metadata.Key.of("x-text", Metadata.ASCII_STRING_MARSHALLER)
DATA = Metadata.Key.of("x-data-bin", Metadata.BINARY_BYTE_MARSHALLER)
CALLER = Context.keyWithDefault("caller", "nobody")


def answer(out, message):
    out.onNext(message)
    out.onCompleted()


class RelayServer(RelayGrpc.RelayImplBase):
    def __init__(self):
        self.events = queue.SimpleQueue()

    def attempt(self, action):
        try:
            action()
            self.events.put("no error")
        except RuntimeException as e:
            self.events.put(f"{type(e).__name__}: {e.getMessage()}")

    def ask(self, request, out):
        match request.getText():
            case "fail":
                trailers = Metadata()
                trailers.put(TEXT, "why")
                out.onError(
                    Status.fromCodeValue(request.getCount())
                    .withDescription("naïve 100%\n")
                    .withCause(RuntimeException("secret"))
                    .asRuntimeException(trailers)
                )
            case "fail bare":
                out.onError(Status.NOT_FOUND.asException())
            case "fail plain":
                out.onError(IllegalStateException("secret"))
            case "throw":
                raise IllegalStateException("secret")
            case "throw status":
                raise Status.NOT_FOUND.withDescription("secret").asRuntimeException()
            case "nothing":
                out.onCompleted()
            case "twice":
                out.onNext(request)
                answer(out, request)
            case "answer then fail":
                out.onNext(request)
                out.onError(Status.ABORTED.asException())
            case "answer then misuse":
                answer(out, request)
                self.attempt(lambda: out.onNext(request))
                self.attempt(out.onCompleted)
            case "fail then misuse":
                out.onError(Status.ABORTED.asException())
                self.attempt(lambda: out.onNext(request))
            case "later":
                threading.Thread(target=answer, args=(out, request)).start()
            case "large":
                answer(out, note(size=request.getCount()))
            case "caller":
                answer(out, note(CALLER.get()))
            case "deadline":
                deadline = Context.current().getDeadline()
                hours = deadline and deadline.timeRemaining(TimeUnit.HOURS)
                answer(out, note("none" if deadline is None else str(hours)))
            case "on close":
                out.setOnCloseHandler(lambda: self.events.put("closed"))
                answer(out, request)
            case "hang":
                pass
            case "await cancel":
                out.setOnCancelHandler(lambda: self.cancelled(request, out))
                self.events.put("waiting")
            case _:
                answer(out, request)

    def cancelled(self, request, out):
        flags = f"{out.isCancelled()} {Context.current().isCancelled()}"
        self.events.put(f"cancelled {flags.lower()}")
        self.attempt(lambda: out.onNext(request))
        self.attempt(lambda: out.setOnCancelHandler(lambda: None))

    def download(self, request, out):
        for i in range(request.getCount()):
            out.onNext(note(str(i)))
        self.ask(request, out)

    def upload(self, out):
        texts = []

        class Joiner(StreamObserver):
            def onNext(self, message):
                if message.getText() == "throw":
                    raise IllegalStateException("secret")
                texts.append(message.getText())

            def onError(self, t):
                pass

            def onCompleted(self):
                answer(out, note("+".join(texts)))

        return Joiner()

    def chat(self, out):
        server = self

        class Echo(StreamObserver):
            watched = False

            def onNext(self, message):
                self.watched |= message.getText() == "watch"
                if message.getText() == "stop":
                    out.onError(Status.ABORTED.withDescription("stopped").asException())
                else:
                    out.onNext(message)

            def onError(self, t):
                if self.watched:
                    server.events.put(f"{type(t).__name__}: {t.getMessage()}")
                    server.attempt(lambda: out.onNext(note("late")))

            def onCompleted(self):
                if self.watched:
                    server.events.put("completed")
                out.onCompleted()

        return Echo()

    def nextEvent(self, request, out):
        answer(out, note(self.events.get(timeout=PATIENCE)))


class Mirror:
    """Sends the test's headers back as headers and trailers, and turns one caller away."""

    def interceptCall(self, call, headers, next):
        caller = headers.get(TEXT)
        if caller is None:
            return next.startCall(call, headers)
        if caller == "stranger":
            call.close(Status.UNAUTHENTICATED.withDescription("who?"), Metadata())
            return ServerCall.Listener()

        class Mirrored(SimpleForwardingServerCall):
            def sendHeaders(self, sent):
                sent.merge(headers, {TEXT})
                super().sendHeaders(sent)

            def close(self, status, trailers):
                trailers.merge(headers, {DATA})
                super().close(status, trailers)

        context = Context.current().withValue(CALLER, caller)
        return Contexts.interceptCall(context, Mirrored(call), headers, next)


def relay():
    return ServerInterceptors.intercept(RelayServer(), Mirror())
