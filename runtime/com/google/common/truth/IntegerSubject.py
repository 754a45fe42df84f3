"""`com.google.common.truth.IntegerSubject`."""

from jproto._truth.values import NumberSubject as _NumberSubject

IntegerSubject = _NumberSubject
