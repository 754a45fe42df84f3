"""`io.grpc.protobuf.lite.ProtoLiteUtils`."""

from jproto._grpc_services.marshallers import ProtoLiteUtils as ProtoLiteUtils

marshaller = ProtoLiteUtils.marshaller
marshallerWithRecursionLimit = ProtoLiteUtils.marshallerWithRecursionLimit
metadataMarshaller = ProtoLiteUtils.metadataMarshaller
setExtensionRegistry = ProtoLiteUtils.setExtensionRegistry
