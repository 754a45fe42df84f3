"""`com.google.common.truth.OptionalSubject`."""

from jproto._truth.values import OptionalSubject as OptionalSubject
