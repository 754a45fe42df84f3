"""`com.google.protobuf.MessageOrBuilder`."""

from jproto._core.reading import MessageOrBuilder as MessageOrBuilder
