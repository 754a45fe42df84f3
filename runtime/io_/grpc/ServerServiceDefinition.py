"""`io.grpc.ServerServiceDefinition`."""

from jproto._grpc.api.services import ServerServiceDefinition as ServerServiceDefinition

Builder = ServerServiceDefinition.Builder
builder = ServerServiceDefinition.builder
