"""`com.google.protobuf.util.Durations` and its static members."""

from jproto._util.durations import Durations as Durations

MAX_VALUE = Durations.MAX_VALUE
MIN_VALUE = Durations.MIN_VALUE
ZERO = Durations.ZERO
add = Durations.add
checkNotNegative = Durations.checkNotNegative
checkPositive = Durations.checkPositive
checkValid = Durations.checkValid
comparator = Durations.comparator
compare = Durations.compare
fromDays = Durations.fromDays
fromHours = Durations.fromHours
fromMicros = Durations.fromMicros
fromMillis = Durations.fromMillis
fromMinutes = Durations.fromMinutes
fromNanos = Durations.fromNanos
fromSeconds = Durations.fromSeconds
fromTimedelta = Durations.fromTimedelta
isNegative = Durations.isNegative
isPositive = Durations.isPositive
isValid = Durations.isValid
parse = Durations.parse
parseUnchecked = Durations.parseUnchecked
subtract = Durations.subtract
toDays = Durations.toDays
toHours = Durations.toHours
toMicros = Durations.toMicros
toMillis = Durations.toMillis
toMinutes = Durations.toMinutes
toNanos = Durations.toNanos
toSeconds = Durations.toSeconds
toSecondsAsDouble = Durations.toSecondsAsDouble
toString = Durations.toString
toTimedelta = Durations.toTimedelta
