"""Plans the module of a file, and that of a map class."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from protoc_gen_jproto._javacpp import cpp_names
from protoc_gen_jproto._javacpp.classes import (
    BUILTIN_TYPES,
    LOCAL_NAMES,
    ClassPlanner,
    MessageClass,
)
from protoc_gen_jproto._javacpp.members import settle_members
from protoc_gen_jproto._javacpp.names import MODULE_PRIVATE, MapClass, Names
from protoc_gen_jproto._python.identifiers import any_look_like_digits
from protoc_gen_jproto._python.literals import bytes_lines, docstring
from protoc_gen_jproto._python.scope import LazyImports, ModuleScope, Symbol
from protoc_gen_jproto._schema.embedding import needed_files, serialized_descriptor
from protoc_gen_jproto._schema.model import Enum, File


@dataclass
class FileModule:
    doc: str
    standard: dict[str, str]
    """The spelling of each built-in and each name from `typing` that is used."""
    import_groups: tuple[list[str], list[str]]
    lazy: LazyImports
    descriptor: list[str]
    links: list[tuple[str, list[str]]]
    """The keyword arguments of the runtime's `File`."""
    helpers: dict[Enum, str]
    """The variable that holds the helper functions of each nested enum."""
    classes: list[MessageClass]
    aliases: dict[str, str]
    has_odd_names: bool

    @property
    def has_dependencies(self) -> bool:
        return "imports" in dict(self.links)


def plan_module(file: File, names: Names) -> FileModule:
    indexes = cpp_names.indexes_in_file(file)
    members = {m: settle_members(m, indexes[m.full_name]) for m in file.all_messages()}
    defined = {*names.classes(file).values(), *MODULE_PRIVATE}
    defined.update(*(settled.names() for settled in members.values()))
    scope = ModuleScope(names.module(file), defined, LOCAL_NAMES, lazy=True)
    planner = ClassPlanner(names, scope)
    classes = [planner.message(*pair) for pair in members.items()]
    nested_enums = [enum for message in members for enum in message.enums]
    helpers = {enum: scope.private(cpp_names.flat_name(enum)) for enum in nested_enums}
    standard = {name: scope.standard(name) for name in _standard_names(classes, scope)}
    return FileModule(
        docstring(f"The JavaCPP-style bindings of {file.name}."),
        standard,
        scope.import_groups(),
        scope.lazy_imports(),
        bytes_lines(serialized_descriptor(file)),
        [(keyword, values) for keyword, values in _links(file, names) if values],
        helpers,
        classes,
        scope.aliases,
        any_look_like_digits(defined),
    )


def _standard_names(classes: list[MessageClass], scope: ModuleScope) -> Iterator[str]:
    fields = [field for cls in classes for field in cls.fields]
    uses = {
        "Final": bool(classes),
        "Any overload": any(field.shape == "strings" for field in fields),
        "TypeAlias": bool(scope.aliases),
        "bool": any("has" in field.names for field in fields),
        "int": any(cls.oneofs for cls in classes)
        or any(field.repeated or field.shape == "string" for field in fields),
    }
    return (name for names, used in uses.items() if used for name in names.split())


def _links(file: File, names: Names) -> Iterator[tuple[str, list[str]]]:
    needed = needed_files(file)
    yield "imports", [names.module(other) for other in needed]
    others = [other for other in file.dependencies if other not in needed]
    yield "optional_imports", [names.module(other) for other in others]
    extensions = file.extensions + [
        e for m in file.all_messages() for e in m.extensions
    ]
    yield "extends", sorted({e.extendee.full_name for e in extensions if e.extendee})


@dataclass
class MapModule:
    name: str
    key: str
    value: str
    value_import: str
    """For type checkers only: the value's module may itself import the map's."""
    types: list[str]
    """What its methods return and take, for keys and for values."""


def plan_map(cls: MapClass) -> MapModule:
    name, value = cls.symbol.name, cls.value
    if not isinstance(value, Symbol):
        return MapModule(name, cls.key, value, "", _types(cls.key) + _types(value))
    return MapModule(
        name,
        cls.key,
        f"{value.module}:{value.name}",
        f"from {value.module} import {value.name} as _Value",
        [*_types(cls.key), '"_Value"', '"_Value"'],
    )


def _types(kind: str) -> list[str]:
    is_string = kind == "String"
    return ["_rt.BytePointer", "_rt.Text"] if is_string else [BUILTIN_TYPES[kind]] * 2
