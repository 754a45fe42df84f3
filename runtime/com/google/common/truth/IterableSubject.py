"""`com.google.common.truth.IterableSubject`."""

from jproto._truth.iterables import IterableSubject as IterableSubject
