"""The names that a file defines and sees, for `FileDescriptor.buildFrom`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._reflect.declarations import write_file
from jproto._reflect.enum import EnumDescriptor
from jproto._reflect.errors import invalid
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.message import Descriptor

if TYPE_CHECKING:
    from jproto._reflect.file import FileDescriptor

_INT32_MAX = 2**31 - 1


class Symbols:
    """Refuses a name that is taken, and resolves type names by protobuf's scope rules."""

    def __init__(self, file: FileDescriptor, allow_unknown: bool) -> None:
        self._file = file
        self._allow_unknown = allow_unknown
        self._defined: set[str] = set()
        self._services = {s._full_name for f in file._visible for s in f._services}
        # Each package and its parents, with the first file that uses it.
        self._packages: dict[str, FileDescriptor] = {}
        for user in (*file._visible[1:], file):
            package = user._package
            while package:
                self._packages.setdefault(package, user)
                package = package.rpartition(".")[0]

    def define(self, symbol: GenericDescriptor) -> None:
        name, full_name = symbol._name, symbol._full_name
        if not name:
            raise invalid(symbol, "Missing name.")
        if not (name.isascii() and name.isidentifier()):
            raise invalid(symbol, f'"{name}" is not a valid identifier.')
        owner = self._packages.get(full_name, self._file)
        if owner is not self._file:
            where = f'in file "{owner._name}"'
            raise invalid(symbol, f'"{full_name}" is already defined {where}.')
        if full_name in self._defined:
            scope = full_name.rpartition(".")[0]
            where = f' in "{scope}"' if scope else ""
            raise invalid(symbol, f'"{name}" is already defined{where}.')
        self._defined.add(full_name)

    def resolve(
        self, name: str, user: GenericDescriptor, *, probably_enum: bool = False
    ) -> Descriptor | EnumDescriptor:
        """The type that `name` means where `user` is declared."""
        full_name = self._qualify(name, user._full_name)
        found = self._find_type(full_name)
        if found is not None:
            return found
        if not self._allow_unknown:
            raise invalid(user, f'"{name}" is not defined.')
        return _placeholder(type(self._file), full_name, probably_enum)

    def resolve_message(self, name: str, user: GenericDescriptor) -> Descriptor:
        found = self.resolve(name, user)
        if not isinstance(found, Descriptor):
            raise invalid(user, f'"{name}" is not a message type.')
        return found

    def _qualify(self, name: str, scope: str) -> str:
        """The innermost scope that holds the name's first part decides."""
        if name.startswith("."):
            return name[1:]
        first = name.partition(".")[0]
        while scope := scope.rpartition(".")[0]:
            start = f"{scope}.{first}"
            if start in self._packages or start in self._services:
                return f"{scope}.{name}"
            if self._find_type(start):
                return f"{scope}.{name}"
        return name

    def _find_type(self, full_name: str) -> Descriptor | EnumDescriptor | None:
        for file in self._file._visible:
            if found := file._message_named(full_name) or file._enum_named(full_name):
                return found
        return None


def _placeholder(
    file_class: type[FileDescriptor], full_name: str, is_enum: bool
) -> Descriptor | EnumDescriptor:
    package, _, name = full_name.rpartition(".")
    declared: dict[str, Any]
    if is_enum:
        value = {"name": "PLACEHOLDER_VALUE", "number": 0}
        declared = {"enum_type": [{"name": name, "value": [value]}]}
    else:
        numbers = {"start": 1, "end": _INT32_MAX}
        declared = {"message_type": [{"name": name, "extension_range": [numbers]}]}
    path = f"{full_name}.placeholder.proto"
    file = file_class(write_file(name=path, package=package, **declared), ())
    file._placeholder = True
    return file.getEnumType(0) if is_enum else file.getMessageType(0)
