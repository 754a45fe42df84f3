"""`com.google.protobuf.AbstractMessage`."""

from jproto._core.builder import Builder as Builder
from jproto._core.message import Message

AbstractMessage = Message
