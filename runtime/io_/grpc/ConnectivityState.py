"""`io.grpc.ConnectivityState`."""

from jproto._grpc.api.connectivity import ConnectivityState as ConnectivityState

CONNECTING = ConnectivityState.CONNECTING
IDLE = ConnectivityState.IDLE
READY = ConnectivityState.READY
SHUTDOWN = ConnectivityState.SHUTDOWN
TRANSIENT_FAILURE = ConnectivityState.TRANSIENT_FAILURE
valueOf = ConnectivityState.valueOf
values = ConnectivityState.values
