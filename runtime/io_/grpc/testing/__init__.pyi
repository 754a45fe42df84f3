# isort: skip_file
from .GrpcCleanupRule import GrpcCleanupRule as GrpcCleanupRule
from .StreamRecorder import StreamRecorder as StreamRecorder
