"""`com.google.common.truth.ThrowableSubject`."""

from jproto._truth.throwables import ThrowableSubject as ThrowableSubject
