"""`io.grpc.ClientCall`."""

from jproto._grpc.api.calls import ClientCall as ClientCall

Listener = ClientCall.Listener
