"""`com.google.protobuf.AbstractMessageLite`."""

from jproto._message.builder import Builder as Builder
from jproto._message.message import Message

AbstractMessageLite = Message
