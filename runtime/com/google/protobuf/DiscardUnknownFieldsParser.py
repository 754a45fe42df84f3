"""`com.google.protobuf.DiscardUnknownFieldsParser`."""

from jproto._message.discarding import (
    DiscardUnknownFieldsParser as DiscardUnknownFieldsParser,
)

wrap = DiscardUnknownFieldsParser.wrap
