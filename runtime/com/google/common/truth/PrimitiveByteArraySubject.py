"""`com.google.common.truth.PrimitiveByteArraySubject`."""

from jproto._truth.values import PrimitiveByteArraySubject as PrimitiveByteArraySubject
