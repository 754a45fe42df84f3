"""`com.google.protobuf.ProtocolStringList`."""

from jproto._wire.string_list import StringList

ProtocolStringList = StringList
