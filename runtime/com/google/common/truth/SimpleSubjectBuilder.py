"""`com.google.common.truth.SimpleSubjectBuilder`."""

from jproto._truth.truth import SimpleSubjectBuilder as SimpleSubjectBuilder
