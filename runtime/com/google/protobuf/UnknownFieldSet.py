"""`com.google.protobuf.UnknownFieldSet`."""

from jproto._wire.unknown_fields import UnknownFieldSet as UnknownFieldSet

Builder = UnknownFieldSet.Builder
Field = UnknownFieldSet.Field
Parser = UnknownFieldSet.Parser
getDefaultInstance = UnknownFieldSet.getDefaultInstance
newBuilder = UnknownFieldSet.newBuilder
parseFrom = UnknownFieldSet.parseFrom
