"""`io.grpc.stub.ServerCallStreamObserver`."""

from jproto._grpc.stub.observers import (
    ServerCallStreamObserver as ServerCallStreamObserver,
)
