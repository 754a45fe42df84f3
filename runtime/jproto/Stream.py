"""`Stream` and its static members."""

from jproto._java.streams import Stream as Stream

concat = Stream.concat
empty = Stream.empty
generate = Stream.generate
iterate = Stream.iterate
of = Stream.of
ofNullable = Stream.ofNullable
