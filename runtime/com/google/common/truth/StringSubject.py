"""`com.google.common.truth.StringSubject`."""

from jproto._truth.strings import StringSubject as StringSubject
