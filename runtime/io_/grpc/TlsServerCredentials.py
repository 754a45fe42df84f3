"""`io.grpc.TlsServerCredentials`."""

from jproto._grpc.transport.credentials import (
    TlsServerCredentials as TlsServerCredentials,
)

Builder = TlsServerCredentials.Builder
ClientAuth = TlsServerCredentials.ClientAuth
create = TlsServerCredentials.create
newBuilder = TlsServerCredentials.newBuilder
