"""`io.grpc.stub.StreamObservers`."""

from jproto._grpc.stub.observers import StreamObservers as StreamObservers

copyWithFlowControl = StreamObservers.copyWithFlowControl
nextAndComplete = StreamObservers.nextAndComplete
