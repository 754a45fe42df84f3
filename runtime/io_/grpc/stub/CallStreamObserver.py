"""`io.grpc.stub.CallStreamObserver`."""

from jproto._grpc.stub.observers import CallStreamObserver as CallStreamObserver
