"""`com.google.protobuf.Parser`."""

from jproto._message.parser import Parser as Parser
