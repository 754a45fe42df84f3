"""`com.google.protobuf.TypeRegistry`."""

from typing import TypeAlias

from jproto._reflect.type_registry import TypeRegistry as TypeRegistry

Builder: TypeAlias = TypeRegistry.Builder
getEmptyTypeRegistry = TypeRegistry.getEmptyTypeRegistry
newBuilder = TypeRegistry.newBuilder
