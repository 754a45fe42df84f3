"""`com.google.common.truth.StandardSubjectBuilder`."""

from jproto._truth.truth import StandardSubjectBuilder as StandardSubjectBuilder
