"""`com.google.protobuf.LegacyDescriptorsUtil` and its nested classes."""

from jproto._reflect.legacy import LegacyDescriptorsUtil as LegacyDescriptorsUtil

LegacyFieldDescriptor = LegacyDescriptorsUtil.LegacyFieldDescriptor
LegacyFileDescriptor = LegacyDescriptorsUtil.LegacyFileDescriptor
LegacyOneofDescriptor = LegacyDescriptorsUtil.LegacyOneofDescriptor
