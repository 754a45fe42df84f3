"""`com.google.protobuf.Message`."""

from jproto._core.builder import Builder as Builder
from jproto._core.message import Message as Message
