"""`com.google.protobuf.ProtocolMessageEnum`."""

from jproto._message.enums import ProtocolMessageEnum as ProtocolMessageEnum
