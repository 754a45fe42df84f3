"""`com.google.common.truth.Subject`."""

from jproto._truth.subject import Subject as Subject

Factory = Subject.Factory
