"""`io.grpc.ManagedChannel`."""

from jproto._grpc.transport.channel import ManagedChannel as ManagedChannel
