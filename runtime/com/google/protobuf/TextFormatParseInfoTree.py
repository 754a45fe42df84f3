"""`com.google.protobuf.TextFormatParseInfoTree`."""

from jproto._text.locations import TextFormatParseInfoTree as TextFormatParseInfoTree

Builder = TextFormatParseInfoTree.Builder
builder = TextFormatParseInfoTree.builder
