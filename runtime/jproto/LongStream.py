"""`LongStream` and its static members."""

from jproto._java.number_streams import LongStream as LongStream

concat = LongStream.concat
empty = LongStream.empty
generate = LongStream.generate
iterate = LongStream.iterate
of = LongStream.of
range = LongStream.range
rangeClosed = LongStream.rangeClosed
