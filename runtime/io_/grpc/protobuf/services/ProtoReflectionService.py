"""`io.grpc.protobuf.services.ProtoReflectionService`."""

from jproto._grpc_services.reflection import (
    ProtoReflectionService as ProtoReflectionService,
)

newInstance = ProtoReflectionService.newInstance
