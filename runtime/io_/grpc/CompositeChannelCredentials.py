"""`io.grpc.CompositeChannelCredentials`."""

from jproto._grpc.transport.credentials import (
    CompositeChannelCredentials as CompositeChannelCredentials,
)

create = CompositeChannelCredentials.create
