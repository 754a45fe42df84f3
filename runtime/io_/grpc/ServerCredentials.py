"""`io.grpc.ServerCredentials`."""

from jproto._grpc.transport.credentials import ServerCredentials as ServerCredentials
