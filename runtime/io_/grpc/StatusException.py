"""`io.grpc.StatusException`."""

from jproto._grpc.api.status import StatusException as StatusException
