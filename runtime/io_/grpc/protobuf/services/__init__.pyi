# isort: skip_file
from .HealthStatusManager import HealthStatusManager as HealthStatusManager
from .ProtoReflectionService import ProtoReflectionService as ProtoReflectionService
from .ProtoReflectionServiceV1 import (
    ProtoReflectionServiceV1 as ProtoReflectionServiceV1,
)
