"""`Iterables` and its static members."""

from jproto._jdk.collection_tools import Iterables as Iterables

concat = Iterables.concat
filter = Iterables.filter
get = Iterables.get
getLast = Iterables.getLast
getOnlyElement = Iterables.getOnlyElement
limit = Iterables.limit
skip = Iterables.skip
transform = Iterables.transform
