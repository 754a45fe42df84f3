"""`Byte` and its static members."""

from jproto._jdk.boxed import Byte as Byte

BYTES = Byte.BYTES
MAX_VALUE = Byte.MAX_VALUE
MIN_VALUE = Byte.MIN_VALUE
SIZE = Byte.SIZE
bitCount = Byte.bitCount
compare = Byte.compare
compareUnsigned = Byte.compareUnsigned
decode = Byte.decode
divideUnsigned = Byte.divideUnsigned
fromNumber = Byte.fromNumber
hashCode = Byte.hashCode
highestOneBit = Byte.highestOneBit
numberOfLeadingZeros = Byte.numberOfLeadingZeros
numberOfTrailingZeros = Byte.numberOfTrailingZeros
parseByte = Byte.parseByte
remainderUnsigned = Byte.remainderUnsigned
reverseBytes = Byte.reverseBytes
rotateLeft = Byte.rotateLeft
rotateRight = Byte.rotateRight
signum = Byte.signum
sum = Byte.sum
toBinaryString = Byte.toBinaryString
toHexString = Byte.toHexString
toOctalString = Byte.toOctalString
toString = Byte.toString
toUnsignedInt = Byte.toUnsignedInt
toUnsignedLong = Byte.toUnsignedLong
toUnsignedString = Byte.toUnsignedString
valueOf = Byte.valueOf
