"""`com.google.protobuf.RpcUtil`, its nested class and its static methods."""

from jproto._rpc.callbacks import AlreadyCalledException as AlreadyCalledException
from jproto._rpc.callbacks import RpcUtil as RpcUtil

generalizeCallback = RpcUtil.generalizeCallback
newOneTimeCallback = RpcUtil.newOneTimeCallback
specializeCallback = RpcUtil.specializeCallback
