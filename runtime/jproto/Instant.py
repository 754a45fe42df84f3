"""`Instant` and its static members."""

from jproto._jdk.times import Instant as Instant

EPOCH = Instant.EPOCH
now = Instant.now
ofEpochMilli = Instant.ofEpochMilli
ofEpochSecond = Instant.ofEpochSecond
