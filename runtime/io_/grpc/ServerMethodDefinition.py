"""`io.grpc.ServerMethodDefinition`."""

from jproto._grpc.api.services import ServerMethodDefinition as ServerMethodDefinition

create = ServerMethodDefinition.create
