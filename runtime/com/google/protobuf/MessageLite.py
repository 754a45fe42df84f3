"""`com.google.protobuf.MessageLite`."""

from jproto._message.builder import Builder as Builder
from jproto._message.message import Message

MessageLite = Message
