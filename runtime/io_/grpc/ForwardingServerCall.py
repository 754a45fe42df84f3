"""`io.grpc.ForwardingServerCall`."""

from jproto._grpc.api import forwarding as _forwarding

ForwardingServerCall = _forwarding.ForwardingServerCall
SimpleForwardingServerCall = _forwarding._SimpleForwardingServerCall
Listener = ForwardingServerCall.Listener
