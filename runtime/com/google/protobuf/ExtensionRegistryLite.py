"""`com.google.protobuf.ExtensionRegistryLite`."""

from jproto._reflect.registry import ExtensionRegistryLite as ExtensionRegistryLite
