"""`com.google.protobuf.ProtocolStringList`."""

from jproto._java.lists import StringList

ProtocolStringList = StringList
