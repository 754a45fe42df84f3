"""`io.grpc.InsecureChannelCredentials`."""

from jproto._grpc.transport.credentials import (
    InsecureChannelCredentials as InsecureChannelCredentials,
)

create = InsecureChannelCredentials.create
