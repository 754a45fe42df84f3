"""`IntStream` and its static members."""

from jproto._java.number_streams import IntStream as IntStream

concat = IntStream.concat
empty = IntStream.empty
generate = IntStream.generate
iterate = IntStream.iterate
of = IntStream.of
range = IntStream.range
rangeClosed = IntStream.rangeClosed
