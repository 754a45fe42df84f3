"""`Ascii` and its static members."""

from jproto._jdk.text_tools import Ascii as Ascii

equalsIgnoreCase = Ascii.equalsIgnoreCase
toLowerCase = Ascii.toLowerCase
toUpperCase = Ascii.toUpperCase
