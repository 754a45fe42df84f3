"""`com.google.protobuf.TextFormat`, its nested classes and its static methods."""

from jproto._text.errors import ParseException as ParseException
from jproto._text.errors import UnknownFieldParseException as UnknownFieldParseException
from jproto._text.parser_api import Parser as Parser
from jproto._text.printer_api import Printer as Printer
from jproto._text.text_format import TextFormat as TextFormat
from jproto._wire.escapes import (
    InvalidEscapeSequenceException as InvalidEscapeSequenceException,
)

debugFormatPrinter = TextFormat.debugFormatPrinter
defaultFormatPrinter = TextFormat.defaultFormatPrinter
escapeBytes = TextFormat.escapeBytes
escapeDoubleQuotesAndBackslashes = TextFormat.escapeDoubleQuotesAndBackslashes
getParser = TextFormat.getParser
merge = TextFormat.merge
parse = TextFormat.parse
print = TextFormat.print
printField = TextFormat.printField
printFieldToString = TextFormat.printFieldToString
printFieldValue = TextFormat.printFieldValue
printToString = TextFormat.printToString
printToUnicodeString = TextFormat.printToUnicodeString
printUnicode = TextFormat.printUnicode
printUnicodeFieldValue = TextFormat.printUnicodeFieldValue
printUnknownFieldValue = TextFormat.printUnknownFieldValue
printer = TextFormat.printer
shortDebugString = TextFormat.shortDebugString
unescapeBytes = TextFormat.unescapeBytes
unsignedToString = TextFormat.unsignedToString
