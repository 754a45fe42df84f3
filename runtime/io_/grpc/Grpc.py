"""`io.grpc.Grpc`."""

from jproto._grpc.transport.server import Grpc as Grpc

TRANSPORT_ATTR_REMOTE_ADDR = Grpc.TRANSPORT_ATTR_REMOTE_ADDR
TRANSPORT_ATTR_SSL_SESSION = Grpc.TRANSPORT_ATTR_SSL_SESSION
newChannelBuilder = Grpc.newChannelBuilder
newChannelBuilderForAddress = Grpc.newChannelBuilderForAddress
newServerBuilderForPort = Grpc.newServerBuilderForPort
