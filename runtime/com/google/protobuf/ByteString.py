"""`com.google.protobuf.ByteString`."""

from jproto._wire.bytestring import ByteString as ByteString

ByteIterator = ByteString.ByteIterator
Output = ByteString.Output
EMPTY = ByteString.EMPTY
copyFrom = ByteString.copyFrom
copyFromUtf8 = ByteString.copyFromUtf8
empty = ByteString.empty
fromHex = ByteString.fromHex
newOutput = ByteString.newOutput
readFrom = ByteString.readFrom
unsignedLexicographicalComparator = ByteString.unsignedLexicographicalComparator
