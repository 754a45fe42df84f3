"""`Throwables` and its static members."""

from jproto._jdk.objects import Throwables as Throwables

getRootCause = Throwables.getRootCause
getStackTraceAsString = Throwables.getStackTraceAsString
throwIfInstanceOf = Throwables.throwIfInstanceOf
throwIfUnchecked = Throwables.throwIfUnchecked
