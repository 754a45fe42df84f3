"""`com.google.protobuf.MessageLiteOrBuilder`."""

from jproto._core.reading import MessageOrBuilder

MessageLiteOrBuilder = MessageOrBuilder
