"""`Lists` and its static members."""

from jproto._jdk.collection_tools import Lists as Lists

partition = Lists.partition
reverse = Lists.reverse
transform = Lists.transform
