"""`String` and its static members."""

from jproto._jdk.strings import String as String

charAt = String.charAt
chars = String.chars
codePointAt = String.codePointAt
codePoints = String.codePoints
compareTo = String.compareTo
compareToIgnoreCase = String.compareToIgnoreCase
equalsIgnoreCase = String.equalsIgnoreCase
format = String.format
fromBytes = String.fromBytes
fromChars = String.fromChars
getBytes = String.getBytes
hashCode = String.hashCode
indexOf = String.indexOf
isBlank = String.isBlank
join = String.join
lastIndexOf = String.lastIndexOf
length = String.length
lines = String.lines
matches = String.matches
repeat = String.repeat
replaceAll = String.replaceAll
replaceFirst = String.replaceFirst
split = String.split
startsWith = String.startsWith
strip = String.strip
stripLeading = String.stripLeading
stripTrailing = String.stripTrailing
substring = String.substring
toCharArray = String.toCharArray
trim = String.trim
valueOf = String.valueOf
