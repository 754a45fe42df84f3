"""`io.grpc.ForwardingClientCallListener`."""

from jproto._grpc.api import forwarding as _forwarding

ForwardingClientCallListener = _forwarding.ForwardingClientCallListener
SimpleForwardingClientCallListener = _forwarding._SimpleForwardingClientCallListener
