"""`com.google.protobuf.DynamicMessage`."""

from jproto._core.dynamic import DynamicMessage as DynamicMessage

Builder = DynamicMessage.Builder
