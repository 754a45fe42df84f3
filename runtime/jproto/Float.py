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
hashCode = Float.hashCode
intBitsToFloat = Float.intBitsToFloat
parseFloat = Float.parseFloat
toString = Float.toString

# Without the class methods of Python's `float`.
__all__ = [
    "Float",
    "BYTES",
    "MAX_VALUE",
    "MIN_VALUE",
    "NEGATIVE_INFINITY",
    "NaN",
    "POSITIVE_INFINITY",
    "SIZE",
    "compare",
    "floatToIntBits",
    "floatToRawIntBits",
    "hashCode",
    "intBitsToFloat",
    "parseFloat",
    "toString",
]
