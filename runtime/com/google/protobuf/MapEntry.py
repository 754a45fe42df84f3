"""`com.google.protobuf.MapEntry`."""

from jproto._message.dynamic import MapEntry as MapEntry

Builder = MapEntry.Builder
