"""`com.google.protobuf.MessageLite`."""

from jproto._core.builder import Builder as Builder
from jproto._core.message import Message

MessageLite = Message
