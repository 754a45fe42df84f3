"""`Pattern` and its static members."""

from jproto._jdk.regex import Pattern as Pattern

CASE_INSENSITIVE = Pattern.CASE_INSENSITIVE
DOTALL = Pattern.DOTALL
MULTILINE = Pattern.MULTILINE
compile = Pattern.compile
matches = Pattern.matches
quote = Pattern.quote
