"""`Maps` and its static members."""

from jproto._jdk.collection_tools import Maps as Maps

toMap = Maps.toMap
transformValues = Maps.transformValues
uniqueIndex = Maps.uniqueIndex
