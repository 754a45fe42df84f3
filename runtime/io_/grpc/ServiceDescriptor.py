"""`io.grpc.ServiceDescriptor`."""

from jproto._grpc.api.methods import ServiceDescriptor as ServiceDescriptor

Builder = ServiceDescriptor.Builder
newBuilder = ServiceDescriptor.newBuilder
