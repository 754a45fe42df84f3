"""The API of a flat package in the JavaCPP flavour."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from protoc_gen_jproto._cli.api.model import Class, Constant, Field, Method, seen_from
from protoc_gen_jproto._javacpp import cpp_names
from protoc_gen_jproto._javacpp.clashes import Clashes
from protoc_gen_jproto._javacpp.enums import Static, settle_globals
from protoc_gen_jproto._javacpp.members import settle_members, shape
from protoc_gen_jproto._javacpp.names import Names, java_type, joined
from protoc_gen_jproto._schema import model as schema

# The parameters and then the result of each role. `{In}` is what a setter takes.
_SIGNATURES = {
    "get": ["{index} {T}"],
    "alias": ["{index} {T}"],
    "mutable": ["{index} {T}"],
    "set": ["{index} {In} void"],
    "add": ["{In} void"],
    "size": ["int"],
    "has": ["boolean"],
    "clear": ["void"],
    "case": ["int"],
    "release": ["{T}"],
    "unsafe_arena_release": ["{T}"],
    "set_allocated": ["{T} void"],
    "unsafe_arena_set_allocated": ["{T} void"],
    "shared": [],
}
_ADDERS = {"messages": ["{T}"], "strings": ["{T}", "{In} void"]}


def javacpp_classes(files: Sequence[schema.File], names: Names) -> Iterator[Class]:
    """`files` share a package."""
    package = names.package(files[0])
    for file in files:
        indexes = cpp_names.indexes_in_file(file)
        for message in file.all_messages():
            yield _message(message, indexes[message.full_name], names)
            for field in message.fields:
                if field.is_map:
                    yield Class(package, names.map_class(field).symbol.name)
    statics = settle_globals(names.packages[package], Clashes((), print))
    constants = _constants(static for file in files for static in statics[file])
    yield Class(joined(package, "global_"), "", constants=constants)


def _message(message: schema.Message, index: int, names: Names) -> Class:
    members = settle_members(message, index)
    name = names.flat_name(message)
    described = Class(names.package(message.file), name, message.full_name)
    for member, roles in members.methods.items():
        field, types, signatures = None, {}, _SIGNATURES
        if isinstance(member, schema.Field):
            field, types = Field.of(member), _types(member, names)
            if shape(member) in _ADDERS:
                signatures = signatures | {"add": _ADDERS[shape(member)]}
        for role, name in roles.items():
            for signature in signatures[role]:
                *parameters, returns = signature.format_map(types).split()
                method = Method(name, tuple(parameters), returns, role, field)
                described.methods.append(method)
    described.constants = _constants(members.statics + members.numbers)
    return described


def _types(field: schema.Field, names: Names) -> dict[str, str]:
    if field.is_map:
        return {"index": "", "T": names.map_class(field).symbol.name}
    if field.message:
        own, package = names.package(field.file), names.package(field.message.file)
        kind = taken = seen_from(own, package, names.flat_name(field.message))
    elif java_type(field) == "String":
        kind, taken = "BytePointer", "String"
    else:
        kind = taken = java_type(field).lower().replace("bool", "boolean")
    return {"index": "int" if field.repeated else "", "T": kind, "In": taken}


def _constants(statics: Iterable[Static]) -> dict[str, Constant]:
    return {s.name: Constant("", None if _is_derived(s) else s.number) for s in statics}


def _is_derived(static: Static) -> bool:
    """An enum's bounds and a message's index move whenever something is added.

    A nested enum's values count too, as the globals have their numbers.
    """
    return static.is_callable and "FieldNumber" not in static.name
