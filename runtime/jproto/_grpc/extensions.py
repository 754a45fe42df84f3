"""What `ProtoUtils.setExtensionRegistry` sets for every marshaller of messages."""

from __future__ import annotations

from jproto._reflect.registry import ExtensionRegistryLite

registry: ExtensionRegistryLite | None = None
