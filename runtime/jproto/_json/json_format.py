"""The class `JsonFormat`, with its printer, parser and type registry."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, TypeAlias, overload

from jproto._deprecation import deprecated
from jproto._json import parser, printer
from jproto._lang import IllegalArgumentException, IllegalStateException, JavaObject
from jproto._message.builder import Builder as MessageBuilder
from jproto._message.reading import MessageOrBuilder
from jproto._reflect import type_registry
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._text.access import checked, message_of
from jproto._text.streams import Appendable, Readable, read_text, write_text

if TYPE_CHECKING:
    from jproto._layout.layout import Field

_PUBLIC = "com.google.protobuf.util.JsonFormat"
_NO_TYPES = type_registry.TypeRegistry.getEmptyTypeRegistry()
_DEFAULTS_ALREADY_SET = "JsonFormat includingDefaultValueFields has already been set."


class TypeRegistry(JavaObject):
    """The message types that an `Any` may hold."""

    __module__ = _PUBLIC
    __slots__ = ("_types",)

    class Builder(JavaObject):
        """Collects types. It can build only once."""

        __module__ = _PUBLIC
        __slots__ = ("_types",)

        def __init__(self) -> None:
            self._types = type_registry.TypeRegistry.newBuilder()

        def add(self, messageTypes: Descriptor | Iterable[Descriptor], /) -> Self:
            """Add every message of these types' files and of all that they import."""
            self._types.add(messageTypes)
            return self

        def build(self) -> TypeRegistry:
            return TypeRegistry(self._types.build())

    def __init__(self, types: type_registry.TypeRegistry, /) -> None:
        self._types = types

    @staticmethod
    def getEmptyTypeRegistry() -> TypeRegistry:
        return _EMPTY

    @staticmethod
    def newBuilder() -> TypeRegistry.Builder:
        return TypeRegistry.Builder()

    def find(self, name: str, /) -> Descriptor | None:
        return self._types.find(name)


_EMPTY = TypeRegistry(_NO_TYPES)
_EitherRegistry: TypeAlias = TypeRegistry | type_registry.TypeRegistry


def _only_registry(
    present: type_registry.TypeRegistry, registry: _EitherRegistry
) -> type_registry.TypeRegistry:
    if present is not _NO_TYPES:
        raise IllegalArgumentException("Only one registry is allowed.")
    if isinstance(registry, TypeRegistry):
        return registry._types
    return checked(registry, type_registry.TypeRegistry)


class Printer(JavaObject):
    """Prints JSON. Each option returns a new printer."""

    __module__ = _PUBLIC
    __slots__ = ("_options",)

    def __init__(self, options: printer.Options, /) -> None:
        self._options = options

    def usingTypeRegistry(self, registry: _EitherRegistry, /) -> Printer:
        types = _only_registry(self._options.types, registry)
        return Printer(self._options._replace(types=types))

    @overload
    @deprecated("Use alwaysPrintFieldsWithNoPresence().")
    def includingDefaultValueFields(self) -> Printer: ...
    @overload
    def includingDefaultValueFields(
        self, fields: Iterable[FieldDescriptor], /
    ) -> Printer: ...
    def includingDefaultValueFields(self, *arguments: Any) -> Printer:
        """Also print unset fields, or these ones, except messages and oneof members.

        Overloads:
            includingDefaultValueFields()
            includingDefaultValueFields(fields)
        """
        if not arguments:
            return self._showing(printer.has_printable_default, _DEFAULTS_ALREADY_SET)
        if len(arguments) > 1:
            raise TypeError("Expected one set of fields")
        chosen = {checked(field, FieldDescriptor) for field in arguments[0] or ()}
        if not chosen:
            raise IllegalArgumentException(
                "Non-empty Set must be supplied for includingDefaultValueFields."
            )
        return self._showing(printer.among(chosen), _DEFAULTS_ALREADY_SET)

    def alwaysPrintFieldsWithNoPresence(self) -> Printer:
        """Also print empty lists and maps, and zeros that have no presence."""
        conflict = "Only one of the JsonFormat defaults options can be set."
        return self._showing(printer.has_no_presence, conflict)

    def _showing(self, shows_unset: Callable[[Field], bool], conflict: str) -> Printer:
        if self._options.shows_unset is not None:
            raise IllegalStateException(conflict)
        return Printer(self._options._replace(shows_unset=shows_unset))

    def printingEnumsAsInts(self) -> Printer:
        if self._options.enums_as_ints:
            raise IllegalStateException(
                "JsonFormat printingEnumsAsInts has already been set."
            )
        return Printer(self._options._replace(enums_as_ints=True))

    def preservingProtoFieldNames(self) -> Printer:
        return Printer(self._options._replace(proto_names=True))

    def omittingInsignificantWhitespace(self) -> Printer:
        return Printer(self._options._replace(compact=True))

    def sortingMapKeys(self) -> Printer:
        return Printer(self._options._replace(sort_keys=True))

    def print(self, message: MessageOrBuilder, /) -> str:
        return printer.Writer(self._options).text(message_of(message))

    def appendTo(self, message: MessageOrBuilder, output: Appendable, /) -> None:
        write_text(output, self.print(message))


class Parser(JavaObject):
    """Parses JSON. Each option returns a new parser."""

    __module__ = _PUBLIC
    __slots__ = ("_options",)

    def __init__(self, options: parser.Options, /) -> None:
        self._options = options

    def usingTypeRegistry(self, registry: _EitherRegistry, /) -> Parser:
        types = _only_registry(self._options.types, registry)
        return Parser(self._options._replace(types=types))

    def ignoringUnknownFields(self) -> Parser:
        """Skip unknown fields and unknown enum values."""
        return Parser(self._options._replace(ignore_unknown=True))

    def strict(self) -> Parser:
        """Refuse all that protobuf's specification forbids. Java has no such option."""
        return Parser(self._options._replace(strict=True))

    def merge(self, source: str | Readable, builder: MessageBuilder, /) -> None:
        """Merge JSON into the builder, in which the fields that it names must be unset."""
        checked(builder, MessageBuilder)
        parser.merge(read_text(source), builder, self._options)


_Printer: TypeAlias = Printer
_Parser: TypeAlias = Parser
_TypeRegistry: TypeAlias = TypeRegistry
_PRINTER = Printer(printer.Options(_NO_TYPES))
_PARSER = Parser(parser.Options(_NO_TYPES))


class JsonFormat:
    """Prints and parses protobuf's JSON mapping."""

    __module__ = _PUBLIC

    Printer: TypeAlias = _Printer
    Parser: TypeAlias = _Parser
    TypeRegistry: TypeAlias = _TypeRegistry

    def __init__(self) -> None:
        raise TypeError("JsonFormat has only static methods")

    @staticmethod
    def printer() -> _Printer:
        return _PRINTER

    @staticmethod
    def parser() -> _Parser:
        return _PARSER
