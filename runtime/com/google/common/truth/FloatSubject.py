"""`com.google.common.truth.FloatSubject`."""

from jproto._truth.values import NumberSubject as _NumberSubject

FloatSubject = _NumberSubject
