"""`OptionalLong` and its static members."""

from jproto._java.optional import OptionalLong as OptionalLong

empty = OptionalLong.empty
of = OptionalLong.of
