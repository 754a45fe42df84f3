"""`com.google.common.truth.extensions.proto.ProtoSubject`."""

from jproto._truth.protos import ProtoSubject as ProtoSubject
