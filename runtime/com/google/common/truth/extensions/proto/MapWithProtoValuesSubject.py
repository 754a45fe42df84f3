"""`com.google.common.truth.extensions.proto.MapWithProtoValuesSubject`."""

from jproto._truth.protos import MapWithProtoValuesSubject as MapWithProtoValuesSubject
