"""`Float` and its static members."""

from jproto._jdk.boxed import Float as Float

BYTES = Float.BYTES
MAX_VALUE = Float.MAX_VALUE
MIN_VALUE = Float.MIN_VALUE
NEGATIVE_INFINITY = Float.NEGATIVE_INFINITY
NaN = Float.NaN
POSITIVE_INFINITY = Float.POSITIVE_INFINITY
SIZE = Float.SIZE
compare = Float.compare
floatToIntBits = Float.floatToIntBits
floatToRawIntBits = Float.floatToRawIntBits
fromhex = Float.fromhex
hashCode = Float.hashCode
intBitsToFloat = Float.intBitsToFloat
parseFloat = Float.parseFloat
toString = Float.toString
