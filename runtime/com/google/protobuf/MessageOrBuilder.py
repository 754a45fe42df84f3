"""`com.google.protobuf.MessageOrBuilder`."""

from jproto._message.reading import MessageOrBuilder as MessageOrBuilder
