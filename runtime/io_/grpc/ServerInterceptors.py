"""`io.grpc.ServerInterceptors`."""

from jproto._grpc.api.interceptors import ServerInterceptors as ServerInterceptors

intercept = ServerInterceptors.intercept
interceptForward = ServerInterceptors.interceptForward
