"""`Sets` and its static members."""

from jproto._jdk.collection_tools import Sets as Sets

SetView = Sets.SetView
difference = Sets.difference
filter = Sets.filter
intersection = Sets.intersection
ofDistinct = Sets.ofDistinct
union = Sets.union
