"""`com.google.common.truth.extensions.proto.ProtoTruth` and its static members."""

from jproto._truth.truth import ProtoTruth as ProtoTruth

assertThat = ProtoTruth.assertThat
protos = ProtoTruth.protos
