"""`com.google.common.truth.extensions.proto.ProtoFluentAssertion`."""

from jproto._truth.protos import ProtoSubject as _ProtoSubject

ProtoFluentAssertion = _ProtoSubject
