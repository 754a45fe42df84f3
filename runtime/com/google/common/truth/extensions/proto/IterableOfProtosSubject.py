"""`com.google.common.truth.extensions.proto.IterableOfProtosSubject`."""

from jproto._truth.protos import IterableOfProtosSubject as IterableOfProtosSubject
