"""`UnsignedLong` and its static members."""

from jproto._jdk.primitives import UnsignedLong as UnsignedLong

MAX_VALUE = UnsignedLong.MAX_VALUE
ONE = UnsignedLong.ONE
ZERO = UnsignedLong.ZERO
fromLongBits = UnsignedLong.fromLongBits
valueOf = UnsignedLong.valueOf
