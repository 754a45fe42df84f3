"""`Matcher` and its static members."""

from jproto._jdk.regex import Matcher as Matcher

quoteReplacement = Matcher.quoteReplacement
