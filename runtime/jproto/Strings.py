"""`Strings` and its static members."""

from jproto._jdk.text_tools import Strings as Strings

lenientFormat = Strings.lenientFormat
padEnd = Strings.padEnd
padStart = Strings.padStart
