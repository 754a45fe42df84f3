"""`DoubleStream` and its static members."""

from jproto._java.number_streams import DoubleStream as DoubleStream

concat = DoubleStream.concat
empty = DoubleStream.empty
generate = DoubleStream.generate
iterate = DoubleStream.iterate
of = DoubleStream.of
