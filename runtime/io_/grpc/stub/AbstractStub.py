"""`io.grpc.stub.AbstractStub`."""

from jproto._grpc.stub.stubs import AbstractStub as AbstractStub
