"""`com.google.protobuf.AbstractMessageLite`."""

from jproto._core.builder import Builder as Builder
from jproto._core.message import Message

AbstractMessageLite = Message
