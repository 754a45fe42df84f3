"""`com.google.protobuf.DynamicMessage`."""

from jproto._message.dynamic import DynamicMessage as DynamicMessage

Builder = DynamicMessage.Builder
getDefaultInstance = DynamicMessage.getDefaultInstance
newBuilder = DynamicMessage.newBuilder
parseFrom = DynamicMessage.parseFrom
