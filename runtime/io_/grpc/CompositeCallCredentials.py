"""`io.grpc.CompositeCallCredentials`."""

from jproto._grpc.api.composite import (
    CompositeCallCredentials as CompositeCallCredentials,
)

MetadataApplier = CompositeCallCredentials.MetadataApplier
RequestInfo = CompositeCallCredentials.RequestInfo
