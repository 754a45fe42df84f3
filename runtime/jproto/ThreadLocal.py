"""`ThreadLocal` and its static members."""

from jproto._jdk.threads import ThreadLocal as ThreadLocal

withInitial = ThreadLocal.withInitial
