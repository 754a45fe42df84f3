"""`com.google.protobuf.DebugFormat`."""

from jproto._text.printer_api import DebugFormat as DebugFormat

multiline = DebugFormat.multiline
singleLine = DebugFormat.singleLine
