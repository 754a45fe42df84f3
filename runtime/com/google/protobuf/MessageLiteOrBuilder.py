"""`com.google.protobuf.MessageLiteOrBuilder`."""

from jproto._message.reading import MessageOrBuilder

MessageLiteOrBuilder = MessageOrBuilder
