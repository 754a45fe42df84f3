"""`io.grpc.MethodDescriptor`."""

from jproto._grpc.api.methods import Marshaller as Marshaller
from jproto._grpc.api.methods import MethodDescriptor as MethodDescriptor

Builder = MethodDescriptor.Builder
MethodType = MethodDescriptor.MethodType
extractBareMethodName = MethodDescriptor.extractBareMethodName
extractFullServiceName = MethodDescriptor.extractFullServiceName
generateFullMethodName = MethodDescriptor.generateFullMethodName
newBuilder = MethodDescriptor.newBuilder
