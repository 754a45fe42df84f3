"""`io.grpc.CallOptions`."""

from jproto._grpc.api.call_options import CallOptions as CallOptions

DEFAULT = CallOptions.DEFAULT
Key = CallOptions.Key
