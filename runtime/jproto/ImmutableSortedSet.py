"""`ImmutableSortedSet` and its static members."""

from jproto._java.immutable_sorted import ImmutableSortedSet as ImmutableSortedSet

Builder = ImmutableSortedSet.Builder
builder = ImmutableSortedSet.builder
copyOf = ImmutableSortedSet.copyOf
copyOfSorted = ImmutableSortedSet.copyOfSorted
naturalOrder = ImmutableSortedSet.naturalOrder
of = ImmutableSortedSet.of
orderedBy = ImmutableSortedSet.orderedBy
reverseOrder = ImmutableSortedSet.reverseOrder
toImmutableSet = ImmutableSortedSet.toImmutableSet
toImmutableSortedSet = ImmutableSortedSet.toImmutableSortedSet
