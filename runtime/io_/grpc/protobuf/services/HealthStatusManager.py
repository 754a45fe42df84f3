"""`io.grpc.protobuf.services.HealthStatusManager`."""

from jproto._grpc_services.health import HealthStatusManager as HealthStatusManager

SERVICE_NAME_ALL_SERVICES = HealthStatusManager.SERVICE_NAME_ALL_SERVICES
