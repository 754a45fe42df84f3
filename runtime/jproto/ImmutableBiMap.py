"""`ImmutableBiMap` and its static members."""

from jproto._java.immutable import ImmutableBiMap as ImmutableBiMap

Builder = ImmutableBiMap.Builder
builder = ImmutableBiMap.builder
copyOf = ImmutableBiMap.copyOf
of = ImmutableBiMap.of
toImmutableBiMap = ImmutableBiMap.toImmutableBiMap
toImmutableMap = ImmutableBiMap.toImmutableMap
