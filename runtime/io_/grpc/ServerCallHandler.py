"""`io.grpc.ServerCallHandler`."""

from jproto._grpc.api.calls import ServerCallHandler as ServerCallHandler
