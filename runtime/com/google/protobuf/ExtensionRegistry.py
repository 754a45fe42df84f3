"""`com.google.protobuf.ExtensionRegistry`."""

from jproto._reflect.registry import ExtensionInfo as ExtensionInfo
from jproto._reflect.registry import ExtensionRegistry as ExtensionRegistry

getEmptyRegistry = ExtensionRegistry.getEmptyRegistry
isEagerlyParseMessageSets = ExtensionRegistry.isEagerlyParseMessageSets
newInstance = ExtensionRegistry.newInstance
setEagerlyParseMessageSets = ExtensionRegistry.setEagerlyParseMessageSets
