"""`ImmutableSortedMap` and its static members."""

from jproto._java.immutable_sorted import ImmutableSortedMap as ImmutableSortedMap

Builder = ImmutableSortedMap.Builder
builder = ImmutableSortedMap.builder
copyOf = ImmutableSortedMap.copyOf
copyOfSorted = ImmutableSortedMap.copyOfSorted
naturalOrder = ImmutableSortedMap.naturalOrder
of = ImmutableSortedMap.of
orderedBy = ImmutableSortedMap.orderedBy
reverseOrder = ImmutableSortedMap.reverseOrder
toImmutableMap = ImmutableSortedMap.toImmutableMap
toImmutableSortedMap = ImmutableSortedMap.toImmutableSortedMap
