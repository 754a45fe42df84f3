"""`io.grpc.ManagedChannelBuilder`."""

from jproto._grpc.transport.channel import (
    ManagedChannelBuilder as ManagedChannelBuilder,
)

forAddress = ManagedChannelBuilder.forAddress
forTarget = ManagedChannelBuilder.forTarget
