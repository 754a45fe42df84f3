"""`io.grpc.testing.GrpcCleanupRule`."""

from jproto._grpc_services.cleanup import GrpcCleanupRule as GrpcCleanupRule
