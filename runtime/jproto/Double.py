"""`Double` and its static members."""

from jproto._jdk.boxed import Double as Double

BYTES = Double.BYTES
MAX_VALUE = Double.MAX_VALUE
MIN_VALUE = Double.MIN_VALUE
NEGATIVE_INFINITY = Double.NEGATIVE_INFINITY
NaN = Double.NaN
POSITIVE_INFINITY = Double.POSITIVE_INFINITY
SIZE = Double.SIZE
compare = Double.compare
doubleToLongBits = Double.doubleToLongBits
doubleToRawLongBits = Double.doubleToRawLongBits
hashCode = Double.hashCode
longBitsToDouble = Double.longBitsToDouble
parseDouble = Double.parseDouble
toString = Double.toString
