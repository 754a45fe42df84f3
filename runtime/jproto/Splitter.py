"""`Splitter` and its static members."""

from jproto._jdk.text_tools import Splitter as Splitter

on = Splitter.on
