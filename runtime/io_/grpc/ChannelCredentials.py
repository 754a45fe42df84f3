"""`io.grpc.ChannelCredentials`."""

from jproto._grpc.transport.credentials import ChannelCredentials as ChannelCredentials
