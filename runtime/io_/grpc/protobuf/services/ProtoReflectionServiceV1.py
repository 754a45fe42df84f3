"""`io.grpc.protobuf.services.ProtoReflectionServiceV1`."""

from jproto._grpc_services.reflection import (
    ProtoReflectionServiceV1 as ProtoReflectionServiceV1,
)

newInstance = ProtoReflectionServiceV1.newInstance
