"""`OptionalInt` and its static members."""

from jproto._java.optional import OptionalInt as OptionalInt

empty = OptionalInt.empty
of = OptionalInt.of
