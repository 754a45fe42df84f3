"""`com.google.protobuf.DiscardUnknownFieldsParser`."""

from jproto._core.discarding import (
    DiscardUnknownFieldsParser as DiscardUnknownFieldsParser,
)

wrap = DiscardUnknownFieldsParser.wrap
