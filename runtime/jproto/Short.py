"""`Short` and its static members."""

from jproto._jdk.boxed import Short as Short

BYTES = Short.BYTES
MAX_VALUE = Short.MAX_VALUE
MIN_VALUE = Short.MIN_VALUE
SIZE = Short.SIZE
bitCount = Short.bitCount
compare = Short.compare
compareUnsigned = Short.compareUnsigned
decode = Short.decode
divideUnsigned = Short.divideUnsigned
fromNumber = Short.fromNumber
hashCode = Short.hashCode
highestOneBit = Short.highestOneBit
numberOfLeadingZeros = Short.numberOfLeadingZeros
numberOfTrailingZeros = Short.numberOfTrailingZeros
parseShort = Short.parseShort
remainderUnsigned = Short.remainderUnsigned
reverseBytes = Short.reverseBytes
rotateLeft = Short.rotateLeft
rotateRight = Short.rotateRight
signum = Short.signum
sum = Short.sum
toBinaryString = Short.toBinaryString
toHexString = Short.toHexString
toOctalString = Short.toOctalString
toString = Short.toString
toUnsignedInt = Short.toUnsignedInt
toUnsignedLong = Short.toUnsignedLong
toUnsignedString = Short.toUnsignedString
valueOf = Short.valueOf
