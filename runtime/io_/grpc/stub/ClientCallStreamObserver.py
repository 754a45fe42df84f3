"""`io.grpc.stub.ClientCallStreamObserver`."""

from jproto._grpc.stub.observers import (
    ClientCallStreamObserver as ClientCallStreamObserver,
)
