"""`io.grpc.stub.StreamObserver`."""

from jproto._grpc.stub.observers import StreamObserver as StreamObserver
