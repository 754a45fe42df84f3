"""`ImmutableMap` and its static members."""

from jproto._java.immutable import ImmutableMap as ImmutableMap

Builder = ImmutableMap.Builder
builder = ImmutableMap.builder
copyOf = ImmutableMap.copyOf
of = ImmutableMap.of
toImmutableMap = ImmutableMap.toImmutableMap
