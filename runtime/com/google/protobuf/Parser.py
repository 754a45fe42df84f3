"""`com.google.protobuf.Parser`."""

from jproto._core.parser import Parser as Parser
