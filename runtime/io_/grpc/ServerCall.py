"""`io.grpc.ServerCall`."""

from jproto._grpc.api.calls import ServerCall as ServerCall

Listener = ServerCall.Listener
