"""Plans the constants and the helper functions of enums."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from protoc_gen_jproto._javacpp import cpp_names
from protoc_gen_jproto._javacpp.clashes import Claim, Clashes, claim_of
from protoc_gen_jproto._javacpp.names import MODULE_PRIVATE, Names
from protoc_gen_jproto._python import identifiers
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._python.scope import ModuleScope
from protoc_gen_jproto._schema.model import Enum, File
from protoc_gen_jproto._schema.shipped import is_shipped

_INT_MIN, _INT_MAX = -(2**31), 2**31 - 1


@dataclass
class Static:
    """A member of a class or of the globals that is not a method of messages."""

    name: str
    number: int | None = None
    is_callable: bool = False
    """Whether the number is also a method."""
    enum: Enum | None = None
    function: str = ""
    """For a helper function, the method of the runtime's `Enum`."""
    doc: str = ""


def _values(enum: Enum, prefix: str) -> Iterator[Static]:
    for value in enum.values:
        doc = "" if is_shipped(enum.file.name) else docstring(value.comment)
        name = prefix + cpp_names.identifier(value.name)
        yield Static(name, value.number, enum=enum, doc=doc)


def _bounds(enum: Enum, stem: str) -> Iterator[Static]:
    numbers = [value.number for value in enum.values]
    bounds = {"MIN": min(numbers), "MAX": max(numbers), "ARRAYSIZE": max(numbers) + 1}
    for suffix, number in bounds.items():
        if number <= _INT_MAX:
            yield Static(f"{stem}_{suffix}", number, is_callable=True, enum=enum)


def _functions(enum: Enum, stem: str) -> Iterator[Static]:
    for function in ("IsValid", "Name", "Parse", "descriptor"):
        yield Static(f"{stem}_{function}", enum=enum, function=function)


def class_statics(enum: Enum) -> list[Static]:
    """What a nested enum adds to its message."""
    values = (replace(value, is_callable=True) for value in _values(enum, ""))
    return [*values, *_bounds(enum, enum.name), *_functions(enum, enum.name)]


def _global_statics(enum: Enum, flat: str) -> Iterator[Static]:
    prefix = f"{flat}_" if enum.parent else ""
    yield from _values(enum, prefix)
    if not enum.features.closed_enum:
        for bound, number in ("MIN", _INT_MIN), ("MAX", _INT_MAX):
            name = f"{prefix}{flat}_INT_{bound}_SENTINEL_DO_NOT_USE_"
            yield Static(name, number, is_callable=True, enum=enum)
    yield from _bounds(enum, prefix + enum.name)
    yield from _functions(enum, flat)


def _claims_of(file: File, clashes: Clashes) -> dict[Claim, Static]:
    stems = {e: claim_of(e, cpp_names.flat_name(e)) for e in file.all_enums()}
    clashes.settle(stems.values())
    owned = [(e, s) for e, stem in stems.items() for s in _global_statics(e, stem.name)]
    names = identifiers.settle([static.name for _, static in owned], MODULE_PRIVATE)
    claims = {}
    for (enum, static), name in zip(owned, names, strict=True):
        claim = claim_of(enum, name, f"that of {enum.full_name}")
        claim.number = None if static.is_callable else static.number
        claims[claim] = static
    return claims


def settle_globals(files: Sequence[File], clashes: Clashes) -> dict[File, list[Static]]:
    """Each file's share of the globals of the package that `files` make up."""
    claims = {file: _claims_of(file, clashes) for file in files}
    clashes.settle(claim for of_file in claims.values() for claim in of_file)
    return {
        file: [
            replace(static, name=name)
            for claim, static in of_file.items()
            for name in filter(None, (claim.name, claim.alias))
        ]
        for file, of_file in claims.items()
    }


@dataclass
class GlobalsPart:
    """One file's share of its package's globals."""

    doc: str
    source: str
    """The module that has the file's descriptors."""
    imports: list[str]
    final: str
    helpers: dict[Enum, str]
    statics: list[Static]
    has_odd_names: bool


def plan_globals(file: File, statics: list[Static], names: Names) -> GlobalsPart:
    defined = [static.name for static in statics]
    scope = ModuleScope(names.globals_part(file), [*defined, *MODULE_PRIVATE])
    final = scope.standard("Final")
    return GlobalsPart(
        docstring(f"The enums of {file.name}."),
        names.module(file),
        scope.import_groups()[0],
        final,
        {enum: scope.private(cpp_names.flat_name(enum)) for enum in file.all_enums()},
        statics,
        identifiers.any_look_like_digits(defined),
    )
