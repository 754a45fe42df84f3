"""`com.google.protobuf.RpcChannel`."""

from jproto._rpc.interfaces import RpcChannel as RpcChannel
