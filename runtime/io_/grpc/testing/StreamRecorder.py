"""`io.grpc.testing.StreamRecorder`."""

from jproto._grpc_services.recorder import StreamRecorder as StreamRecorder

create = StreamRecorder.create
