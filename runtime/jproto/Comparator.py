"""`Comparator` and its static members."""

from jproto._java.comparator import Comparator as Comparator

comparing = Comparator.comparing
comparingDouble = Comparator.comparingDouble
comparingInt = Comparator.comparingInt
comparingLong = Comparator.comparingLong
naturalOrder = Comparator.naturalOrder
nullsFirst = Comparator.nullsFirst
nullsLast = Comparator.nullsLast
reverseOrder = Comparator.reverseOrder
