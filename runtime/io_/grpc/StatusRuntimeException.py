"""`io.grpc.StatusRuntimeException`."""

from jproto._grpc.api.status import StatusRuntimeException as StatusRuntimeException
