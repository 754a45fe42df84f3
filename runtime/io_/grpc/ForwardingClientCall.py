"""`io.grpc.ForwardingClientCall`."""

from jproto._grpc.api import forwarding as _forwarding

ForwardingClientCall = _forwarding.ForwardingClientCall
SimpleForwardingClientCall = _forwarding._SimpleForwardingClientCall
Listener = ForwardingClientCall.Listener
