"""`Character` and its static members."""

from jproto._jdk.characters import Character as Character

digit = Character.digit
forDigit = Character.forDigit
isDigit = Character.isDigit
isHighSurrogate = Character.isHighSurrogate
isLetter = Character.isLetter
isLetterOrDigit = Character.isLetterOrDigit
isLowSurrogate = Character.isLowSurrogate
isLowerCase = Character.isLowerCase
isSurrogate = Character.isSurrogate
isUpperCase = Character.isUpperCase
isWhitespace = Character.isWhitespace
toChars = Character.toChars
toLowerCase = Character.toLowerCase
toUpperCase = Character.toUpperCase
