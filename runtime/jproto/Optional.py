"""`Optional` and its static members."""

from jproto._java.optional import Optional as Optional

empty = Optional.empty
of = Optional.of
ofNullable = Optional.ofNullable
