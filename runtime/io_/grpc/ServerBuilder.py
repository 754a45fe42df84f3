"""`io.grpc.ServerBuilder`."""

from jproto._grpc.transport.server import ServerBuilder as ServerBuilder

forAddress = ServerBuilder.forAddress
forPort = ServerBuilder.forPort
