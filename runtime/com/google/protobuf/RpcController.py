"""`com.google.protobuf.RpcController`."""

from jproto._rpc.interfaces import RpcController as RpcController
