"""`Duration` and its static members."""

from jproto._jdk.times import Duration as Duration

ZERO = Duration.ZERO
between = Duration.between
ofDays = Duration.ofDays
ofHours = Duration.ofHours
ofMillis = Duration.ofMillis
ofMinutes = Duration.ofMinutes
ofNanos = Duration.ofNanos
ofSeconds = Duration.ofSeconds
