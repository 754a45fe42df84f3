"""What bindings with `java_generic_services` use of the runtime."""

from jproto._rpc.interfaces import (
    BlockingRpcChannel,
    BlockingService,
    Callback,
    RpcCallback,
    RpcChannel,
    RpcController,
    Service,
)
from jproto._rpc.services import BlockingStub, GeneratedService, Stub

__all__ = [
    "BlockingRpcChannel",
    "BlockingService",
    "BlockingStub",
    "Callback",
    "GeneratedService",
    "RpcCallback",
    "RpcChannel",
    "RpcController",
    "Service",
    "Stub",
]
