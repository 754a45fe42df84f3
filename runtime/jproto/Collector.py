"""`Collector` and its static members."""

from jproto._java.collector import Collector as Collector

of = Collector.of
