"""`com.google.protobuf.BlockingRpcChannel`."""

from jproto._rpc.interfaces import BlockingRpcChannel as BlockingRpcChannel
