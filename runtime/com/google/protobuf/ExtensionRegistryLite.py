"""`com.google.protobuf.ExtensionRegistryLite`."""

from jproto._reflect.registry import ExtensionRegistryLite as ExtensionRegistryLite

getEmptyRegistry = ExtensionRegistryLite.getEmptyRegistry
isEagerlyParseMessageSets = ExtensionRegistryLite.isEagerlyParseMessageSets
newInstance = ExtensionRegistryLite.newInstance
setEagerlyParseMessageSets = ExtensionRegistryLite.setEagerlyParseMessageSets
