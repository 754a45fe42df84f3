"""`com.google.protobuf.TextFormatParseLocation`."""

from jproto._text.locations import TextFormatParseLocation as TextFormatParseLocation

EMPTY = TextFormatParseLocation.EMPTY
