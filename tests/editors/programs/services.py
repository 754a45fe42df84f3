"""Uses of gRPC. Each `type: ignore` marks a mistake that must be found."""

from typing import assert_type

from interop.relay import Note, RelayGrpc

from io_.grpc import (
    CallOptions,
    ManagedChannelBuilder,
    Metadata,
    ServerBuilder,
    Status,
    StatusRuntimeException,
)
from io_.grpc.health.v1 import HealthGrpc, Ping
from io_.grpc.health.v1.HealthGrpc import HealthBlockingStub
from io_.grpc.stub import MetadataUtils, StreamObserver
from jproto import TimeUnit

TOKEN = Metadata.Key.of("x-token", Metadata.ASCII_STRING_MARSHALLER)


class Echo(StreamObserver[Note]):
    def __init__(self, out: StreamObserver[Note]) -> None:
        self.out = out

    def onNext(self, value: Note) -> None:
        self.out.onNext(value.toBuilder().setCount(1).build())

    def onError(self, error: BaseException) -> None:
        assert_type(Status.fromThrowable(error).getCode(), Status.Code)

    def onCompleted(self) -> None:
        self.out.onCompleted()


class Relay(RelayGrpc.RelayImplBase):
    def ask(self, note: Note, out: StreamObserver[Note]) -> None:
        out.onNext("text")  # type: ignore[arg-type]
        out.onError(Status.NOT_FOUND.withDescription(note.getText()).asException())

    def chat(self, out: StreamObserver[Note]) -> StreamObserver[Note]:
        return Echo(out)

    def upload(self, out: StreamObserver[Note]) -> None:  # type: ignore[override]
        pass


def calls(note: Note) -> None:
    server = ServerBuilder.forPort(0).addService(Relay()).build().start()
    builder = ManagedChannelBuilder.forAddress("localhost", server.getPort())
    channel = builder.usePlaintext().build()
    headers = Metadata()
    headers.put(TOKEN, "secret")
    assert_type(headers.get(TOKEN), str | None)
    assert_type(CallOptions.Key.createWithDefault("n", 1), CallOptions.Key[int])
    stub = RelayGrpc.newBlockingStub(channel).withDeadlineAfter(1, TimeUnit.SECONDS)
    stub = stub.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers))
    try:
        assert_type([each.getText() for each in stub.download(note)], list[str])
        assert_type(RelayGrpc.newFutureStub(channel).ask(note).get(), Note)
    except StatusRuntimeException as error:
        assert_type(error.getStatus(), Status)
    health = assert_type(HealthGrpc.newBlockingStub(channel), HealthBlockingStub)
    assert_type(health.check(Ping.newBuilder().build()), Ping)
    health.check(note)  # type: ignore[arg-type]
    stub.upload()  # type: ignore[attr-defined]
    headers.put(TOKEN, b"bytes")  # type: ignore[misc]
