"""`com.google.common.truth.BooleanSubject`."""

from jproto._truth.values import BooleanSubject as BooleanSubject
