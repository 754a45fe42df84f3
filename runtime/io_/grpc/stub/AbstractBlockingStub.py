"""`io.grpc.stub.AbstractBlockingStub`."""

from jproto._grpc.stub.stubs import AbstractBlockingStub as AbstractBlockingStub
