"""`com.google.protobuf.RpcCallback`."""

from jproto._rpc.interfaces import RpcCallback as RpcCallback
