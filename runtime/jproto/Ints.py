"""`Ints` and its static members."""

from jproto._jdk.primitives import Ints as Ints

checkedCast = Ints.checkedCast
saturatedCast = Ints.saturatedCast
tryParse = Ints.tryParse
