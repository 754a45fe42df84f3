"""`Arguments` and its static members."""

from jproto._jdk.junit import Arguments as Arguments

of = Arguments.of
