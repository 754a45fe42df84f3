"""`com.google.protobuf.ProtocolMessageEnum`."""

from jproto._message.enums import ProtocolMessageEnum as ProtocolMessageEnum

forNumber = ProtocolMessageEnum.forNumber
getDescriptor = ProtocolMessageEnum.getDescriptor
internalGetValueMap = ProtocolMessageEnum.internalGetValueMap
valueOf = ProtocolMessageEnum.valueOf
values = ProtocolMessageEnum.values
