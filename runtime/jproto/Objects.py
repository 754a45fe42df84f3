"""`Objects` and its static members."""

from jproto._jdk.objects import Objects as Objects

compareTo = Objects.compareTo
equals = Objects.equals
hash = Objects.hash
hashCode = Objects.hashCode
requireNonNull = Objects.requireNonNull
requireNonNullElse = Objects.requireNonNullElse
toString = Objects.toString
