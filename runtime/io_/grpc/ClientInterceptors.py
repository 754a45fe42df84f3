"""`io.grpc.ClientInterceptors`."""

from jproto._grpc.api.interceptors import ClientInterceptors as ClientInterceptors

intercept = ClientInterceptors.intercept
interceptForward = ClientInterceptors.interceptForward
