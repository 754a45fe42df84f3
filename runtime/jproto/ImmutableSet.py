"""`ImmutableSet` and its static members."""

from jproto._java.immutable import ImmutableSet as ImmutableSet

Builder = ImmutableSet.Builder
builder = ImmutableSet.builder
copyOf = ImmutableSet.copyOf
of = ImmutableSet.of
toImmutableSet = ImmutableSet.toImmutableSet
