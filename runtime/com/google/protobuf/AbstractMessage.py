"""`com.google.protobuf.AbstractMessage`."""

from jproto._message.builder import Builder as Builder
from jproto._message.message import Message

AbstractMessage = Message
