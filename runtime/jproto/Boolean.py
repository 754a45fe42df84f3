"""`Boolean` and its static members."""

from jproto._jdk.boxed import Boolean as Boolean

compare = Boolean.compare
parseBoolean = Boolean.parseBoolean
