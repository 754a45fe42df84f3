"""`com.google.common.truth.ClassSubject`."""

from jproto._truth.values import ClassSubject as ClassSubject
