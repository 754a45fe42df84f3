"""`ImmutableList` and its static members."""

from jproto._java.immutable import ImmutableList as ImmutableList

Builder = ImmutableList.Builder
builder = ImmutableList.builder
copyOf = ImmutableList.copyOf
of = ImmutableList.of
sortedCopyOf = ImmutableList.sortedCopyOf
toImmutableList = ImmutableList.toImmutableList
