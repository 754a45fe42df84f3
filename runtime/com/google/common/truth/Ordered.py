"""`com.google.common.truth.Ordered`."""

from jproto._truth.containers import Ordered as Ordered
