"""`com.google.common.truth.MapSubject`."""

from jproto._truth.maps import MapSubject as MapSubject
