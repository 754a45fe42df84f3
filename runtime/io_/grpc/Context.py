"""`io.grpc.Context`."""

from jproto._grpc.api.context import Context as Context

CancellableContext = Context.CancellableContext
CancellationListener = Context.CancellationListener
Key = Context.Key
ROOT = Context.ROOT
current = Context.current
key = Context.key
keyWithDefault = Context.keyWithDefault
