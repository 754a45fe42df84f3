"""`com.google.protobuf.BlockingService`."""

from jproto._rpc.interfaces import BlockingService as BlockingService
