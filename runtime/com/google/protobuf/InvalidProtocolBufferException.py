"""`com.google.protobuf.InvalidProtocolBufferException`."""

from jproto._wire.errors import (
    InvalidProtocolBufferException as InvalidProtocolBufferException,
)

InvalidWireTypeException = InvalidProtocolBufferException.InvalidWireTypeException
