"""`io.grpc.TlsChannelCredentials`."""

from jproto._grpc.transport.credentials import (
    TlsChannelCredentials as TlsChannelCredentials,
)

Builder = TlsChannelCredentials.Builder
create = TlsChannelCredentials.create
newBuilder = TlsChannelCredentials.newBuilder
