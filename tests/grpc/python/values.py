"""The twin of Values.java: scenarios for the classes that need no connection."""

from interop.relay import RelayGrpc
from relay_client import Recorder
from relay_server import DATA, TEXT

from io_.grpc import (
    Context,
    Contexts,
    Deadline,
    Metadata,
    MethodDescriptor,
    ServiceDescriptor,
    Status,
)
from jproto import IllegalStateException, RuntimeException, TimeUnit


class Values(Recorder):
    def run(self, scenario):
        getattr(self, scenario)()
        return self.seen

    def status(self):
        see = self.see
        see(lambda: ",".join(f"{c}={c.value()}" for c in Status.Code.values()))
        see(lambda: Status.OK)
        see(lambda: Status.fromCodeValue(17))
        see(lambda: Status.fromCodeValue(-1))
        see(lambda: Status.fromCode(Status.Code.ABORTED) is Status.ABORTED)
        see(lambda: Status.ABORTED.augmentDescription("a").augmentDescription("b"))
        see(lambda: Status.ABORTED.withDescription("a").equals(Status.ABORTED))
        see(lambda: Status.ABORTED.withDescription("").asException())
        inner = Status.ABORTED.withDescription("a").asException(Metadata())
        see(lambda: Status.fromThrowable(RuntimeException(inner)))
        see(lambda: Status.trailersFromThrowable(RuntimeException(inner)))
        plain = IllegalStateException("plain")
        see(lambda: Status.fromThrowable(plain).getCode())
        see(lambda: Status.fromThrowable(plain).asRuntimeException().getCause())
        see(lambda: Status.trailersFromThrowable(plain))

    def metadata(self):
        see, metadata = self.see, Metadata()
        see(lambda: metadata.getAll(TEXT))
        for value in ("a", "é", "b", "a"):
            metadata.put(TEXT, value)
        metadata.put(DATA, bytes([1, 255]))
        see(lambda: metadata)
        see(lambda: metadata.remove(TEXT, "a"))
        see(lambda: metadata.remove(TEXT, "c"))
        see(lambda: metadata.get(TEXT))
        see(lambda: metadata.keys().size())
        see(lambda: ",".join(metadata.removeAll(TEXT)))
        see(lambda: metadata.containsKey(TEXT))
        text, binary = Metadata.ASCII_STRING_MARSHALLER, Metadata.BINARY_BYTE_MARSHALLER
        for name in ("X-Text", "", "a b", "a-bin"):
            see(lambda name=name: Metadata.Key.of(name, text))
        for name in ("a", "-bin"):
            see(lambda name=name: Metadata.Key.of(name, binary))
        see(lambda: Metadata.Key.of("X-Text", text).equals(TEXT))

    def time(self):
        see = self.see
        see(lambda: ",".join(f"{u}={u.toNanos(1)}" for u in TimeUnit.values()))
        see(lambda: TimeUnit.MILLISECONDS.toSeconds(-1999))
        see(lambda: TimeUnit.HOURS.convert(119, TimeUnit.MINUTES))
        see(lambda: TimeUnit.DAYS.toNanos(2**63 - 1))
        see(lambda: TimeUnit.DAYS.toMicros(-(2**63)))
        soon = Deadline.after(90, TimeUnit.MINUTES)
        see(lambda: soon.offset(-3, TimeUnit.HOURS).timeRemaining(TimeUnit.HOURS))
        see(lambda: soon.offset(-3, TimeUnit.HOURS).isExpired())
        see(lambda: soon.minimum(soon.offset(1, TimeUnit.NANOSECONDS)) is soon)
        see(
            lambda: Deadline.after(2**63 - 1, TimeUnit.DAYS).timeRemaining(
                TimeUnit.DAYS
            )
        )

    def context(self):
        see, key = self.see, Context.key("key")
        parent = Context.ROOT.withValue(key, "outer").withCancellation()
        child = parent.withValue(key, "inner").withCancellation()
        child.addListener(lambda c: see(lambda: key.get(c)), lambda task: task())
        see(lambda: parent.call(key.get))
        see(key.get)
        see(lambda: Contexts.statusFromCancelled(child))
        see(lambda: parent.cancel(IllegalStateException("why")))
        see(lambda: parent.cancel(None))
        see(child.cancellationCause)
        see(lambda: Contexts.statusFromCancelled(child).asException())
        see(lambda: child.fork().isCancelled())
        late = Context.ROOT.withDeadlineAfter(-1, TimeUnit.SECONDS, None)
        see(lambda: Contexts.statusFromCancelled(late).asException())

    def descriptors(self):
        see, service = self.see, RelayGrpc.getServiceDescriptor()
        see(lambda: RelayGrpc.SERVICE_NAME)
        for m in service.getMethods():
            for step in (m.getFullMethodName, m.getType, m.isSafe, m.isIdempotent):
                see(step)
        ask = RelayGrpc.getAskMethod()
        see(lambda: ask.getSchemaDescriptor().getMethodDescriptor().getFullName())
        see(lambda: service.getSchemaDescriptor().getFileDescriptor().getName())
        see(lambda: MethodDescriptor.extractFullServiceName("bare"))
        see(lambda: ServiceDescriptor("other", ask))
        see(lambda: ServiceDescriptor(service.getName(), [ask, ask]))
