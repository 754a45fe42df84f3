"""`Multimap` and its static members."""

from jproto._jdk.multimaps import Multimap as Multimap

Builder = Multimap.Builder
collector = Multimap.collector
