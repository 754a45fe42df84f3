"""`io.grpc.InsecureServerCredentials`."""

from jproto._grpc.transport.credentials import (
    InsecureServerCredentials as InsecureServerCredentials,
)

create = InsecureServerCredentials.create
