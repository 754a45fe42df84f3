"""`com.google.protobuf.WireFormat`."""

from jproto._wire.wire_format import WireFormat as WireFormat

FieldType = WireFormat.FieldType
JavaType = WireFormat.JavaType
WIRETYPE_VARINT = WireFormat.WIRETYPE_VARINT
WIRETYPE_FIXED64 = WireFormat.WIRETYPE_FIXED64
WIRETYPE_LENGTH_DELIMITED = WireFormat.WIRETYPE_LENGTH_DELIMITED
WIRETYPE_START_GROUP = WireFormat.WIRETYPE_START_GROUP
WIRETYPE_END_GROUP = WireFormat.WIRETYPE_END_GROUP
WIRETYPE_FIXED32 = WireFormat.WIRETYPE_FIXED32
getTagFieldNumber = WireFormat.getTagFieldNumber
getTagWireType = WireFormat.getTagWireType
