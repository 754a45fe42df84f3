"""`TextFormat.Printer` and `DebugFormat`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

from jproto._deprecation import deprecated
from jproto._lang import IllegalArgumentException, JavaObject
from jproto._message.dynamic import dynamic_type
from jproto._message.printer import Options
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import FieldDescriptor
from jproto._reflect.registry import ExtensionRegistryLite
from jproto._reflect.type_registry import TypeRegistry
from jproto._text import access
from jproto._text.casts import cast_item, cast_value
from jproto._text.printer import Writer
from jproto._text.streams import Appendable, write_text
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._layout.layout import Field


class Printer(JavaObject):
    """Prints the text format. Each option returns a new printer."""

    __module__ = "com.google.protobuf.TextFormat"
    __slots__ = ("_options",)

    def __init__(self, options: Options, /) -> None:
        self._options = options

    def escapingNonAscii(self, escape: bool, /) -> Printer:
        """False leaves a string's other characters as they are, and not in octal."""
        return Printer(self._options._replace(escape_non_ascii=_flag(escape)))

    def emittingSingleLine(self, singleLine: bool, /) -> Printer:
        return Printer(self._options._replace(single_line=_flag(singleLine)))

    def usingShortRepeatedPrimitives(self, short: bool, /) -> Printer:
        """Print repeated scalars as `name: [1, 2]`."""
        return Printer(self._options._replace(short_repeated=_flag(short)))

    def usingTypeRegistry(self, registry: TypeRegistry, /) -> Printer:
        """Print an `Any` of one of these types as its content."""
        if self._options.types is not None:
            raise IllegalArgumentException("Only one typeRegistry is allowed.")
        if access.checked(registry, TypeRegistry) is registry.getEmptyTypeRegistry():
            return self
        return Printer(self._options._replace(types=registry))

    def usingExtensionRegistry(self, registry: ExtensionRegistryLite, /) -> Printer:
        """Name these extensions in the content of an `Any`."""
        if self._options.extensions is not None:
            raise IllegalArgumentException("Only one extensionRegistry is allowed.")
        access.checked(registry, ExtensionRegistryLite)
        if registry is registry.getEmptyRegistry():
            return self
        return Printer(self._options._replace(extensions=registry))

    def printToString(self, source: MessageOrBuilder | UnknownFieldSet, /) -> str:
        writer = Writer(self._options)
        if isinstance(source, UnknownFieldSet):
            return writer.unknown_fields(source).text()
        return writer.message(access.message_of(source)).text()

    def print(
        self, source: MessageOrBuilder | UnknownFieldSet, output: Appendable, /
    ) -> None:
        write_text(output, self.printToString(source))

    def printFieldToString(self, field: FieldDescriptor, value: Any, /) -> str:
        """A field with its name; `value` is what `getField` returns."""
        known = _known(field)
        return Writer(self._options).field(known, cast_value(known, value)).text()

    def printField(
        self, field: FieldDescriptor, value: Any, output: Appendable, /
    ) -> None:
        write_text(output, self.printFieldToString(field, value))

    def printFieldValue(
        self, field: FieldDescriptor, value: Any, output: Appendable, /
    ) -> None:
        """One value, or one item of a repeated field, without the field's name."""
        known = _known(field)
        write_text(output, Writer(self._options).value(known, cast_item(known, value)))

    @overload
    def shortDebugString(
        self, source: MessageOrBuilder | UnknownFieldSet, /
    ) -> str: ...
    @overload
    def shortDebugString(self, field: FieldDescriptor, value: Any, /) -> str: ...
    @deprecated("Use emittingSingleLine(True).")
    def shortDebugString(self, *arguments: Any) -> str:
        """The text on one line.

        Overloads:
            shortDebugString(source)
            shortDebugString(field, value)
        """
        return self.emittingSingleLine(True)._either(*arguments)

    def _either(self, *arguments: Any) -> str:
        if len(arguments) == 2:
            return self.printFieldToString(*arguments)
        return self.printToString(*arguments)


def _flag(value: bool) -> bool:
    return access.checked(value, bool)


def _known(field: FieldDescriptor) -> Field:
    owner = access.checked(field, FieldDescriptor).getContainingType()
    return dynamic_type(owner).field_for(field)


class DebugFormat(JavaObject):
    """The text format for logs: it hides `debug_redact` fields and unknown values."""

    __module__ = "com.google.protobuf.DebugFormat"
    __slots__ = ("_printer",)

    def __init__(self, printer: Printer, /) -> None:
        self._printer = printer

    @staticmethod
    def singleLine() -> DebugFormat:
        return DebugFormat(Printer(Options(redact=True, single_line=True)))

    @staticmethod
    def multiline() -> DebugFormat:
        return DebugFormat(Printer(Options(redact=True)))

    @overload
    def toString(self, /) -> str: ...
    @overload
    def toString(self, source: MessageOrBuilder | UnknownFieldSet, /) -> str: ...
    @overload
    def toString(self, field: FieldDescriptor, value: Any, /) -> str: ...
    def toString(self, *arguments: Any) -> str:
        """The debug text of a message or of one field.

        Overloads:
            toString()
            toString(source)
            toString(field, value)
        """
        return self._printer._either(*arguments) if arguments else str(self)

    def lazyToString(self, source: MessageOrBuilder | UnknownFieldSet, /) -> _LazyText:
        """An argument for a logger: the text is made only if `str()` asks for it."""
        return _LazyText(self, source)


class _LazyText:
    def __init__(
        self, debug_format: DebugFormat, source: MessageOrBuilder | UnknownFieldSet
    ) -> None:
        self._format = debug_format
        self._source = source

    def toString(self) -> str:
        return self._format.toString(self._source)

    __str__ = __repr__ = toString
