"""`OptionalDouble` and its static members."""

from jproto._java.optional import OptionalDouble as OptionalDouble

empty = OptionalDouble.empty
of = OptionalDouble.of
