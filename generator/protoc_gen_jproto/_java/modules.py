"""Plans the module of a file, and the small modules of its top-level classes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from protoc_gen_jproto._java import deprecation, unchecked
from protoc_gen_jproto._java.classes import ClassPlanner, Extension, MessageClass
from protoc_gen_jproto._java.enums import EnumClass
from protoc_gen_jproto._java.java_names import generic_services
from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._java.services import ServiceClass, service_class
from protoc_gen_jproto._python.identifiers import any_look_like_digits
from protoc_gen_jproto._python.literals import bytes_lines, docstring
from protoc_gen_jproto._python.scope import ModuleScope, Symbol
from protoc_gen_jproto._schema.embedding import needed_files, serialized_descriptor
from protoc_gen_jproto._schema.model import Enum, File, Message, Service


@dataclass
class OuterClass:
    name: str
    doc: str
    deprecation: str
    types: list[tuple[str, str]]
    """Its nested classes: each name, and how the class body spells the definition."""
    numbers: list[tuple[str, int]]
    extensions: list[Extension]

    @property
    def statics(self) -> list[str]:
        """Its other members, which the module offers too, for static imports."""
        return [
            *(name for name, _ in self.numbers),
            *(extension.name for extension in self.extensions),
            "getDescriptor",
            "registerAllExtensions",
        ]


@dataclass
class ClassModule:
    """Re-exports a class that Java puts in a file of its own, and its members."""

    module: str
    name: str
    members: list[str]
    names_deprecated: bool

    @property
    def has_ambiguous_names(self) -> bool:
        return any_look_like_digits(self.members)


@dataclass
class FileModule:
    module: str
    doc: str
    future: str
    """What it imports from `__future__`, which must not take the name of a class."""
    require: str
    """Its name for the function that checks the runtime's level."""
    import_groups: tuple[list[str], list[str]]
    standard: dict[str, str]
    """The spelling of each name from `typing` that the templates use."""
    unchecked: str
    """The errors that mypy must overlook."""
    unchecked_by_pyright: str
    has_ambiguous_names: bool
    exports: list[str]
    descriptor: list[str]
    imports: list[str]
    optional_imports: list[str]
    enums: list[EnumClass]
    messages: list[MessageClass]
    services: list[ServiceClass]
    aliases: list[tuple[str, str]]
    outer: OuterClass
    class_modules: list[ClassModule]


def plan_module(file: File, names: Names) -> FileModule:
    own = names.of(file)
    planner = ClassPlanner(file, names)
    scope = planner.scope
    messages = [planner.message(message) for message in file.messages]
    every_message = [nested for m in messages for nested in m.with_nested()]
    services = [service_class(s, names, scope) for s in generic_services(file)]
    outer = _outer_class(file, names, planner)
    aliases = [(m.or_builder, m.or_builder_class) for m in messages]
    aliases = [pair for pair in aliases if pair[0] != pair[1]]
    aliases += [(alias, path) for path, alias in scope.aliases.items()]
    has_clashes = any(
        m.dispatchers.reader or m.dispatchers.builder for m in every_message
    )
    uses = {
        "ClassVar Self": bool(planner.enums),
        "Final": bool(file.extensions or any(file.all_enums()))
        or any(m.numbers for m in every_message),
        "TypeAlias": bool(aliases or outer.types or services)
        or any(m.messages for m in messages),
        "overload": any(map(_has_overloads, every_message)),
        "Any": has_clashes,
        "Any cast int": any(v.deprecated for e in file.all_enums() for v in e.values),
    }
    needed = needed_files(file)
    imported = (*file.dependencies, *file.option_dependencies)
    return FileModule(
        module=own.module,
        doc=docstring(f"The bindings of {file.name}."),
        future=_future(own.outer, own.scopes[file], scope),
        require=scope.private("require"),
        standard=_standard_names(uses, scope),
        import_groups=scope.import_groups(),
        unchecked=unchecked.by_mypy(has_clashes),
        unchecked_by_pyright=unchecked.by_pyright(has_clashes),
        has_ambiguous_names=planner.has_ambiguous_names,
        exports=sorted({outer.name, *own.scopes[file], *outer.statics}),
        descriptor=bytes_lines(serialized_descriptor(file)),
        imports=[names.of(other).module for other in needed],
        optional_imports=[names.of(f).module for f in imported if f not in needed],
        enums=[planner.enums[enum] for enum in file.enums],
        messages=messages,
        services=services,
        aliases=aliases,
        outer=outer,
        class_modules=list(_class_modules(file, names, planner)),
    )


def _future(outer: str, members: set[str], scope: ModuleScope) -> str:
    if "annotations" in (outer, *members):
        return f"annotations as {scope.private('annotations')}"
    return "annotations"


def _has_overloads(message: MessageClass) -> bool:
    dispatchers = message.dispatchers.reader + message.dispatchers.builder
    return any(m.overloads for m in message.setters) or any(
        dispatcher.overloads for dispatcher in dispatchers
    )


def _standard_names(uses: dict[str, bool], scope: ModuleScope) -> dict[str, str]:
    used = [
        name for names, is_used in uses.items() if is_used for name in names.split()
    ]
    return {name: scope.standard(name) for name in used}


def _top_level(
    file: File, names: Names
) -> Iterator[tuple[Message | Enum | Service, Role, Symbol]]:
    for enum in file.enums:
        yield enum, Role.TYPE, names.symbol(enum)
    for message in file.messages:
        for role in (Role.TYPE, Role.OR_BUILDER):
            yield message, role, names.symbol(message, role)
    for service in generic_services(file):
        yield service, Role.TYPE, names.symbol(service)


def _outer_class(file: File, names: Names, planner: ClassPlanner) -> OuterClass:
    nested = [
        s for owner, _, s in _top_level(file, names) if owner.features.java_nested
    ]
    return OuterClass(
        names.of(file).outer,
        docstring(f"The outer class of {file.name}."),
        deprecation.by_schema(file.proto.options.deprecated),
        [(symbol.name, planner.scope.refer(symbol)) for symbol in nested],
        planner.numbers(file.extensions),
        [planner.extension(extension, ()) for extension in file.extensions],
    )


def _class_modules(
    file: File, names: Names, planner: ClassPlanner
) -> Iterator[ClassModule]:
    own = names.of(file)
    for owner, role, symbol in _top_level(file, names):
        if owner.features.java_nested:
            continue
        members: list[str] = []
        if isinstance(owner, Enum):
            members = planner.enums[owner].members
        elif isinstance(owner, Service):
            members = ["BlockingInterface", "Interface", "Stub"]
        elif role is Role.TYPE:
            members = ["Builder", *sorted(own.scopes[owner])]
        members = [member for member in members if member != symbol.name]
        yield ClassModule(
            own.module_named(symbol.name), symbol.name, members, _has_deprecated(owner)
        )


def _has_deprecated(owner: Message | Enum | Service) -> bool:
    """Whether it is deprecated, or a class or constant directly inside it is."""
    if isinstance(owner, Enum):
        return owner.deprecated or any(value.deprecated for value in owner.values)
    return isinstance(owner, Message) and any(
        kind.deprecated for kind in (owner, *owner.messages, *owner.enums)
    )
