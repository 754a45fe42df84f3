"""`io.grpc.ClientInterceptor`."""

from jproto._grpc.api.calls import ClientInterceptor as ClientInterceptor
