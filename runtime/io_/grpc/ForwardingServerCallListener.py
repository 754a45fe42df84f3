"""`io.grpc.ForwardingServerCallListener`."""

from jproto._grpc.api import forwarding as _forwarding

ForwardingServerCallListener = _forwarding.ForwardingServerCallListener
SimpleForwardingServerCallListener = _forwarding._SimpleForwardingServerCallListener
