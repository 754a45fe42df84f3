"""`TextFormat.Parser`, its builder and its policy."""

from __future__ import annotations

from typing import Any, ClassVar, Self, TypeAlias, overload

from jproto._java.enums import JavaEnum, new_constant
from jproto._lang import JavaObject
from jproto._message.builder import Builder as MessageBuilder
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.type_registry import TypeRegistry
from jproto._text import parser
from jproto._text.access import checked
from jproto._text.locations import TextFormatParseInfoTree
from jproto._text.streams import Readable, read_text

_PUBLIC = "com.google.protobuf.TextFormat"


class _Policy(JavaEnum):
    """Whether the text may set a singular field, or a oneof, that is already set."""

    __module__ = _PUBLIC
    __qualname__ = "Parser.SingularOverwritePolicy"

    ALLOW_SINGULAR_OVERWRITES: ClassVar[_Policy]
    FORBID_SINGULAR_OVERWRITES: ClassVar[_Policy]


_Policy.ALLOW_SINGULAR_OVERWRITES = new_constant(_Policy, "ALLOW_SINGULAR_OVERWRITES")
_Policy.FORBID_SINGULAR_OVERWRITES = new_constant(_Policy, "FORBID_SINGULAR_OVERWRITES")


class Parser(JavaObject):
    """Parses the text format. Safe to share, unless it records a parse info tree."""

    __module__ = _PUBLIC
    __slots__ = ("_options",)

    SingularOverwritePolicy: TypeAlias = _Policy

    class Builder(JavaObject):
        """Collects a parser's options."""

        __module__ = _PUBLIC
        __slots__ = ("_options",)

        def __init__(self) -> None:
            self._options = parser.Options(TypeRegistry.getEmptyTypeRegistry())

        def _set(self, **changes: Any) -> Self:
            self._options = self._options._replace(**changes)
            return self

        def setTypeRegistry(self, registry: TypeRegistry, /) -> Self:
            """The types that `[url] { ... }` may name inside an `Any`."""
            return self._set(types=checked(registry, TypeRegistry))

        def setAllowUnknownFields(self, allow: bool, /) -> Self:
            """Skip unknown fields and extensions, and log a warning."""
            return self._set(allow_unknown_fields=checked(allow, bool))

        def setAllowUnknownExtensions(self, allow: bool, /) -> Self:
            return self._set(allow_unknown_extensions=checked(allow, bool))

        def setSingularOverwritePolicy(self, policy: _Policy, /) -> Self:
            forbid = checked(policy, _Policy) is _Policy.FORBID_SINGULAR_OVERWRITES
            return self._set(forbid_overwrites=forbid)

        def setParseInfoTreeBuilder(
            self, tree: TextFormatParseInfoTree.Builder | None, /
        ) -> Self:
            if tree is not None:
                checked(tree, TextFormatParseInfoTree.Builder)
            return self._set(tree=tree)

        def setRecursionLimit(self, limit: int, /) -> Self:
            """How deep messages may nest; 100 unless set."""
            return self._set(recursion_limit=checked(limit, int))

        def build(self) -> Parser:
            return Parser(self._options)

    def __init__(self, options: parser.Options, /) -> None:
        self._options = options

    @staticmethod
    def newBuilder() -> Parser.Builder:
        return Parser.Builder()

    def strict(self) -> Parser:
        """Refuse all that protobuf's specification forbids. Java has no such option."""
        return Parser(self._options._replace(strict=True))

    @overload
    def merge(self, source: str | Readable, builder: MessageBuilder, /) -> None: ...
    @overload
    def merge(
        self,
        source: str | Readable,
        registry: ExtensionRegistry,
        builder: MessageBuilder,
        /,
    ) -> None: ...
    def merge(self, source: str | Readable, /, *arguments: Any) -> None:
        """Merge the text into the builder. Fields read before an error stay in it.

        Overloads:
            merge(source, builder)
            merge(source, registry, builder)
        """
        registry, target = registry_and_target(arguments)
        builder = checked(target, MessageBuilder)
        parser.merge(read_text(source), registry, builder, self._options)


def registry_and_target(arguments: tuple[Any, ...]) -> tuple[ExtensionRegistry, Any]:
    """Sort out the overloads, whose optional registry comes before the last argument."""
    if len(arguments) == 1:
        return ExtensionRegistry.getEmptyRegistry(), arguments[0]
    if len(arguments) != 2:
        raise TypeError("Expected (input, target) or (input, registry, target)")
    return checked(arguments[0], ExtensionRegistry), arguments[1]
