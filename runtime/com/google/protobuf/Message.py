"""`com.google.protobuf.Message`."""

from jproto._message.builder import Builder as Builder
from jproto._message.message import Message as Message
