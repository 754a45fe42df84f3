"""`io.grpc.inprocess.InProcessChannelBuilder`."""

from jproto._grpc.transport.inprocess import (
    InProcessChannelBuilder as InProcessChannelBuilder,
)

forName = InProcessChannelBuilder.forName
forAddress = InProcessChannelBuilder.forAddress
forTarget = InProcessChannelBuilder.forTarget
