"""The generated files that are loaded. They play the part of C++'s linked ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from jproto._java.lazy import lazy
from jproto._message import files
from jproto._message.dynamic import DynamicMessage
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._reflect.field_types import JavaType
from jproto._reflect.registry import ExtensionRegistry

CLASSES: dict[str, Any] = {}
"""Message classes by full name, for the contents of an `Any`."""

EXTENDERS: dict[str, list[File]] = {}
"""The files that extend a message, by its full name."""

_FLAT_NAMES: dict[tuple[str, str], tuple[str, str]] = {}


class File(files.File):
    def __init__(
        self,
        module: str,
        serialized: bytes,
        imports: Sequence[str] = (),
        optional_imports: Sequence[str] = (),
        extends: Sequence[str] = (),
    ) -> None:
        super().__init__(module, serialized, imports, optional_imports)
        for name in extends:
            EXTENDERS.setdefault(name, []).append(self)

    def add_class(self, full_name: str, cls: type, flat_name: str) -> None:
        # The plugin settles such a clash, but cannot see what an earlier run wrote.
        package = self.module.rpartition("_files.")[0]
        claim = full_name, self.module
        other, module = _FLAT_NAMES.setdefault((package, flat_name), claim)
        if other != full_name:
            raise ImportError(
                f"{other} (in {module}) and {full_name} (in {self.module}) both need "
                f"the name {package}{flat_name}. Generate them in one run, or into two "
                "packages."
            )
        self.classes[full_name] = CLASSES[full_name] = cls

    @lazy
    def declared_extensions(self) -> dict[tuple[Descriptor, int], FieldDescriptor]:
        file = self.descriptor
        scopes: list[Any] = list(file.getMessageTypes())
        for scope in scopes:
            scopes += scope.getNestedTypes()
        return {
            (field.getContainingType(), field.getNumber()): field
            for scope in (file, *scopes)
            for field in scope.getExtensions()
        }


def find_extension(extendee: Descriptor, number: int) -> FieldDescriptor | None:
    for file in EXTENDERS.get(extendee.getFullName(), ()):
        if found := file.declared_extensions.get((extendee, number)):
            return found
    return None


def extensions_of(extendee: Descriptor) -> Iterator[FieldDescriptor]:
    for file in EXTENDERS.get(extendee.getFullName(), ()):
        for field in file.declared_extensions.values():
            if field.getContainingType() is extendee:
                yield field


def all_extensions() -> Iterator[FieldDescriptor]:
    for file in dict.fromkeys(file for group in EXTENDERS.values() for file in group):
        yield from file.declared_extensions.values()


def register(registry: ExtensionRegistry, fields: Iterable[FieldDescriptor]) -> None:
    """Make extensions known to the parsers of dynamic messages."""
    for field in fields:
        if field.getJavaType() is JavaType.MESSAGE:
            default = DynamicMessage.getDefaultInstance(field.getMessageType())
            registry.add(field, default)
        else:
            registry.add(field)
