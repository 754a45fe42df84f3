"""`TimeUnit` and its static members."""

from jproto._java.time_unit import TimeUnit as TimeUnit

DAYS = TimeUnit.DAYS
HOURS = TimeUnit.HOURS
MICROSECONDS = TimeUnit.MICROSECONDS
MILLISECONDS = TimeUnit.MILLISECONDS
MINUTES = TimeUnit.MINUTES
NANOSECONDS = TimeUnit.NANOSECONDS
SECONDS = TimeUnit.SECONDS
valueOf = TimeUnit.valueOf
values = TimeUnit.values
