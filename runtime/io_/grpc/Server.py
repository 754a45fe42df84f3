"""`io.grpc.Server`."""

from jproto._grpc.transport.server import Server as Server
