"""`com.google.protobuf.MapEntry`."""

from jproto._core.dynamic import MapEntry as MapEntry
