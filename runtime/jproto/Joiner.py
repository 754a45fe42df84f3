"""`Joiner` and its static members."""

from jproto._jdk.text_tools import Joiner as Joiner

on = Joiner.on
