"""`com.google.common.truth.Subject`."""

from jproto._truth.subject import Factory as Factory
from jproto._truth.subject import Subject as Subject
