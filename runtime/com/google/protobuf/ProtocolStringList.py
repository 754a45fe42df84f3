"""`com.google.protobuf.ProtocolStringList`."""

from jproto._wire.string_list import ProtocolStringList

__all__ = ["ProtocolStringList"]
