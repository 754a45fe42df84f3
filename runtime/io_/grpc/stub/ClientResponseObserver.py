"""`io.grpc.stub.ClientResponseObserver`."""

from jproto._grpc.stub.observers import ClientResponseObserver as ClientResponseObserver
