"""`Integer` and its static members."""

from jproto._jdk.boxed import Integer as Integer

BYTES = Integer.BYTES
MAX_VALUE = Integer.MAX_VALUE
MIN_VALUE = Integer.MIN_VALUE
SIZE = Integer.SIZE
bitCount = Integer.bitCount
compare = Integer.compare
compareUnsigned = Integer.compareUnsigned
decode = Integer.decode
divideUnsigned = Integer.divideUnsigned
fromNumber = Integer.fromNumber
hashCode = Integer.hashCode
highestOneBit = Integer.highestOneBit
numberOfLeadingZeros = Integer.numberOfLeadingZeros
numberOfTrailingZeros = Integer.numberOfTrailingZeros
parseInt = Integer.parseInt
parseUnsignedInt = Integer.parseUnsignedInt
remainderUnsigned = Integer.remainderUnsigned
reverseBytes = Integer.reverseBytes
rotateLeft = Integer.rotateLeft
rotateRight = Integer.rotateRight
signum = Integer.signum
sum = Integer.sum
toBinaryString = Integer.toBinaryString
toHexString = Integer.toHexString
toOctalString = Integer.toOctalString
toString = Integer.toString
toUnsignedInt = Integer.toUnsignedInt
toUnsignedLong = Integer.toUnsignedLong
toUnsignedString = Integer.toUnsignedString
valueOf = Integer.valueOf
