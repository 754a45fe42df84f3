"""`Longs` and its static members."""

from jproto._jdk.primitives import Longs as Longs

tryParse = Longs.tryParse
