"""What a future stub returns, for annotations. Java has it in Guava."""

from jproto._grpc.stub.future import ListenableFuture as ListenableFuture
