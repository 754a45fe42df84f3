"""`io.grpc.protobuf.StatusProto`."""

from jproto._grpc_services.status_proto import StatusProto as StatusProto

fromStatusAndTrailers = StatusProto.fromStatusAndTrailers
fromThrowable = StatusProto.fromThrowable
toStatusException = StatusProto.toStatusException
toStatusRuntimeException = StatusProto.toStatusRuntimeException
