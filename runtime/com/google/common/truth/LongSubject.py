"""`com.google.common.truth.LongSubject`."""

from jproto._truth.values import NumberSubject as _NumberSubject

LongSubject = _NumberSubject
