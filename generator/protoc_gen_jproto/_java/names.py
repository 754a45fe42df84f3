"""Stage two: settles the Python name of every class and member of a file.

One rule decides every clash. Methods keep their names. Then come the outer class,
messages and enums, their OrBuilders, case enums, constants and extensions; within a
kind, alphabetical order. Whatever finds its name taken appends underscores.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._java import inherited, java_names
from protoc_gen_jproto._java.accessor_table import ONEOF, Accessor, accessors_of
from protoc_gen_jproto._locations import python_package
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python import identifiers
from protoc_gen_jproto._python.scope import Symbol
from protoc_gen_jproto._schema.model import (
    Element,
    Enum,
    Field,
    File,
    Message,
    Oneof,
    Service,
)
from protoc_gen_jproto._schema.shipped import is_shipped


class Role(IntEnum):
    """What a name is for, in order of precedence."""

    TYPE = 1
    OR_BUILDER = 2
    CASE = 3
    NUMBER = 4
    EXTENSION = 5


Members = dict[tuple[Role, Element], str]
NamedAccessor = tuple[str, Field | Oneof, Accessor]


@dataclass
class FileNames:
    package: str
    outer: str
    members: Members = field(default_factory=dict)
    """The last part of every name that the file's elements have."""
    scopes: dict[File | Message, set[str]] = field(default_factory=dict)
    """The names of `members` in the module, and in each message class."""
    accessors: dict[Message, list[NamedAccessor]] = field(default_factory=dict)

    @property
    def module(self) -> str:
        return self.module_named(self.outer)

    def module_named(self, name: str) -> str:
        return f"{self.package}.{name}" if self.package else name


class Names:
    """Each file's names depend on that file alone, so separate runs agree."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._files: dict[File, FileNames] = {}

    def of(self, file: File) -> FileNames:
        if file not in self._files:
            self._files[file] = _name_file(file, self._options)
        return self._files[file]

    def symbol(self, element: Element, role: Role = Role.TYPE) -> Symbol:
        names = self.of(element.file)
        name = names.members[role, element]
        if element.parent is None:
            module = names.module_named(name) if is_apart(element) else names.module
            return Symbol(module, (name,))
        return self.symbol(element.parent).member(name)


def is_apart(element: Element) -> bool:
    """Whether it is a top-level class that Java gives a file, and so has its own module."""
    return (
        isinstance(element, (Message, Enum, Service))
        and element.parent is None
        and not element.features.java_nested
    )


def _name_file(file: File, options: Options) -> FileNames:
    package = java_names.java_package(file)
    if not is_shipped(file.name):
        package = python_package(package, options, file.name)
    reserved = inherited.OUTER | inherited.MODULE_PRIVATE
    if not package:
        # Each class may then be a top-level module.
        reserved |= identifiers.TAKEN_TOP_LEVEL | {"com", "google"}
    names = FileNames(package, identifiers.escaped(_outer_name(file), reserved))
    _name_scope(names, file, reserved | {names.outer})
    for message in file.all_messages():
        accessors = names.accessors[message] = list(_accessors(message))
        reserved = inherited.MESSAGE | inherited.MESSAGE_PRIVATE
        if message.extendable:
            reserved |= inherited.EXTENDABLE_MESSAGE
        getters = {name for name, _, accessor in accessors if not accessor.on_builder}
        _name_scope(names, message, reserved | getters)
    return names


def _outer_name(file: File) -> str:
    name = java_names.outer_class_name(file)
    if not file.proto.options.HasField("java_outer_classname"):
        name = java_names.not_numeric(name)
    elif not identifiers.is_java_identifier(name):
        raise GeneratorError(
            f"{file.name}: java_outer_classname {name!r} is not a class name."
        )
    types = (*file.messages, *file.enums, *java_names.generic_services(file))
    if any(other.name == name for other in types):
        raise GeneratorError(
            f"{file.name}: the outer class and a type are both called {name}. "
            "Rename the type, or set java_outer_classname to another name."
        )
    return identifiers.from_java(name)


def _accessors(message: Message) -> Iterator[NamedAccessor]:
    for member, stem in java_names.accessor_stems(message).items():
        for accessor in accessors_of(member):
            yield accessor.name.format(stem), member, accessor
    for oneof in message.oneofs:
        for accessor in ONEOF:
            stem = java_names.upper_camel(oneof.name)
            yield accessor.name.format(stem), oneof, accessor


def _wanted(scope: File | Message) -> Iterator[tuple[Role, str, Element]]:
    for message in scope.messages:
        yield Role.TYPE, message.name, message
        yield Role.OR_BUILDER, f"{message.name}OrBuilder", message
    for enum in scope.enums:
        yield Role.TYPE, enum.name, enum
    for member in scope.extensions:
        yield Role.NUMBER, java_names.number_constant(member), member
        yield Role.EXTENSION, java_names.not_numeric(
            java_names.extension_name(member)
        ), member
    if isinstance(scope, File):
        for service in java_names.generic_services(scope):
            yield Role.TYPE, service.name, service
    else:
        for member in scope.fields:
            yield Role.NUMBER, java_names.number_constant(member), member
        for oneof in scope.oneofs:
            name = f"{java_names.upper_camel(oneof.name)}Case"
            yield Role.CASE, java_names.not_numeric(name), oneof


def _name_scope(
    names: FileNames, scope: File | Message, reserved: Collection[str]
) -> None:
    wanted = sorted(_wanted(scope), key=lambda item: (item[0], item[2].name))
    settled = identifiers.settle([name for _, name, _ in wanted], reserved)
    for (role, _, element), name in zip(wanted, settled, strict=True):
        names.members[role, element] = name
    names.scopes[scope] = set(settled)
