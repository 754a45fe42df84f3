"""`com.google.protobuf.ProtocolMessageEnum`."""

from jproto._core.enums import ProtocolMessageEnum as ProtocolMessageEnum
