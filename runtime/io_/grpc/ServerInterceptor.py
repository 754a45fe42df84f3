"""`io.grpc.ServerInterceptor`."""

from jproto._grpc.api.calls import ServerInterceptor as ServerInterceptor
