"""`com.google.protobuf.util.Timestamps` and its static members."""

from jproto._util.timestamps import Timestamps as Timestamps

EPOCH = Timestamps.EPOCH
MAX_VALUE = Timestamps.MAX_VALUE
MIN_VALUE = Timestamps.MIN_VALUE
add = Timestamps.add
between = Timestamps.between
checkValid = Timestamps.checkValid
comparator = Timestamps.comparator
compare = Timestamps.compare
fromDate = Timestamps.fromDate
fromDatetime = Timestamps.fromDatetime
fromMicros = Timestamps.fromMicros
fromMillis = Timestamps.fromMillis
fromNanos = Timestamps.fromNanos
fromSeconds = Timestamps.fromSeconds
isValid = Timestamps.isValid
now = Timestamps.now
parse = Timestamps.parse
parseUnchecked = Timestamps.parseUnchecked
subtract = Timestamps.subtract
toDatetime = Timestamps.toDatetime
toMicros = Timestamps.toMicros
toMillis = Timestamps.toMillis
toNanos = Timestamps.toNanos
toSeconds = Timestamps.toSeconds
toString = Timestamps.toString
