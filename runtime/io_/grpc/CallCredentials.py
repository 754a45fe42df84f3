"""`io.grpc.CallCredentials`."""

from jproto._grpc.api.call_options import CallCredentials as CallCredentials

MetadataApplier = CallCredentials.MetadataApplier
RequestInfo = CallCredentials.RequestInfo
