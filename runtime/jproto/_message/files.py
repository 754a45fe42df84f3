"""Ties the classes of a generated module to the descriptors of its `.proto` file."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from jproto._java.lazy import lazy
from jproto._message.dependencies import import_in_turn, import_outstanding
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
        multiple_files: bool = False,
        renamed: Mapping[str, str] | None = None,
        extending_modules: Sequence[str] = (),
        plain: bool = False,
    ) -> None:
        """No type comes from `optional_imports`, so they need not have been generated.

        With `multiple_files`, a top-level type may be defined in a module of its own
        beside `module`. That has the type's name, unless it is in `renamed`.
        `extending_modules` are those of them that declare extensions.
        `plain` says that no message here has a required field or an extension range.
        """
        self.module = module
        self._serialized = serialized
        self._imports = imports
        self._optional_imports = optional_imports
        self._multiple_files = multiple_files
        self._renamed = renamed or {}
        self._extending_modules = extending_modules
        self._plain = plain
        self.classes: dict[str, Any] = {}
        """Those that have been defined so far, by full name."""
        self.extensions: dict[str, Any] = {}
        """Likewise."""
        # A reload of this module does not define the classes of others again.
        earlier = _namespace(module).get("_file")
        if multiple_files and earlier and earlier._serialized == serialized:
            self.__dict__ = vars(earlier)

    def import_dependencies(self) -> None:
        import_in_turn(self._imports)

    def _sibling(self, name: str) -> Any:
        package, dot, _ = self.module.rpartition(".")
        return importlib.import_module(package + dot + name)

    def class_beside(self, name: str) -> Any:
        """The `__getattr__` of the file's module, which offers all its classes."""
        offered = _namespace(self.module).get("__all__", ())
        if name in offered:
            return getattr(self._sibling(name), name)
        # A stored pickle of a getter names a private class, such as `_A_BOrBuilder`.
        if name.startswith("_") and name.rstrip("_").endswith(("OrBuilder", "Stub")):
            for owner in set(offered).difference(_namespace(self.module)):
                if name.lstrip("_").startswith(owner.lstrip("_")):
                    if name in vars(found := self._sibling(owner)):
                        return vars(found)[name]
        raise AttributeError(f"module {self.module!r} has no attribute {name!r}")

    def find_class(self, full_name: str) -> Any:
        """That of a message or an enum, whose module this imports if need be."""
        if full_name not in self.classes and self._multiple_files:
            package = self.descriptor.getPackage()
            top_level = full_name.removeprefix(f"{package}.").partition(".")[0]
            module = self._sibling(self._renamed.get(top_level, top_level))
            if vars(module._file) is not vars(self):
                raise ImportError(
                    f"{module.__name__} and {self.module} were loaded from different "
                    "versions of their schema. Restart Python, or reload "
                    f"{self.module} and then the module of each of its classes."
                )
        return self.classes.get(full_name)

    def all_extensions(self) -> dict[str, Any]:
        """Those declared at any depth, by full name."""
        for module in self._extending_modules:
            self._sibling(module)
        return self.extensions

    @lazy
    def _dependencies(self) -> list[File]:
        imported = [file_of(module) for module in self._imports]
        for module in self._optional_imports:
            try:
                imported.append(file_of(module))
            except ModuleNotFoundError:
                continue
        return imported

    @lazy
    def descriptor(self) -> FileDescriptor:
        for file in self._undescribed_dependencies():
            file.descriptor  # noqa: B018
        dependencies = [file.descriptor for file in self._dependencies]
        needed = dependencies[: len(self._imports)]
        descriptor = facts.generated_file(
            self._serialized,
            dependencies,
            lambda: self.all_extensions().values(),
            self.module,
            self._plain and all(map(facts.is_plain, needed)),
        )
        _FILES[descriptor] = self
        return descriptor

    def _undescribed_dependencies(self) -> list[File]:
        """At any distance, each after its own, so that describing them never recurses."""
        ordered, seen = [], {self}
        stack = [(self, iter(self._dependencies))]
        while stack:
            file = next(stack[-1][1], None)
            if file is None:
                ordered.append(stack.pop()[0])
            elif file not in seen and "descriptor" not in vars(file):
                seen.add(file)
                stack.append((file, iter(file._dependencies)))
        return ordered[:-1]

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


def _namespace(module: str) -> dict[str, Any]:
    return getattr(sys.modules.get(module), "__dict__", {})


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
    return _FILES[descriptor.getFile()].find_class(descriptor.getFullName())


def find_generated_class(descriptor: Descriptor | EnumDescriptor) -> Any:
    """None for a type that was described at run time."""
    file = _FILES.get(descriptor.getFile())
    return file and file.find_class(descriptor.getFullName())


def generated_extension(descriptor: FieldDescriptor) -> Any:
    """None for an extension that was described at run time."""
    file = _FILES.get(descriptor.getFile())
    return file and file.all_extensions().get(descriptor.getFullName())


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
        for extension in cls._file.all_extensions().values():
            if not hasattr(registry, "add"):
                raise wrong_type(registry, "an ExtensionRegistry")
            registry.add(extension)


def _imported_files() -> list[File]:
    import_outstanding()
    return [outer_class._file for outer_class in GeneratedFile.__subclasses__()]


def imported_extensions(names: set[str]) -> ExtensionRegistry:
    """Those with these full names whose bindings have been imported."""
    registry = ExtensionRegistry.newInstance()
    for file in _imported_files() if names else ():
        extensions = file.all_extensions()
        for name in names & extensions.keys():
            registry.add(extensions[name])
    return registry


def every_imported_extension(preferred: set[str]) -> ExtensionRegistry:
    """Of two with one number, that whose full name is `preferred`."""
    registry = ExtensionRegistry.newInstance()
    named = [
        pair for file in _imported_files() for pair in file.all_extensions().items()
    ]
    for _, extension in sorted(named, key=lambda pair: pair[0] in preferred):
        registry.add(extension)
    return registry
