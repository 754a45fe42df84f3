"""`io.grpc.stub.MetadataUtils`."""

from jproto._grpc.stub.metadata_utils import MetadataUtils as MetadataUtils

newAttachHeadersInterceptor = MetadataUtils.newAttachHeadersInterceptor
newAttachMetadataServerInterceptor = MetadataUtils.newAttachMetadataServerInterceptor
newCaptureMetadataInterceptor = MetadataUtils.newCaptureMetadataInterceptor
