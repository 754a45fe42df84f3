"""`io.grpc.stub.AbstractAsyncStub`."""

from jproto._grpc.stub.stubs import AbstractAsyncStub as AbstractAsyncStub
