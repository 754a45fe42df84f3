"""The class `TextFormat`."""

from __future__ import annotations

from typing import Any, TypeAlias, TypeVar, overload

from jproto._core import storage
from jproto._deprecation import deprecated
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._message.builder import Builder
from jproto._message.generated import type_of
from jproto._message.message import Message
from jproto._message.printer import Options, unsigned32
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import FieldDescriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._text import errors, parser_api, printer_api
from jproto._text.access import checked
from jproto._text.printer import Writer
from jproto._text.streams import Appendable, Readable, write_text
from jproto._wire import bytestring, escapes
from jproto._wire.bytestring import ByteString
from jproto._wire.unknown_fields import UnknownFieldSet
from jproto._wire.unknown_text import unsigned64

_M = TypeVar("_M", bound=Message)
_Printable: TypeAlias = MessageOrBuilder | UnknownFieldSet

_PRINTER = printer_api.Printer(Options())
_UNICODE_PRINTER = _PRINTER.escapingNonAscii(False)
_DEBUG_PRINTER = printer_api.Printer(Options(redact=True))
_PARSER = parser_api.Parser.newBuilder().build()
_SCALAR_WIRE_TYPES = {0: "VARINT", 1: "FIXED64", 5: "FIXED32"}


class TextFormat:
    """Prints and parses protobuf's text format."""

    __module__ = "com.google.protobuf.TextFormat"

    Printer: TypeAlias = printer_api.Printer
    Parser: TypeAlias = parser_api.Parser
    ParseException: TypeAlias = errors.ParseException
    UnknownFieldParseException: TypeAlias = errors.UnknownFieldParseException
    InvalidEscapeSequenceException: TypeAlias = escapes.InvalidEscapeSequenceException

    def __init__(self) -> None:
        raise TypeError("TextFormat has only static methods")

    @staticmethod
    def printer() -> printer_api.Printer:
        return _PRINTER

    @staticmethod
    def defaultFormatPrinter() -> printer_api.Printer:
        """The printer behind `toString()`."""
        return _PRINTER

    @staticmethod
    def debugFormatPrinter() -> printer_api.Printer:
        """A printer that hides `debug_redact` fields and unknown values."""
        return _DEBUG_PRINTER

    @overload
    @staticmethod
    def shortDebugString(source: _Printable, /) -> str: ...
    @overload
    @staticmethod
    def shortDebugString(field: FieldDescriptor, value: Any, /) -> str: ...
    @staticmethod
    @deprecated("Use printer().emittingSingleLine(True).")
    def shortDebugString(*arguments: Any) -> str:
        """The text on one line.

        Overloads:
            shortDebugString(source)
            shortDebugString(field, value)
        """
        text: str = _PRINTER.shortDebugString(*arguments)
        return text

    @staticmethod
    @deprecated("Use printer().print.")
    def print(source: _Printable, output: Appendable, /) -> None:
        _PRINTER.print(source, output)

    @staticmethod
    @deprecated("Use printer().escapingNonAscii(False).print.")
    def printUnicode(source: _Printable, output: Appendable, /) -> None:
        _UNICODE_PRINTER.print(source, output)

    @staticmethod
    @deprecated("Use printer().printToString.")
    def printToString(source: _Printable, /) -> str:
        return _PRINTER.printToString(source)

    @staticmethod
    @deprecated("Use printer().escapingNonAscii(False).printToString.")
    def printToUnicodeString(source: _Printable, /) -> str:
        return _UNICODE_PRINTER.printToString(source)

    @staticmethod
    @deprecated("Use printer().printField.")
    def printField(field: FieldDescriptor, value: Any, output: Appendable, /) -> None:
        _PRINTER.printField(field, value, output)

    @staticmethod
    @deprecated("Use printer().printFieldToString.")
    def printFieldToString(field: FieldDescriptor, value: Any, /) -> str:
        return _PRINTER.printFieldToString(field, value)

    @staticmethod
    @deprecated("Use printer().printFieldValue.")
    def printFieldValue(
        field: FieldDescriptor, value: Any, output: Appendable, /
    ) -> None:
        _PRINTER.printFieldValue(field, value, output)

    @staticmethod
    @deprecated("Use printer().escapingNonAscii(False).printFieldValue.")
    def printUnicodeFieldValue(
        field: FieldDescriptor, value: Any, output: Appendable, /
    ) -> None:
        _UNICODE_PRINTER.printFieldValue(field, value, output)

    @staticmethod
    def printUnknownFieldValue(
        tag: int, value: int | ByteString | UnknownFieldSet, output: Appendable, /
    ) -> None:
        """Print a value of the wire type that `tag` has."""
        writer, wire_type = Writer(Options()), checked(tag, int) & 7
        if wire_type in _SCALAR_WIRE_TYPES:
            kind = _SCALAR_WIRE_TYPES[wire_type]
            text = writer.unknown_scalar(kind, checked(value, int))
        elif wire_type == 2:
            text = writer.unknown_bytes("", checked(value, ByteString)).text()[:-1]
        elif wire_type == 3:
            text = writer.unknown_fields(checked(value, UnknownFieldSet)).text()
        else:
            raise IllegalArgumentException(f"Bad tag: {tag}")
        write_text(output, text)

    @staticmethod
    def unsignedToString(value: int, bits: int = 64, /) -> str:
        """A signed value as unsigned. Pass 32 where Java's argument is an `int`."""
        if bits not in (32, 64):
            raise ValueError(f"bits must be 32 or 64, not {bits!r}")
        return (unsigned32 if bits == 32 else unsigned64)(checked(value, int))

    @staticmethod
    def getParser() -> parser_api.Parser:
        return _PARSER

    @overload
    @staticmethod
    def merge(source: str | Readable, builder: Builder, /) -> None: ...
    @overload
    @staticmethod
    def merge(
        source: str | Readable, registry: ExtensionRegistry, builder: Builder, /
    ) -> None: ...
    @staticmethod
    def merge(source: str | Readable, /, *arguments: Any) -> None:
        """Merge the text into the builder. Fields read before an error stay in it.

        Overloads:
            merge(source, builder)
            merge(source, registry, builder)
        """
        _PARSER.merge(source, *arguments)

    @overload
    @staticmethod
    def parse(source: str | Readable, messageClass: type[_M], /) -> _M: ...
    @overload
    @staticmethod
    def parse(
        source: str | Readable, registry: ExtensionRegistry, messageClass: type[_M], /
    ) -> _M: ...
    @staticmethod
    def parse(source: str | Readable, /, *arguments: Any) -> Message:
        """The message of a generated class that the text describes.

        Overloads:
            parse(source, messageClass)
            parse(source, registry, messageClass)
        """
        registry, target = parser_api.registry_and_target(arguments)
        layout = type_of(target)
        if layout is None:
            error = NullPointerException if target is None else TypeError
            raise error(f"Expected a generated message class, not {target!r}")
        builder: Builder = storage.new_builder(layout)
        _PARSER.merge(source, registry, builder)
        return builder.build()

    @staticmethod
    def escapeBytes(data: ByteString | bytes | bytearray | memoryview, /) -> str:
        if not isinstance(data, bytes | bytearray | memoryview):
            data = checked(data, ByteString).toByteArray()
        return escapes.escape_bytes(bytes(data))

    @staticmethod
    def unescapeBytes(text: str, /) -> ByteString:
        return bytestring.wrap(escapes.unescape(checked(text, str)))

    @staticmethod
    def escapeDoubleQuotesAndBackslashes(text: str, /) -> str:
        return escapes.escape_quotes(checked(text, str))
