"""`com.google.common.truth.DoubleSubject`."""

from jproto._truth.values import NumberSubject as _NumberSubject

DoubleSubject = _NumberSubject
