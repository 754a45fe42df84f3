"""`com.google.protobuf.UninitializedMessageException`."""

from jproto._wire.errors import (
    UninitializedMessageException as UninitializedMessageException,
)
