"""`io.grpc.Grpc`."""

from jproto._grpc.transport.server import Grpc as Grpc

newChannelBuilder = Grpc.newChannelBuilder
newChannelBuilderForAddress = Grpc.newChannelBuilderForAddress
newServerBuilderForPort = Grpc.newServerBuilderForPort
