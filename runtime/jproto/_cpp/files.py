"""The generated files that are loaded. They play the part of C++'s linked ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from jproto._java.lazy import lazy
from jproto._layout.layout import Field, Layout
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
        if extends:
            linked_extensions.cache_clear()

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


class _Linked(dict[Layout, Any]):
    """The core's table of extensions: those of the files that were loaded when it was
    made. A message is read lazily, and must be read as it was checked."""

    def __init__(self) -> None:
        self._extenders = {
            name: tuple(group) for name, group in EXTENDERS.copy().items()
        }

    def __missing__(self, layout: Layout) -> Any:
        fields = _Fields()
        for file in self._extenders.get(layout.name, ()):
            for (extendee, number), field in file.declared_extensions.items():
                if extendee is layout.descriptor:
                    fields.setdefault(number, layout.field_for(field))
        return self.setdefault(layout, fields)


class _Fields(dict[int, Field]):
    def __missing__(self, number: int) -> None:
        return None


linked_extensions = cache(_Linked)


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
