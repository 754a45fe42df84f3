"""`io.grpc.stub.AbstractFutureStub`."""

from jproto._grpc.stub.stubs import AbstractFutureStub as AbstractFutureStub
