"""`io.grpc.protobuf.ProtoUtils`."""

from jproto._grpc_services.marshallers import ProtoUtils as ProtoUtils

keyForProto = ProtoUtils.keyForProto
marshaller = ProtoUtils.marshaller
marshallerWithRecursionLimit = ProtoUtils.marshallerWithRecursionLimit
metadataMarshaller = ProtoUtils.metadataMarshaller
setExtensionRegistry = ProtoUtils.setExtensionRegistry
