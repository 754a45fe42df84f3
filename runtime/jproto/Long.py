"""`Long` and its static members."""

from jproto._jdk.boxed import Long as Long

BYTES = Long.BYTES
MAX_VALUE = Long.MAX_VALUE
MIN_VALUE = Long.MIN_VALUE
SIZE = Long.SIZE
bitCount = Long.bitCount
compare = Long.compare
compareUnsigned = Long.compareUnsigned
decode = Long.decode
divideUnsigned = Long.divideUnsigned
fromNumber = Long.fromNumber
hashCode = Long.hashCode
highestOneBit = Long.highestOneBit
numberOfLeadingZeros = Long.numberOfLeadingZeros
numberOfTrailingZeros = Long.numberOfTrailingZeros
parseLong = Long.parseLong
parseUnsignedLong = Long.parseUnsignedLong
remainderUnsigned = Long.remainderUnsigned
reverseBytes = Long.reverseBytes
rotateLeft = Long.rotateLeft
rotateRight = Long.rotateRight
signum = Long.signum
sum = Long.sum
toBinaryString = Long.toBinaryString
toHexString = Long.toHexString
toOctalString = Long.toOctalString
toString = Long.toString
toUnsignedInt = Long.toUnsignedInt
toUnsignedLong = Long.toUnsignedLong
toUnsignedString = Long.toUnsignedString
valueOf = Long.valueOf
