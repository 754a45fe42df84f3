"""Ties the classes of a generated module to the descriptors of its `.proto` file."""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from typing import Any

from jproto._java.lazy import lazy
from jproto._reflect import facts
from jproto._reflect.descriptors import (
    Descriptor,
    EnumDescriptor,
    FieldDescriptor,
    FileDescriptor,
)
from jproto._reflect.registry import ExtensionRegistry, ExtensionRegistryLite
from jproto._wire.checks import wrong_type

_FILES: dict[FileDescriptor, File] = {}


class File:
    """A generated module's schema. Nothing is parsed until a descriptor is needed."""

    def __init__(
        self,
        module: str,
        serialized: bytes,
        imports: Sequence[str] = (),
        optional_imports: Sequence[str] = (),
    ) -> None:
        """No type comes from `optional_imports`, so they need not have been generated."""
        self.module = module
        self._serialized = serialized
        self._imports = imports
        self._optional_imports = optional_imports
        self.classes: dict[str, Any] = {}
        self.extensions: dict[str, Any] = {}

    @lazy
    def descriptor(self) -> FileDescriptor:
        imported = [file_of(module) for module in self._imports]
        for module in self._optional_imports:
            try:
                imported.append(file_of(module))
            except ModuleNotFoundError:
                continue
        descriptor = facts.generated_file(
            self._serialized,
            [file.descriptor for file in imported],
            self.extensions.values,
        )
        _FILES[descriptor] = self
        return descriptor

    def find(self, full_name: str, finder: str) -> Any:
        """A descriptor of this file; `finder` names the method for its last step."""
        file = self.descriptor
        package = file.getPackage()
        *scopes, name = full_name.removeprefix(f"{package}.").split(".")
        scope: Any = file
        for step in scopes:
            scope = _message_in(scope, step)
        if finder == "findMessageTypeByName":
            return _message_in(scope, name)
        if finder == "findExtensionByName" and scope is not file:
            return scope.findFieldByName(name)
        return getattr(scope, finder)(name)


def _message_in(scope: Any, name: str) -> Any:
    if isinstance(scope, FileDescriptor):
        return scope.findMessageTypeByName(name)
    return scope.findNestedTypeByName(name)


def file_of(module: str) -> File:
    file: File = importlib.import_module(module)._file
    return file


def is_generated(file: FileDescriptor) -> bool:
    return file in _FILES


def generated_class(descriptor: Descriptor | EnumDescriptor) -> Any:
    return _FILES[descriptor.getFile()].classes[descriptor.getFullName()]


def find_generated_class(descriptor: Descriptor | EnumDescriptor) -> Any:
    """None for a type that was described at run time."""
    file = _FILES.get(descriptor.getFile())
    return file and file.classes.get(descriptor.getFullName())


def generated_extension(descriptor: FieldDescriptor) -> Any:
    """None for an extension that was described at run time."""
    file = _FILES.get(descriptor.getFile())
    return file and file.extensions[descriptor.getFullName()]


def unmangle(cls: type) -> None:
    """Give back their names to members such as `__x`, which Python renamed `_Cls__x`."""
    prefix = f"_{cls.__name__.lstrip('_')}__"
    if prefix == "___":
        return  # Nothing is renamed in a class called `_`.
    for name in [name for name in vars(cls) if name.startswith(prefix)]:
        setattr(cls, name[len(prefix) - 2 :], vars(cls)[name])


class GeneratedFile:
    """The base of an outer class."""

    _file: File

    def __init_subclass__(cls, file: File) -> None:
        cls._file = file
        unmangle(cls)

    def __init__(self) -> None:
        raise TypeError(f"{type(self).__qualname__} has only static members")

    @classmethod
    def getDescriptor(cls) -> FileDescriptor:
        return cls._file.descriptor

    @classmethod
    def registerAllExtensions(cls, registry: ExtensionRegistryLite, /) -> None:
        """Add every extension that the file declares, at any depth."""
        for extension in cls._file.extensions.values():
            if not hasattr(registry, "add"):
                raise wrong_type(registry, "an ExtensionRegistry")
            registry.add(extension)


def imported_extensions(names: set[str]) -> ExtensionRegistry:
    """Those with these full names whose bindings have been imported."""
    registry = ExtensionRegistry.newInstance()
    for outer_class in GeneratedFile.__subclasses__() if names else ():
        extensions = outer_class._file.extensions
        for name in names & extensions.keys():
            registry.add(extensions[name])
    return registry


def every_imported_extension(preferred: set[str]) -> ExtensionRegistry:
    """Of two with one number, that whose full name is `preferred`."""
    registry = ExtensionRegistry.newInstance()
    named = [
        pair
        for outer_class in GeneratedFile.__subclasses__()
        for pair in outer_class._file.extensions.items()
    ]
    for _, extension in sorted(named, key=lambda pair: pair[0] in preferred):
        registry.add(extension)
    return registry
