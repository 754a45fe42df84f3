"""`com.google.common.truth.ComparableSubject`."""

from jproto._truth.values import ComparableSubject as ComparableSubject
